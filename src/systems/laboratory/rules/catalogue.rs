//! The laboratory Virtues and Flaws of the core rules and of Covenants.

use std::sync::LazyLock;

use super::{
    Specialization::*,
    profile::{
        FREE_FLAW, FREE_VIRTUE, MAJOR_FLAW, MAJOR_VIRTUE, MINOR_FLAW, MINOR_VIRTUE, Profile,
    },
    specializations::{ACTIVITIES, ANY, ARTS, FORMS, FROM_FEATURE},
};
use crate::input::{Choice, choice};

choice! {
    /// A Virtue or a Flaw of a laboratory.
    pub enum LabVirtue {
        // Structure
        GreaterFeature("greater-feature", "Greater Feature") => MAJOR_VIRTUE.repeatable().aesthetics(2).points_among(3, FROM_FEATURE),
        NaturalEnvironment("natural-environment", "Natural Environment") => MAJOR_VIRTUE.aesthetics(2).points_among(3, &[Creo, Animal, Aquam, Auram, Herbam, Ignem, Terram]),
        AuspiciousShape("auspicious-shape", "Auspicious Shape") => MINOR_VIRTUE.aesthetics(1).gives(&[(Vim, 1)]),
        ExtensiveStores("extensive-stores", "Extensive Stores") => MINOR_VIRTUE.safety(2),
        Gallery("gallery", "Gallery") => MINOR_VIRTUE.safety(1).aesthetics(1).gives(&[(Teaching, 1)]),
        LesserFeature("lesser-feature", "Lesser Feature") => MINOR_VIRTUE.repeatable().aesthetics(1).points_among(1, FROM_FEATURE),
        Spacious("spacious", "Spacious") => MINOR_VIRTUE.safety(2).aesthetics(1),
        WellInsulated("well-insulated", "Well Insulated") => MINOR_VIRTUE.safety(1).aesthetics(1),
        DedicatedBuilding("dedicated-building", "Dedicated Building") => FREE_VIRTUE.upkeep(1).aesthetics(1).gives(&[(Rego, 1)]),
        Defenses("defenses", "Defenses") => FREE_VIRTUE.aesthetics(1),
        Elevated("elevated", "Elevated") => FREE_VIRTUE.by_story().aesthetics(1).gives(&[(Auram, 1)]),
        GrandEntrance("grand-entrance", "Grand Entrance") => FREE_VIRTUE.aesthetics(2),
        IdyllicSurroundings("idyllic-surroundings", "Idyllic Surroundings") => FREE_VIRTUE.by_story().health(2).aesthetics(1).points_among(1, &[Creo, Animal, Aquam, Herbam, Terram]),
        Mobile("mobile", "Mobile") => FREE_VIRTUE.gives(&[(Experimentation, 1)]),
        Mountaintop("mountaintop", "Mountaintop") => FREE_VIRTUE.by_story().upkeep(1).safety(-1).aesthetics(2).gives(&[(Auram, 2)]),
        Studio("studio", "Studio") => FREE_VIRTUE.aesthetics(1),
        SuperiorConstruction("superior-construction", "Superior Construction") => FREE_VIRTUE.safety(1).aesthetics(1),
        Deformed("deformed", "Deformed") => FREE_FLAW.safety(-1).aesthetics(-1).points_among(1, &[Muto, Perdo]),
        Disguised("disguised", "Disguised") => FREE_FLAW.aesthetics(-1),
        Empty("empty", "Empty") => FREE_FLAW.repeatable().seasons(0).upkeep(1).aesthetics(-1)
            .or("Costs Health, and no Upkeep", &FREE_FLAW.health(-1).aesthetics(-1)),
        Exposed("exposed", "Exposed") => FREE_FLAW.upkeep(1).safety(-1).health(-2).aesthetics(-1).gives(&[(Auram, 1)]),
        LowCeiling("low-ceiling", "Low Ceiling") => FREE_FLAW.at_most(3).quality(-1).safety(-1).aesthetics(-1),
        Subterranean("subterranean", "Subterranean") => FREE_FLAW.upkeep(1).health(-1).aesthetics(-1).gives(&[(Terram, 1)]),
        UnevenFloor("uneven-floor", "Uneven Floor") => FREE_FLAW.safety(-1).health(-1).aesthetics(-1).points_among(1, &[Muto, Terram]),
        Unstable("unstable", "Unstable") => FREE_FLAW.repeatable().upkeep(1).safety(-1),
        VileSurroundings("vile-surroundings", "Vile Surroundings") => FREE_FLAW.by_story().health(-2).aesthetics(-1).points_among(1, &[Perdo, Animal, Aquam, Auram, Corpus]),
        Vulnerable("vulnerable", "Vulnerable") => FREE_FLAW.aesthetics(-1),
        AwkwardShape("awkward-shape", "Awkward Shape") => MINOR_FLAW.safety(-2).aesthetics(-1),
        Cramped("cramped", "Cramped") => MINOR_FLAW.quality(-1).upkeep(-1).safety(-2).aesthetics(-1).points_among(1, ACTIVITIES),
        Diminutive("diminutive", "Diminutive") => MINOR_FLAW.quality(-1).safety(-2).health(-1).aesthetics(-1)
            .or("The magus is Size −1 or less", &MINOR_FLAW),
        HeinousArchitecture("heinous-architecture", "Heinous Architecture") => MINOR_FLAW.quality(-1).safety(-2).warping(1).aesthetics(-2),
        LesserFocus("lesser-focus", "Lesser Focus") => MINOR_FLAW.quality(-1).points_among(2, FROM_FEATURE),
        NoStores("no-stores", "No Stores") => MINOR_FLAW.safety(-2),
        PoorlyInsulated("poorly-insulated", "Poorly Insulated") => MINOR_FLAW.safety(-1).aesthetics(-1),
        GreaterFocus("greater-focus", "Greater Focus") => MAJOR_FLAW.quality(-2).points_among(4, FROM_FEATURE),
        Outdoors("outdoors", "Outdoors") => MAJOR_FLAW.quality(-1).upkeep(2).safety(-1).health(-2).aesthetics(-3),
        // Outfittings
        GreaterExpansion("greater-expansion", "Greater Expansion") => MAJOR_VIRTUE.quality(2).upkeep(4).aesthetics(1).points_among(2, ANY),
        Palatial("palatial", "Palatial") => MAJOR_VIRTUE.quality(1).upkeep(3).health(2).aesthetics(4).gives(&[(Teaching, 2)]).points_among(1, ANY),
        ExcessiveHeating("excessive-heating", "Excessive Heating") => MINOR_VIRTUE.upkeep(2).safety(-1).gives(&[(Ignem, 2)]),
        ExcessiveLighting("excessive-lighting", "Excessive Lighting") => MINOR_VIRTUE.upkeep(2).gives(&[(Imaginem, 2)]),
        LesserExpansion("lesser-expansion", "Lesser Expansion") => MINOR_VIRTUE.quality(1).upkeep(2).points_among(1, ANY),
        LivingQuarters("living-quarters", "Living Quarters") => MINOR_VIRTUE.quality(1).safety(-1).health(-2).aesthetics(-2),
        Menagerie("menagerie", "Menagerie") => MINOR_VIRTUE.upkeep(1).safety(-1).aesthetics(-1).gives(&[(Animal, 2)]),
        Opulent("opulent", "Opulent") => MINOR_VIRTUE.upkeep(1).health(1).aesthetics(2).gives(&[(Teaching, 1)]),
        PotPlants("pot-plants", "Pot Plants") => MINOR_VIRTUE.upkeep(1).aesthetics(1).gives(&[(Herbam, 1)]),
        Slaves("slaves", "Slaves") => MINOR_VIRTUE.upkeep(1).safety(-1).aesthetics(-1).points_in_one(2, &[Corpus, Mentem]),
        Specimens("specimens", "Specimens") => MINOR_VIRTUE.repeatable().upkeep(1).aesthetics(1).points_among(1, FORMS),
        SuperiorDecoration("superior-decoration", "Superior Decoration") => MINOR_VIRTUE.upkeep(1).aesthetics(2).gives(&[(Imaginem, 1)]),
        SuperiorHeating("superior-heating", "Superior Heating") => MINOR_VIRTUE.upkeep(1).health(1).aesthetics(1).gives(&[(Ignem, 1)]),
        SuperiorLighting("superior-lighting", "Superior Lighting") => MINOR_VIRTUE.upkeep(1).aesthetics(1).gives(&[(Texts, 1), (Imaginem, 1)]),
        Assistant("assistant", "Assistant") => FREE_VIRTUE.repeatable(),
        Guard("guard", "Guard") => FREE_VIRTUE.repeatable().aesthetics(1),
        HighlyOrganized("highly-organized", "Highly Organized") => FREE_VIRTUE.by_story().quality(1),
        Person("person", "Person") => FREE_VIRTUE.repeatable().safety(-1).points_among(1, &[Corpus, Mentem]),
        PreciousIngredients("precious-ingredients", "Precious Ingredients") => FREE_VIRTUE.quality(1).upkeep(2).gives(&[(LongevityRituals, 1)]),
        PricelessIngredients("priceless-ingredients", "Priceless Ingredients") => FREE_VIRTUE.quality(2).upkeep(4).gives(&[(LongevityRituals, 2)]),
        Servant("servant", "Servant") => FREE_VIRTUE.aesthetics(1).gives(&[(Mentem, 1)]),
        Spotless("spotless", "Spotless") => FREE_VIRTUE.seasons(1).health(1).aesthetics(1).gives(&[(Creo, 1)]),
        SuperiorEquipment("superior-equipment", "Superior Equipment") => FREE_VIRTUE.quality(1).upkeep(2).safety(1).gives(&[(VisExtraction, 1)])
            .or("Made at the covenant", &FREE_VIRTUE.quality(1).safety(1).gives(&[(VisExtraction, 1)])),
        SuperiorTools("superior-tools", "Superior Tools") => FREE_VIRTUE.upkeep(1).safety(1).gives(&[(Items, 1)])
            .or("Made at the covenant", &FREE_VIRTUE.safety(1).gives(&[(Items, 1)])),
        Basic("basic", "Basic") => FREE_FLAW.quality(-3),
        Damaged("damaged", "Damaged") => FREE_FLAW.quality(-2).safety(-1).aesthetics(-1),
        Damp("damp", "Damp") => FREE_FLAW.upkeep(1).health(-1).aesthetics(-1).gives(&[(Aquam, 1)]),
        Decaying("decaying", "Decaying") => FREE_FLAW.quality(-1).upkeep(-1).safety(-1).aesthetics(-1).gives(&[(Perdo, 2)]),
        Dirty("dirty", "Dirty") => FREE_FLAW.health(-1).aesthetics(-2).gives(&[(Perdo, 1)]),
        Disorganized("disorganized", "Disorganized") => FREE_FLAW.safety(-1).aesthetics(-1).points_among(1, &[Muto, Experimentation]),
        Gaudy("gaudy", "Gaudy") => FREE_FLAW.upkeep(1).aesthetics(-1).gives(&[(Imaginem, 1)]),
        HiddenDefect("hidden-defect", "Hidden Defect") => FREE_FLAW.repeatable().by_story().safety(-3),
        InferiorEquipment("inferior-equipment", "Inferior Equipment") => FREE_FLAW.seasons(0).quality(-1).upkeep(-1),
        InferiorTools("inferior-tools", "Inferior Tools") => FREE_FLAW.seasons(0).upkeep(-1).safety(-1),
        Infested("infested", "Infested") => FREE_FLAW.safety(-1).aesthetics(-1).points_among(1, &[Animal, Herbam]),
        LousyIngredients("lousy-ingredients", "Lousy Ingredients") => FREE_FLAW.seasons(0).quality(-1).upkeep(-1),
        MissingIngredients("missing-ingredients", "Missing Ingredients") => FREE_FLAW.repeatable().seasons(0).upkeep(-1).names(2, ARTS),
        MissingSanctumMarker("missing-sanctum-marker", "Missing Sanctum Marker") => FREE_FLAW.seasons(0).aesthetics(-1),
        Wrecked("wrecked", "Wrecked") => FREE_FLAW.seasons(2).quality(-5).safety(-2).aesthetics(-2),
        DefectiveHeating("defective-heating", "Defective Heating") => MINOR_FLAW.quality(-1).upkeep(-1).health(-1).aesthetics(-1),
        DefectiveLighting("defective-lighting", "Defective Lighting") => MINOR_FLAW.quality(-1).upkeep(-1).safety(-1).aesthetics(-1),
        MissingEquipment("missing-equipment", "Missing Equipment") => MINOR_FLAW.at_most(2).upkeep(-1).names(2, ACTIVITIES),
        Undecorated("undecorated", "Undecorated") => MINOR_FLAW.upkeep(-1).aesthetics(-1),
        Elementary("elementary", "Elementary") => MAJOR_FLAW.quality(-2).upkeep(-3).names(1, ACTIVITIES),
        Hovel("hovel", "Hovel") => MAJOR_FLAW.quality(-1).upkeep(-2).safety(-2).health(-3).aesthetics(-4),
        // Supernatural
        GreaterGuardian("greater-guardian", "Greater Guardian") => MAJOR_VIRTUE.by_story().warping(1).aesthetics(1).points_among(3, ARTS),
        GreaterHorde("greater-horde", "Greater Horde") => MAJOR_VIRTUE.by_story().quality(2).upkeep(1).aesthetics(2).points_among(2, ARTS),
        Familiar("familiar", "Familiar") => MINOR_VIRTUE.seasons(0)
            .or("The familiar is small", &FREE_VIRTUE),
        Gateway("gateway", "Gateway") => MINOR_VIRTUE.by_story().safety(-1).aesthetics(1).points_among(1, ARTS),
        LesserGuardian("lesser-guardian", "Lesser Guardian") => MINOR_VIRTUE.by_story().safety(1).points_among(1, ARTS),
        LesserHorde("lesser-horde", "Lesser Horde") => MINOR_VIRTUE.by_story().quality(1).upkeep(1).safety(1).aesthetics(1).points_among(1, ARTS),
        VisSource("vis-source", "Vis Source") => MINOR_VIRTUE.repeatable().by_story().safety(-1).warping(1).points_in_one(2, ARTS),
        Airborne("airborne", "Airborne") => FREE_VIRTUE.by_story().upkeep(1).safety(-2).warping(2).health(1).aesthetics(4).gives(&[(Experimentation, 1), (Auram, 4)]),
        Boundless("boundless", "Boundless") => FREE_VIRTUE.by_story().warping(2),
        Enchantment("enchantment", "Enchantment") => FREE_VIRTUE.repeatable(),
        FaerieIngredients("faerie-ingredients", "Faerie Ingredients") => FREE_VIRTUE.by_story().quality(1).upkeep(-1).warping(1).gives(&[(Experimentation, 1)]).points_among(1, ANY),
        FlawlessEquipment("flawless-equipment", "Flawless Equipment") => FREE_VIRTUE.by_story().quality(2).upkeep(2).gives(&[(VisExtraction, 2)])
            .or("Kept up by supernatural means", &FREE_VIRTUE.quality(2).upkeep(-1).gives(&[(VisExtraction, 2)])),
        FlawlessTools("flawless-tools", "Flawless Tools") => FREE_VIRTUE.by_story().upkeep(1).gives(&[(Items, 2)])
            .or("Kept up by supernatural means", &FREE_VIRTUE.upkeep(-1).gives(&[(Items, 2)])),
        IceCavern("ice-cavern", "Ice Cavern") => FREE_VIRTUE.by_story().upkeep(1).warping(1).health(-2).aesthetics(2).points_in_one(2, &[Rego, Aquam])
            .or("The magus is immune to cold", &FREE_VIRTUE.upkeep(1).warping(1).aesthetics(2).points_in_one(2, &[Rego, Aquam])),
        InexhaustibleSupplies("inexhaustible-supplies", "Inexhaustible Supplies") => FREE_VIRTUE.by_story().upkeep(-3).warping(1),
        Invisible("invisible", "Invisible") => FREE_VIRTUE.by_story().warping(1).gives(&[(Imaginem, 2)]),
        MagicItem("magic-item", "Magic Item") => FREE_VIRTUE.repeatable()
            .or("The item is very large", &MINOR_VIRTUE),
        MagicalHeating("magical-heating", "Magical Heating") => FREE_VIRTUE.by_story().health(1).aesthetics(1).gives(&[(Ignem, 1)])
            .or("As Excessive Heating", &FREE_VIRTUE.safety(-1).gives(&[(Ignem, 2)])),
        MagicalLighting("magical-lighting", "Magical Lighting") => FREE_VIRTUE.by_story().aesthetics(1).gives(&[(Texts, 1), (Imaginem, 1)])
            .or("As Excessive Lighting", &FREE_VIRTUE.gives(&[(Imaginem, 2)])),
        Preserved("preserved", "Preserved") => FREE_VIRTUE.by_story().upkeep(-1).warping(1).health(2).aesthetics(1).gives(&[(Creo, 1)]),
        Regio("regio", "Regio") => FREE_VIRTUE.repeatable().by_story().warping(1),
        Relocation("relocation", "Relocation") => FREE_VIRTUE.by_story().gives(&[(Experimentation, 1)])
            .or("In constant effect", &FREE_VIRTUE.warping(1).gives(&[(Experimentation, 1)])),
        Sentient("sentient", "Sentient") => FREE_VIRTUE.by_story().warping(1).gives(&[(Experimentation, 1), (Mentem, 1)]),
        Shrouded("shrouded", "Shrouded") => FREE_VIRTUE.by_story().warping(1),
        SiteOfLegend("site-of-legend", "Site of Legend") => FREE_VIRTUE.by_story(),
        Abyss("abyss", "Abyss") => FREE_FLAW.by_story().safety(-2).gives(&[(Perdo, 2)]),
        Afire("afire", "Afire") => FREE_FLAW.by_story().upkeep(1).safety(-3).warping(2).aesthetics(2).gives(&[(Experimentation, 1), (Ignem, 3)]),
        Chaotic("chaotic", "Chaotic") => FREE_FLAW.by_story().safety(-2).warping(1).gives(&[(Experimentation, 1)]).points_in_one(2, &[Muto, Rego]),
        Cursed("cursed", "Cursed") => FREE_FLAW.by_story(),
        Degenerative("degenerative", "Degenerative") => FREE_FLAW.by_story().upkeep(2).safety(-1).warping(1).health(-2).aesthetics(-1).gives(&[(Perdo, 2)]),
        Gremlins("gremlins", "Gremlins") => FREE_FLAW.by_story().safety(-3).warping(1).aesthetics(-1).gives(&[(Experimentation, 1)]).points_among(1, ARTS),
        Haunted("haunted", "Haunted") => FREE_FLAW.by_story().warping(1).aesthetics(-1).gives(&[(Mentem, 2)]),
        Impregnable("impregnable", "Impregnable") => FREE_FLAW.by_story().aesthetics(-2),
        Inhabitants("inhabitants", "Inhabitants") => FREE_FLAW.by_story().safety(-1).aesthetics(-1).points_among(1, ARTS),
        Labyrinth("labyrinth", "Labyrinth") => FREE_FLAW.by_story().safety(-1).health(-1).aesthetics(-2).points_in_one(2, &[Mentem, Vim]),
        Lair("lair", "Lair") => FREE_FLAW.by_story().safety(-1).warping(1).points_among(1, ARTS),
        Precarious("precarious", "Precarious") => FREE_FLAW.repeatable().by_story().safety(-1).points_among(1, ARTS),
        Predecessor("predecessor", "Predecessor") => FREE_FLAW.by_story().safety(-1).warping(1).gives(&[(Experimentation, 1)]),
        Restriction("restriction", "Restriction") => FREE_FLAW.by_story().quality(-1).names(1, ACTIVITIES)
            .or("Costs Upkeep, and no General Quality", &FREE_FLAW.upkeep(2).names(1, ACTIVITIES)),
        Sacrifices("sacrifices", "Sacrifices") => FREE_FLAW.by_story().upkeep(2).safety(-1).warping(1).health(-1).aesthetics(-3).points_among(2, &[Creo, Intellego, Muto, Perdo, Rego, Animal]),
        Thoroughfare("thoroughfare", "Thoroughfare") => FREE_FLAW.by_story().safety(-1),
        Underwater("underwater", "Underwater") => FREE_FLAW.by_story().safety(2).warping(1).aesthetics(-2).gives(&[(Experimentation, 1), (Aquam, 4)]),
        LesserIllusion("lesser-illusion", "Lesser Illusion") => MINOR_FLAW.repeatable().by_story().warping(1).aesthetics(1).gives(&[(Imaginem, 1)]),
        Lightless("lightless", "Lightless") => MINOR_FLAW.by_story().upkeep(-1).warping(1).points_among(1, &[Perdo, Imaginem]),
        Living("living", "Living") => MINOR_FLAW.by_story().safety(-2).warping(2).points_among(3, ARTS),
        GreaterIllusion("greater-illusion", "Greater Illusion") => MAJOR_FLAW.repeatable().by_story().warping(2).aesthetics(2).gives(&[(Imaginem, 2)]),
        MentalConstruct("mental-construct", "Mental Construct") => MAJOR_FLAW.by_story().upkeep(-5).warping(2).aesthetics(-2).gives(&[(Mentem, 3)]),
    }
    fn profile() -> Profile;
}

