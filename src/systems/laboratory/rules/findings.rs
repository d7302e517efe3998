//! What the Extraordinary Results Chart and its follow-up dice can bring.

use super::experiment::{
    DESTROYED, DISASTER, DISCOVERY, FAILURE, MODIFIED, NO_BENEFIT, NOTHING, SIDE_EFFECT, SPECIAL,
};
use crate::input::{Choice, choice};

choice! {
    /// A detailed result. The first finding of each row of the chart says no more than the row does.
    pub enum Finding {
        Nothing("nothing", "No extraordinary effects") => NOTHING,
        Discovery("discovery", "Discovery") => DISCOVERY,
        TheoryExperience("theory-experience", "Discovery: 15 experience in Magic Theory") => DISCOVERY,
        AbilityExperience("ability-experience", "Discovery: 15 experience in a related Ability") => DISCOVERY,
        ArtExperience("art-experience", "Discovery: 3 experience in an Art used") => DISCOVERY,
        ArtLevel("art-level", "Discovery: the next level in an Art used, and at least 3 experience") => DISCOVERY,
        SideEffect("side-effect", "Side effect") => SIDE_EFFECT,
        Sigil("sigil", "Side effect: the magus's sigil is exaggerated") => SIDE_EFFECT,
        MinorFlaw("minor-flaw", "Side effect: a minor flaw") => SIDE_EFFECT,
        MinorSideEffect("minor-side-effect", "Side effect: a minor side effect") => SIDE_EFFECT,
        MinorBenefit("minor-benefit", "Side effect: a minor side benefit") => SIDE_EFFECT,
        MajorFlaw("major-flaw", "Side effect: a major flaw") => SIDE_EFFECT,
        MajorSideEffect("major-side-effect", "Side effect: a major side effect") => SIDE_EFFECT,
        MajorBenefit("major-benefit", "Side effect: a major side benefit") => SIDE_EFFECT,
        FatalFlaw("fatal-flaw", "Side effect: a fatal flaw") => SIDE_EFFECT,
        Modified("modified", "Modified effect") => MODIFIED,
        Reduced("reduced", "Modified effect: it is reduced") => MODIFIED,
        Increased("increased", "Modified effect: it is increased") => MODIFIED,
        Restricted("restricted", "Modified effect: its use is restricted") => MODIFIED,
        Altered("altered", "Modified effect: it is altered") => MODIFIED,
        WhollyChanged("wholly-changed", "Modified effect: it is wholly changed") => MODIFIED,
        Special("special", "Special or story event") => SPECIAL,
        NoBenefit("no-benefit", "No benefit") => NO_BENEFIT,
        Failure("failure", "Complete failure") => FAILURE,
        Destroyed("destroyed", "Complete failure: the item is destroyed") => DESTROYED,
        Disaster("disaster", "Disaster") => DISASTER,
        Destruction("destruction", "Disaster: the creation is destroyed") => DISASTER + 1,
        LaboratoryDamaged("laboratory-damaged", "Disaster: the laboratory is Damaged") => DISASTER + 2,
        Explosion("explosion", "Disaster: an explosion") => DISASTER + 3,
        Catastrophe("catastrophe", "Disaster: a catastrophe") => DISASTER + 4,
    }
    /// The finding's index among the chart's results.
    fn result() -> usize;
}

impl Finding {
    /// The side effects, indexed by the value of a simple die less 1.
    pub(super) const SIDE_EFFECTS: [Self; 10] = [
        Self::Sigil,
        Self::MinorFlaw,
        Self::MinorFlaw,
        Self::MinorSideEffect,
        Self::MinorSideEffect,
        Self::MinorBenefit,
        Self::MajorFlaw,
        Self::MajorSideEffect,
        Self::MajorBenefit,
        Self::FatalFlaw,
    ];

    pub(crate) fn of_result(result: usize) -> Self {
        Self::ALL.iter().copied().find(|it| it.result() == result).unwrap_or_default()
    }

    pub(crate) fn destroys_item(self) -> bool {
        self.result() == DESTROYED || self.result() > DISASTER
    }

    pub(crate) fn wastes_season(self) -> bool {
        self.result() >= FAILURE
    }

    /// Whether the finding belongs on the card of the effect that it came with.
    pub(crate) fn stays_with_effect(self) -> bool {
        (DISCOVERY..=SPECIAL).contains(&self.result())
    }
}
