//! The circumstances of a casting, and what it costs in vis, time and botch dice.

use super::{Spell, cite};
use crate::{
    dice::Faces,
    explain::{Step, Total, Warning, Wording, words::count},
    input::{Choice, Int, Level, Modifier, Score, choice, record},
    systems::{
        Rulings,
        core::{Magus, Realm, cite::VIRTUES},
        laboratory::rules::Laboratory,
    },
};

choice! {
    pub enum Way {
        Known("known", "As a known spell"),
        Fatiguing("fatiguing", "Spontaneous, with Fatigue"),
        NonFatiguing("non-fatiguing", "Spontaneous, without Fatigue"),
        Diedne("diedne", "With Diedne Magic, without Fatigue"),
    }
}

choice! {
    pub enum Words {
        Firm("firm", "Firm") => 0,
        Loud("loud", "Loud (+1)") => 1,
        Quiet("quiet", "Quiet (−5)") => -5,
        None("none", "None (−10)") => -10,
    }
    fn modifier() -> i32;
}

choice! {
    pub enum Gestures {
        Bold("bold", "Bold") => 0,
        Exaggerated("exaggerated", "Exaggerated (+1)") => 1,
        Subtle("subtle", "Subtle (−2)") => -2,
        None("none", "None (−5)") => -5,
    }
    fn modifier() -> i32;
}

choice! {
    /// An Arcane Connection, by how long it lasts.
    pub enum Connection {
        None("none", "None") => 0,
        Days("days", "Hours or days") => 1,
        Months("months", "Weeks or months") => 2,
        Years("years", "Years or decades") => 3,
        Indefinite("indefinite", "Indefinite, or fixed") => 4,
    }
    /// What it adds to the multiplier of the Penetration Ability.
    fn bonus() -> i32;
}

choice! {
    /// Where a ceremony is held.
    pub enum Space {
        Unprepared("unprepared", "Not prepared") => 15,
        Temporary("temporary", "Marked out for the occasion") => 12,
        Natural("natural", "Naturally suited") => 9,
        Designed("designed", "Carefully designed") => 6,
        Laboratory("laboratory", "The magus's laboratory") => 3,
        Dedicated("dedicated", "A room built for ceremonies") => 1,
    }
    /// The minutes for each magnitude.
    fn minutes() -> i32;
}

record! {
    pub struct Casting {
        pub calm: bool,
        pub ceremonial: bool,
        pub props: Int<0, 5>,
        pub space: Space,
        pub fast_cast: bool,
        pub words: Words,
        pub gestures: Gestures,
        /// The pawns that raise the Casting Score, apart from a Ritual's own.
        pub pawns: Int<0, 200>,
        pub encumbrance: Score,
        /// The Wound and Fatigue penalties together, as a positive number.
        pub penalties: Score,
        /// The aura where the spell is cast. `None` means the laboratory's.
        pub aura: Option<Int<0, 10>>,
        pub aura_realm: Option<Realm>,
        pub in_regio: bool,
        pub connection: Connection,
        /// The sum of the sympathetic connections' bonuses.
        pub sympathy: Score,
        pub magic_resistance: Option<Level>,
        /// The Fatigue levels that the magus can still lose.
        pub fatigue_left: Int<0, 9, 5>,
        pub other_score: Modifier,
        pub other_total: Modifier,
        pub other_botch_dice: Int<-50, 50>,
        /// The way that the dice are for. `None` means the way that the page's answer is for.
        pub way: Option<Way>,
        pub faces: Faces,
    }
}

/// A magus about to cast a spell.
#[derive(Clone, Copy)]
pub(crate) struct Caster<'a> {
    pub magus: &'a Magus,
    pub spell: &'a Spell,
    pub casting: &'a Casting,
    pub laboratory: &'a Laboratory,
    pub rulings: &'a Rulings,
    pub wording: Wording,
}

