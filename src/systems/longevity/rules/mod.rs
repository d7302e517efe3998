//! The Longevity Ritual, by the core rules.

mod lifespan;

pub(crate) use lifespan::{Lifespan, Prospects, Tables};

use crate::{
    explain::{Step, Total, Warning, div_up},
    input::{Characteristic, Int, Name, choice, record},
    systems::{
        core::{ArtName, Cord, Effect, Form, Life, Technique, Vis, art_totals::halve_for},
        laboratory::rules::{Conditions, LabActivity, MagusInLab, Task},
    },
};

const SOURCE: &str = "Core rules, Longevity Rituals";
/// The Lab Total that a ritual for anyone but its maker needs.
const FOR_OTHERS: i32 = 30;

choice! {
    pub enum RitualFor {
        Maker("self", "The magus"),
        Magus("magus", "Another magus, or someone supernatural"),
        Mundane("mundane", "A mundane"),
    }
}

choice! {
    pub enum RitualVis {
        Either("either", "Creo or Corpus") => (ArtName::Creo, Some(ArtName::Corpus)),
        Creo("creo", "Creo") => (ArtName::Creo, None),
        Corpus("corpus", "Corpus") => (ArtName::Corpus, None),
        Vim("vim", "Vim") => (ArtName::Vim, None),
    }
    fn arts() -> (ArtName, Option<ArtName>);
}

record! {
    /// The subject of a ritual that the magus makes for somebody else.
    pub struct Client {
        /// The id of that person's entry, if the saga has one. The other fields are then that entry's.
        pub entry: Name,
        pub name: Name,
        pub life: Life,
        pub stamina: Characteristic,
        pub bronze_cord: Cord,
    }
}

record! {
    pub struct Ritual {
        pub subject: RitualFor,
        pub client: Client,
        pub extra_vis: Int<0, 200>,
        pub vis_art: RitualVis,
        /// Whether the ritual is left spent after a Crisis, and not repeated.
        pub is_never_renewed: bool,
        pub target_age: Int<1, 999, 100>,
        pub conditions: Conditions,
    }
}

/// A magus in the laboratory, with a ritual to make.
#[derive(Clone, Copy)]
pub(crate) struct Ritualist<'a> {
    pub lab: MagusInLab<'a>,
    pub ritual: &'a Ritual,
}

impl<'a> Ritualist<'a> {
    pub fn is_for_maker(&self) -> bool {
        self.ritual.subject == RitualFor::Maker
    }

    pub fn life(&self) -> &'a Life {
        if self.is_for_maker() { &self.lab.magus.life } else { &self.ritual.client.life }
    }

    pub fn effect() -> Effect {
        Effect::in_arts(Technique::Creo, Form::Corpus)
    }

    pub fn lab_total(&self) -> Total {
        let effect = Self::effect();
        let task = Task::new(LabActivity::LongevityRituals, &effect, &self.ritual.conditions);
        let mut total = self.lab.lab_total_with(task, &|total, _| {
            total
                .add_unless_zero(self.ritual.extra_vis.get(), "Extra vis")
                .why("1 for each pawn")
                .cite(SOURCE);
        });
        if self.life().difficult_ritual {
            halve_for(&mut total, "Difficult Longevity Ritual");
        }
        total
    }

    /// The bonus of a ritual that is made now.
    pub fn new_bonus(&self) -> Total {
        let mut bonus = Total::new("Bonus to aging rolls", self.lab.wording);
        bonus.add(
            Self { lab: self.lab.without_working(), ..*self }.lab_total().value().max(0),
            "Lab Total",
        );
        let (divisor, whom) = match self.ritual.subject {
            RitualFor::Mundane => (10, "For a mundane"),
            _ => (5, "For a magus"),
        };
        bonus.apply(Step::DivideUp(divisor), &whom).why("rounded up").cite(SOURCE);
        bonus
    }

    /// The bonus of the ritual that is made already, or else of a new one.
    pub fn bonus(&self) -> i32 {
        self.life().aging.ritual_bonus.map_or_else(|| self.new_bonus().value(), Int::get)
    }

    pub fn vis_cost(&self) -> Total {
        let age = self.life().aging.age.get();
        let mut cost = Total::new("Pawns of vis", self.lab.wording);
        cost.add(div_up(age, 5), format_args!("Age {age}"))
            .why("a pawn for every 5 years, rounded up")
            .cite(SOURCE);
        cost.add_unless_zero(self.ritual.extra_vis.get(), "Extra vis");
        self.lab.magus.add_wasted_vis(&mut cost);
        cost
    }

    pub fn vis(&self) -> Vis {
        let (art, other_art) = self.ritual.vis_art.arts();
        Vis { art, other_art, pawns: Int::clamped(self.vis_cost().value()) }
    }

    /// The subject's prospects with a ritual of this bonus, which is 0 for none.
    pub fn prospects(&self, bonus: i32) -> Prospects {
        let MagusInLab { magus, laboratory, rulings, .. } = self.lab;
        let client = &self.ritual.client;
        let (stamina, cord, health) = if self.is_for_maker() {
            (magus.stamina, magus.familiar.cords.bronze, laboratory.living_conditions())
        } else {
            (client.stamina, client.bronze_cord, 0)
        };
        let life = self.life();
        let (cord_for_aging, cord_for_crisis) =
            if rulings.bronze_cord_for_crisis { (0, cord.get()) } else { (cord.get(), 0) };
        let aging = &life.aging;
        let mut modifier = Total::written("Added to each aging roll");
        modifier
            .add_unless_zero(-aging.living_conditions.get(), "Living Conditions")
            .why("good conditions lower the roll");
        modifier
            .add_unless_zero(-health, "The laboratory's Health")
            .why("half of it, rounded down");
        modifier.add_unless_zero(-cord_for_aging, "Bronze cord");
        modifier.add_unless_zero(aging.other.get(), "Other modifier");
        Prospects {
            first_age: aging.age.get().max(life.starts.get()),
            points: aging.points.get(),
            modifier,
            bonus,
            is_renewed: !self.ritual.is_never_renewed,
            survival: stamina.get() + life.survival_bonus.get() + cord_for_crisis,
        }
    }

    pub fn check(&self) -> Vec<Warning> {
        let total = self.lab_total().value();
        let text = format!(
            "A ritual for somebody else needs a Lab Total of {FOR_OTHERS}, and the magus has {total}."
        );
        let mut warnings = Warning::for_broken_rules(&[(
            !self.is_for_maker() && total < FOR_OTHERS && self.lab.magus.has_arts(),
            "ritual-for",
            &text,
        )]);
        // Repeating a ritual is limited by the Arts, and not by Magic Theory.
        let pawns =
            if self.life().aging.ritual_bonus.is_some() { 0 } else { self.vis_cost().value() };
        warnings.extend(self.lab.check_work(LabActivity::LongevityRituals, &Self::effect(), pawns));
        warnings
    }
}
