//! Each topic, and each of the three casting rolls, keeps its own figures.
//!
//! Documents of format version 2 or earlier share some fields between topics. A shared field is
//! read wherever a topic has no figure of its own, but the page never writes to it.

use std::mem::take;

use super::{CastingMode, Saga};
use crate::input::{Choice, choice};

choice! {
    pub enum Topic {
        Servant("servant", "Created servant"),
        Shapechange("shapechange", "Shapechange"),
        Mastery("mastery", "Mastered spells"),
        Confidence("confidence", "Confidence"),
        Assistants("assistants", "Lab assistants"),
        Vis("vis", "Vis extraction"),
        Season("season", "A season's gains"),
        Scribes("scribes", "Scribes"),
        Laborers("laborers", "Laborers"),
        Architects("architects", "Architects"),
        AdvancedMagi("advanced-magi", "Advanced magi"),
    }
}

/// A shared number that was never set leaves `own` empty, so that the page can still ask for it.
fn inherit_number<T: Copy + Default + PartialEq>(own: &mut Option<T>, shared: T) {
    if own.is_none() && shared != T::default() {
        *own = Some(shared);
    }
}

fn inherit<T: Clone + Default + PartialEq>(own: &mut T, shared: &T) {
    if *own == T::default() {
        *own = shared.clone();
    }
}

impl Saga {
    /// Moves each shared field's value to the topics that read it. No result changes.
    pub(crate) fn separate_topics(&mut self) {
        let finesse = take(&mut self.finesse);
        inherit_number(&mut self.servant_finesse, finesse);
        inherit_number(&mut self.casting.finesse, finesse);

        let leadership = take(&mut self.leadership);
        inherit_number(&mut self.supervisor_leadership, leadership);

        let lab_total = take(&mut self.lab_total);
        let presence = take(&mut self.presence);
        let assistants = take(&mut self.assistants);
        for laboratory in [&mut self.assisted_work, &mut self.vis_extraction] {
            inherit_number(&mut laboratory.lab_total, lab_total);
            inherit_number(&mut laboratory.presence, presence);
            inherit_number(&mut laboratory.leadership, leadership);
            inherit(&mut laboratory.assistants, &assistants);
        }

        let experience = take(&mut self.season.practice_experience);
        let rolls = &mut self.season.practice;
        for roll in
            [&mut rolls.assisting, &mut rolls.studying, &mut rolls.writing, &mut rolls.teaching]
        {
            inherit_number(roll, experience);
        }

        self.separate_casting_rolls();
    }

    fn separate_casting_rolls(&mut self) {
        let modifier = take(&mut self.modifiers.casting);
        let casting = &mut self.casting;
        let casting_total = take(&mut casting.casting_total);
        let target = take(&mut casting.target);
        let botch_dice = take(&mut casting.botch_dice);
        for &mode in CastingMode::ALL {
            let roll = casting.roll_mut(mode);
            if mode != CastingMode::Several {
                inherit_number(&mut roll.casting_total, casting_total);
                inherit_number(&mut roll.target, target);
            }
            if mode != CastingMode::Lone {
                inherit_number(&mut roll.botch_dice, botch_dice);
            }
            inherit(&mut roll.modifier, &modifier);
        }
        // The dice were thrown for the roll that is selected, and for no other.
        let faces = take(&mut casting.faces);
        inherit(&mut casting.roll_mut(casting.mode).faces, &faces);
    }

    /// The rules read only a topic's own figures, so they are run on this copy.
    pub(crate) fn separated(&self) -> Self {
        let mut saga = self.clone();
        saga.separate_topics();
        saga
    }

    /// Opens `topic` with the figures that `source` has for it. The other topics keep theirs.
    pub(crate) fn replace_topic(&mut self, topic: Topic, source: &Self) {
        self.separate_topics();
        self.topic = topic;
        let source = source.separated();
        match topic {
            Topic::Servant => {
                self.servant_finesse = source.servant_finesse;
                self.modifiers.cunning = source.modifiers.cunning;
            }
            Topic::Shapechange => {
                self.shape = source.shape;
                self.supernatural_shape = source.supernatural_shape;
            }
            Topic::Mastery => {
                self.intelligence = source.intelligence;
                self.casting = source.casting;
            }
            Topic::Confidence => self.confidence = source.confidence,
            Topic::Assistants => {
                self.assisted_work = source.assisted_work;
                self.modifiers.assistants = source.modifiers.assistants;
            }
            Topic::Vis => {
                self.vis_extraction = source.vis_extraction;
                self.modifiers.vis = source.modifiers.vis;
            }
            Topic::Season => self.season = source.season,
            Topic::Scribes => {
                self.scribes = source.scribes;
                self.supervising = source.supervising;
                self.supervisor_leadership = source.supervisor_leadership;
                self.modifiers.scribes = source.modifiers.scribes;
            }
            Topic::Laborers => {
                self.builder.strength = source.builder.strength;
                self.builder.laborer = source.builder.laborer;
                self.builder.other_crafts = source.builder.other_crafts;
            }
            Topic::Architects => {
                self.builder.style = source.builder.style;
                self.builder.artes_liberales = source.builder.artes_liberales;
            }
            Topic::AdvancedMagi => self.advanced = source.advanced,
        }
    }
}