impl Caster<'_> {
    pub fn without_working(self) -> Self {
        Self { wording: Wording::Skipped, ..self }
    }

    pub(super) fn aura(&self) -> (Realm, i32) {
        let realm = self.casting.aura_realm.unwrap_or(self.laboratory.aura_realm);
        (realm, self.casting.aura.unwrap_or(self.laboratory.aura).get())
    }

    pub(super) fn is_ritual(&self, way: Way) -> bool {
        way == Way::Known && self.spell.is_ritual()
    }

    pub fn is_ceremony(&self, way: Way) -> bool {
        way != Way::Known && (self.casting.ceremonial || self.magus.virtues.ceremonial_spontaneous)
    }

    /// Why the spell cannot be cast in this way at all.
    pub fn obstacle(&self, way: Way) -> Option<&'static str> {
        let has = &self.magus.virtues;
        let obstacles = [
            (
                self.magus.incompatible_pair(&self.spell.effect).is_some(),
                "its Arts are Incompatible for this magus",
            ),
            (self.is_ritual(way) && has.rigid_magic, "Rigid Magic rules out Rituals"),
            (way != Way::Known && self.spell.is_ritual(), "a Ritual is never spontaneous"),
            (
                way == Way::Fatiguing && has.weak_spontaneous,
                "Weak Spontaneous Magic rules this out",
            ),
            (
                way > Way::Fatiguing && has.difficult_spontaneous,
                "Difficult Spontaneous Magic rules this out",
            ),
            (way == Way::Diedne && !has.diedne_magic, "the magus does not have Diedne Magic"),
        ];
        obstacles.into_iter().find(|&(applies, _)| applies).map(|(_, obstacle)| obstacle)
    }

    /// The pawns that add to the Casting Score.
    pub(super) fn boosting_pawns(&self) -> i32 {
        if self.magus.virtues.rigid_magic { 0 } else { self.casting.pawns.get() }
    }

    pub fn vis_cost(&self, way: Way) -> Total {
        let mut cost = Total::new("Pawns of vis", self.wording);
        if self.is_ritual(way) {
            cost.add(self.spell.magnitude(), "A Ritual")
                .why("a pawn for each magnitude")
                .cite(cite::RITUALS);
            if self.magus.virtues.mercurian_magic {
                cost.apply(Step::DivideUp(2), &"Mercurian Magic").why("rounded up").cite(VIRTUES);
            }
        }
        cost.add_unless_zero(self.boosting_pawns(), "To raise the Casting Score").cite(cite::VIS);
        self.magus.add_wasted_vis(&mut cost);
        cost
    }

    pub fn vis_limit(&self) -> Total {
        let mut limit = Total::new("Vis limit", self.wording);
        for art in self.spell.effect.primary_arts() {
            limit
                .add(self.magus.art(art).value(), format_args!("Pawns of {art}"))
                .why("up to the score in that Art")
                .cite(cite::VIS);
        }
        limit
    }

    /// The minutes that a Ritual or a ceremony takes. `None` for any other casting.
    pub fn minutes(&self, way: Way) -> Option<i32> {
        let space = self.casting.space;
        let each = match space {
            _ if self.is_ritual(way) => 15,
            _ if !self.is_ceremony(way) => return None,
            Space::Unprepared if self.magus.virtues.mystical_choreography => 5,
            _ if self.magus.virtues.mystical_choreography => 1,
            _ => space.minutes(),
        };
        Some(each * self.spell.magnitude())
    }

    pub(super) fn mastery(&self, way: Way) -> i32 {
        if way == Way::Known { self.spell.mastery.get() } else { 0 }
    }

    pub fn botch_dice(&self, way: Way) -> Total {
        let Self { magus, casting, .. } = *self;
        let mut dice = Total::new("Botch dice", self.wording);
        if way == Way::Known && casting.calm && (!self.is_ritual(way) || self.mastery(way) > 0) {
            dice.add(0, "Cast calmly").why("no botch dice").cite(cite::BOTCH);
            return dice;
        }
        dice.add(1, "Any spell").cite(cite::BOTCH);
        dice.add_unless_zero(self.without_working().vis_cost(way).value(), "Vis")
            .why("1 for each pawn");
        let (realm, rating) = self.aura();
        if realm != Realm::Magic && !(realm == Realm::Faerie && magus.virtues.faerie_magic) {
            let (times, reason) =
                if casting.in_regio { (2, "doubled in a regio") } else { (1, "") };
            dice.add_unless_zero(times * rating, format_args!("{realm} aura {rating}")).why(reason);
        }
        dice.add_if(casting.fast_cast, 2, "Fast casting").cite(cite::FAST_CASTING);
        dice.add_if(magus.virtues.careless_sorcerer, 2, "Careless Sorcerer").cite(VIRTUES);
        dice.add_unless_zero(casting.other_botch_dice.get(), "Other modifier");
        let spare = |dice: &Total| (dice.value() - 1).max(0);
        dice.add_if(magus.virtues.cautious_sorcerer, -spare(&dice).min(3), "Cautious Sorcerer")
            .why("3 fewer, leaving at least 1")
            .cite(VIRTUES);
        dice.add_unless_zero(-spare(&dice).min(magus.familiar.cords.golden.get()), "Golden cord")
            .why("leaving at least 1");
        dice.add_unless_zero(-self.mastery(way), "Mastery").cite(cite::MASTERY);
        dice.at_least(0, "Cannot be below 0");
        dice
    }

    pub fn penetration_bonus(&self, way: Way) -> Total {
        let casting = self.casting;
        let mut bonus = Total::new("Penetration bonus", self.wording);
        bonus.add(self.magus.penetration.get(), "Penetration").cite(cite::PENETRATION);
        bonus
            .add_if(
                self.spell.has_mastered_penetration,
                self.mastery(way),
                "Mastery in Penetration",
            )
            .cite(cite::MASTERY);
        let sympathy = casting.sympathy.get();
        if casting.connection != Connection::None {
            let connection = casting.connection.bonus();
            bonus.apply(Step::Times(1 + connection + sympathy), &"Arcane Connection").why(
                format_args!(
                    "1, + {connection} for the Connection, + {sympathy} for sympathetic connections"
                ),
            );
        } else if sympathy > 0 {
            bonus.not_counted("Sympathetic connections").why("they need an Arcane Connection");
        }
        bonus
    }

    pub fn check(&self) -> Vec<Warning> {
        let Self { magus, spell, casting, .. } = *self;
        let pawns = self.without_working().vis_cost(Way::Known).value();
        let limit = self.without_working().vis_limit().value();
        let [technique, form] = spell.effect.primary_arts().map(Choice::label);
        let has_no_ceremony_ability = magus.artes_liberales.get() + magus.philosophiae.get() == 0;
        Warning::for_broken_rules(&[
            (
                pawns > limit && magus.has_arts(),
                "pawns",
                &format!(
                    "The casting takes {} of vis, but the magus's {technique} and {form} allow only {limit}.",
                    count(pawns, "pawn")
                ),
            ),
            (
                magus.virtues.rigid_magic && casting.pawns.get() > 0,
                "pawns",
                "A magus with Rigid Magic cannot use vis to cast, so these pawns are not counted.",
            ),
            (
                casting.fast_cast && casting.pawns.get() > 0,
                "pawns",
                "Fast casting leaves no time to use vis. The pawns are still counted.",
            ),
            (
                casting.fast_cast && (casting.ceremonial || spell.is_ritual()),
                "how-cast",
                "A ceremony or a Ritual cannot be fast cast.",
            ),
            (
                casting.ceremonial && has_no_ceremony_ability,
                "how-cast",
                "A ceremony needs Artes Liberales or Philosophiae. Enter the scores under Scores.",
            ),
        ])
    }
}
