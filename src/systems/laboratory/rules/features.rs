use super::{
    Specialization::{self, *},
    specializations::ANY,
};
use crate::input::choice;

choice! {
    /// What a Lesser or Greater Feature is.
    pub enum Feature {
        Altar("altar", "Altar") => &[Creo, Intellego, Muto, Perdo, Rego, Vim],
        AnimalPen("animal-pen", "Animal Pen") => &[Familiar, Animal],
        Antechamber("antechamber", "Antechamber") => &[Experimentation, Spells, Rego],
        AstronomicalDevice("astronomical-device", "Astronomical Device") => &[Intellego, Vim],
        Balance("balance", "Balance") => &[VisExtraction, Intellego, Rego],
        Balcony("balcony", "Balcony") => &[Spells, Auram],
        Cage("cage", "Cage") => &[Perdo, Rego, Corpus, Animal],
        Cauldron("cauldron", "Cauldron") => &[Experimentation, LongevityRituals, VisExtraction, Muto, Aquam, Herbam, Ignem],
        Desk("desk", "Desk") => &[Texts, Intellego],
        Fireplace("fireplace", "Fireplace") => &[Perdo, Ignem, Imaginem],
        Forge("forge", "Forge") => &[Items, Ignem, Terram],
        Grave("grave", "Grave") => &[Perdo, Corpus],
        LoftyCeiling("lofty-ceiling", "Lofty Ceiling") => &[Auram],
        Loom("loom", "Loom") => &[Rego, Herbam],
        Map("map", "Map") => &[Intellego, Terram],
        Mechanism("mechanism", "Mechanism") => &[VisExtraction, Rego],
        Mirror("mirror", "Mirror") => &[Intellego, Imaginem, Mentem],
        Monolith("monolith", "Monolith") => &[Terram, Vim],
        Orb("orb", "Orb") => &[Intellego, Imaginem, Mentem, Vim],
        Pallet("pallet", "Pallet") => &[LongevityRituals, Creo, Corpus],
        Pit("pit", "Pit") => &[Perdo, Terram],
        Pool("pool", "Pool") => &[Intellego, Aquam],
        Portal("portal", "Portal") => &[Creo, Rego],
        Rack("rack", "Rack") => &[Perdo, Corpus, Mentem],
        RunningWater("running-water", "Running Water") => &[Items, Aquam],
        SummoningCircle("summoning-circle", "Summoning Circle") => &[Experimentation, Spells, Creo, Rego, Animal, Vim],
        Statue("statue", "Statue") => &[Rego, Animal, Corpus, Terram],
        Still("still", "Still") => &[VisExtraction, Muto, Rego, Aquam],
        Tablet("tablet", "Tablet") => &[Texts, Intellego, Imaginem],
        Tank("tank", "Tank") => &[VisExtraction, Rego, Aquam],
        Throne("throne", "Throne") => &[Teaching, Rego, Mentem],
        Tree("tree", "Tree") => &[Creo, Herbam],
        Void("void", "Void") => &[Intellego, Perdo, Auram],
        Wall("wall", "Wall") => &[Intellego, Imaginem],
        Wheel("wheel", "Wheel") => &[Items, Rego],
        Window("window", "Window") => &[Intellego, Auram, Imaginem],
        Other("other", "One of your own") => ANY,
    }
    /// The Specializations that its points may go to.
    fn specializations() -> &'static [Specialization];
}
