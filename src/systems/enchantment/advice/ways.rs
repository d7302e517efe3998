//! The smallest change of each kind that gains a season, cheapest first.

use super::{Outcome, Setup};
use crate::{
    explain::{fewest_points, words::count},
    input::{Choice, Int, Text},
    systems::{
        core::{ArtName, UsesPerDay, experience},
        enchantment::rules::{BaseItem, Expiry, Helper, ItemKind, LabText},
        laboratory::rules::Characteristic::GeneralQuality,
    },
};

const MOST_WAYS: usize = 8;
/// About what a good book gives in a season, for ranking study against other means.
const EXPERIENCE_A_SEASON: i32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    /// Finishing a season sooner, gaining another charge, or making the item possible at all.
    Better,
    /// Instilling the effect in one season, in a lesser or charged item if that saves the opening.
    OneSeason,
}

pub(crate) struct Way<'a> {
    pub steps: Vec<String>,
    pub cost: String,
    pub setup: Setup<'a>,
    /// The time to prepare, in tenths of a season.
    preparation: i32,
}

/// One means, applied to a setup.
struct Action {
    description: String,
    cost: String,
    /// The time to prepare, in tenths of a season.
    preparation: i32,
}

/// A kind of change. Of two that take equally long to prepare, the earlier is the cheaper.
#[derive(Clone, Copy, PartialEq)]
enum Means {
    Shape,
    FewerUses,
    LessPenetration,
    Text,
    Charge,
    Invest,
    BaseItem,
    Helper,
    Expiry,
    SimilarSpell,
    Art(ArtName),
    Theory,
    Laboratory,
}

impl<'a> Setup<'a> {
    /// The most steps of a means that are tried.
    fn most_steps(&self, means: Means) -> i32 {
        let power = &self.power;
        let enchanter = self.enchanter();
        let (helpers, most_helpers) = enchanter.in_lab().helpers_and_limit();
        match means {
            Means::FewerUses | Means::LessPenetration | Means::Expiry | Means::Invest
                if power.is_begun() =>
            {
                0
            }
            Means::Shape => enchanter.in_lab().theory_limit() - power.shape_sum(),
            Means::FewerUses => power.uses_per_day.index() as i32,
            Means::LessPenetration => power.penetration.get(),
            // A talisman's text serves only its author, and no text allows an experiment.
            Means::Text => i32::from(
                !power.has_text()
                    && !power.is_begun()
                    && !power.next_season.experimenting
                    && self.device.kind != ItemKind::Talisman,
            ),
            Means::Charge => i32::from(self.can_change_kind()),
            Means::Invest => i32::from(
                self.device.kind == ItemKind::Lesser
                    && self.others.len() == 1
                    && enchanter.items_with(power) == 1,
            ),
            Means::BaseItem if self.is_unbegun() => {
                4 - self.device.grade().lab_total_modifier().max(-1)
            }
            Means::Helper if helpers < most_helpers => 8,
            Means::Expiry if enchanter.is_gradual(power) => {
                (Expiry::ALL.len() - 1 - power.expiry.index()) as i32
            }
            Means::SimilarSpell => {
                (enchanter.effect_level(power).value() - power.similar_spell_level.get() + 4) / 5
            }
            Means::Art(_) => 15,
            Means::Theory | Means::Laboratory => 4,
            Means::BaseItem | Means::Helper | Means::Expiry => 0,
        }
    }

    fn apply(&mut self, means: Means, steps: i32) -> Action {
        let power = &mut self.power;
        let device = &mut self.device;
        let study = |what: &str, score: i32, points: i32| Action {
            description: format!("raise {what} to {score}"),
            cost: format!("{points} experience"),
            preparation: points * 10 / EXPERIENCE_A_SEASON,
        };
        let at_once = |description: String, cost: &str| Action {
            description,
            cost: cost.to_owned(),
            preparation: 0,
        };
        match means {
            Means::Shape => {
                power.shape_bonus = Int::clamped(power.shape_bonus.get() + steps);
                at_once(
                    format!("find {steps} more in Shape and Material bonuses"),
                    "if any suit the effect",
                )
            }
            Means::FewerUses => {
                power.uses_per_day = UsesPerDay::ALL[power.uses_per_day.index() - steps as usize];
                at_once(format!("cut its uses a day to {}", power.uses_per_day), "a weaker item")
            }
            Means::LessPenetration => {
                power.penetration = Int::clamped(power.penetration.get() - steps);
                at_once(
                    format!("cut its Penetration to {}", power.penetration.get()),
                    "a weaker item",
                )
            }
            Means::Text => {
                power.text = LabText::Anothers;
                at_once("work from a Laboratory Text".into(), "if one exists for this exact item")
            }
            Means::Charge => {
                device.kind = ItemKind::Charged;
                at_once("make it a charged item".into(), "its charges run out")
            }
            Means::Invest => {
                device.kind = ItemKind::Invested;
                at_once("make it an invested device".into(), "it must be opened first")
            }
            Means::BaseItem => {
                let bonus = device.grade().lab_total_modifier().max(-1) + steps;
                device.base_item = if bonus > 0 { BaseItem::Excellent } else { BaseItem::Superior };
                device.base_bonus = Int::clamped(bonus.max(1));
                at_once(
                    format!("begin with an item that is {}", device.grade()),
                    "a craftsman must make it",
                )
            }
            Means::Helper => {
                let helper = Helper {
                    name: Text::clipped("A helper"),
                    magic_theory: Int::clamped(steps),
                    ..Helper::default()
                };
                _ = self.laboratory.helpers.push(helper);
                at_once(
                    format!("take a helper with Intelligence + Magic Theory of {steps}"),
                    "uses the helper's seasons",
                )
            }
            Means::Expiry => {
                power.expiry = Expiry::ALL[power.expiry.index() + steps as usize];
                at_once(format!("let it expire after {}", power.expiry), "it will not last")
            }
            Means::SimilarSpell => {
                power.similar_spell_level =
                    Int::clamped((power.similar_spell_level.get() + 4) / 5 * 5 + 5 * steps);
                Action {
                    description: format!(
                        "learn a similar spell of level {}",
                        power.similar_spell_level.get()
                    ),
                    cost: "a season to learn it first".into(),
                    preparation: 10,
                }
            }
            Means::Art(name) => {
                let score = &mut self.magus.art_mut(name).score;
                let before = std::mem::replace(score, Int::clamped(score.get() + steps)).get();
                study(
                    name.label(),
                    score.get(),
                    (experience::for_score(score.get()) - experience::for_score(before)) / 5,
                )
            }
            Means::Theory => {
                let score = &mut self.magus.magic_theory.score;
                let before = std::mem::replace(score, Int::clamped(score.get() + steps)).get();
                study(
                    "Magic Theory",
                    score.get(),
                    experience::for_score(score.get()) - experience::for_score(before),
                )
            }
            Means::Laboratory => {
                self.laboratory.add_to_typed(GeneralQuality, steps);
                Action {
                    description: format!(
                        "raise the laboratory's General Quality to {:+}",
                        self.laboratory.value(GeneralQuality)
                    ),
                    cost: format!(
                        "about {} of work first, and more Upkeep",
                        count(steps, "season")
                    ),
                    preparation: 10 * steps + 5,
                }
            }
        }
    }