impl LabVirtue {
    pub(crate) fn category(self) -> &'static str {
        if self < Self::GreaterExpansion {
            "Structure"
        } else if self < Self::GreaterGuardian {
            "Outfittings"
        } else {
            "Supernatural"
        }
    }

    /// The rank, and what the Virtue or Flaw gives.
    pub(crate) fn summary(self) -> &'static str {
        static SUMMARIES: LazyLock<Vec<String>> =
            LazyLock::new(|| LabVirtue::ALL.iter().map(|it| it.profile().description()).collect());
        &SUMMARIES[self.index()]
    }

    /// The label for each Art or activity that the player names.
    pub(crate) fn pick_label(self) -> &'static str {
        match self {
            Self::MissingIngredients => "Art that is halved",
            Self::MissingEquipment | Self::Restriction => "Activity ruled out",
            Self::Elementary => "The only activity allowed",
            _ => "Specialization",
        }
    }

    pub(crate) fn is_feature(self) -> bool {
        matches!(self, Self::GreaterFeature | Self::LesserFeature)
    }

    /// The Feature that a Focus is built on.
    pub(crate) fn feature_needed(self) -> Option<Self> {
        match self {
            Self::GreaterFocus => Some(Self::GreaterFeature),
            Self::LesserFocus => Some(Self::LesserFeature),
            _ => None,
        }
    }

    /// What the player must enter, for a Virtue whose effect depends on somebody's score.
    pub(crate) fn score_needed(self) -> Option<&'static str> {
        match self {
            Self::Assistant | Self::Familiar => Some("Intelligence + Magic Theory"),
            Self::Servant | Self::GreaterGuardian | Self::GreaterHorde => Some("Intelligence"),
            _ => None,
        }
    }

    /// Whether the books leave its effect to the troupe.
    pub(crate) fn is_left_open(self) -> bool {
        matches!(self, Self::Enchantment | Self::MagicItem | Self::SiteOfLegend | Self::Cursed)
    }
}