    fn least(&self, means: Means, is_enough: &dyn Fn(Outcome) -> bool) -> Option<Way<'a>> {
        let way = |steps| {
            let mut setup = self.clone();
            let Action { description, cost, preparation } = setup.apply(means, steps);
            Way { steps: vec![description], cost, setup, preparation }
        };
        let most = self.most_steps(means);
        let suffices = |steps| is_enough(way(steps).setup.outcome());
        (most > 0 && suffices(most))
            .then(|| fewest_points(&|steps| steps >= most || suffices(steps)))
            .flatten()
            .map(way)
    }

    pub fn ways(&self, aim: Aim) -> Vec<Way<'a>> {
        let now = self.outcome();
        let becomes_lesser = aim == Aim::OneSeason
            && self.device.kind == ItemKind::Invested
            && self.can_change_kind();
        let mut start = self.clone();
        if becomes_lesser {
            start.device.kind = ItemKind::Lesser;
            // An invested device hides its number of copies, which must not start to count here.
            start.power.copies = Int::default();
        }
        let is_enough = |after: Outcome| match (aim, now.seasons) {
            (Aim::OneSeason, _) => after.own_seasons == Some(1),
            (Aim::Better, Some(seasons)) => {
                after.seasons.is_some_and(|it| it < seasons) || after.charges > now.charges
            }
            (Aim::Better, None) if now.own_seasons.is_some() => after.seasons.is_some(),
            (Aim::Better, None) => after.own_seasons.is_some(),
        };
        if becomes_lesser && is_enough(start.outcome()) {
            return vec![Way {
                steps: vec!["make it a lesser item".into()],
                cost: "it can hold no other effect".into(),
                setup: start,
                preparation: 0,
            }];
        }
        let [technique, form] = self.power.arts().map(Means::Art);
        let all = [
            Means::Shape,
            Means::FewerUses,
            Means::LessPenetration,
            Means::Text,
            Means::Charge,
            Means::Invest,
            Means::BaseItem,
            Means::Helper,
            Means::Expiry,
            Means::SimilarSpell,
            technique,
            form,
            Means::Theory,
            Means::Laboratory,
        ];
        let allowed = all.into_iter().filter(|&means| match means {
            Means::Invest => aim == Aim::Better,
            Means::Charge => aim == Aim::OneSeason || self.device.kind == ItemKind::Lesser,
            _ => true,
        });
        let mut ways: Vec<_> =
            allowed.clone().filter_map(|means| start.least(means, &is_enough)).collect();
        // Shape bonuses cost nothing, so if they are not enough alone they are combined with each
        // other means.
        if start.most_steps(Means::Shape) > 0 && start.least(Means::Shape, &is_enough).is_none() {
            let mut shaped = start.clone();
            let step = shaped.apply(Means::Shape, start.most_steps(Means::Shape)).description;
            for mut way in allowed.filter_map(|means| shaped.least(means, &is_enough)) {
                let is_new = ways.iter().all(|other| other.steps != way.steps);
                way.steps.insert(0, step.clone());
                if is_new {
                    ways.push(way);
                }
            }
        }
        ways.sort_by_key(|way| way.preparation);
        ways.truncate(MOST_WAYS);
        for way in &mut ways {
            if becomes_lesser && way.setup.device.kind == ItemKind::Lesser {
                way.steps.insert(0, "make it a lesser item".into());
            }
        }
        ways
    }
}
