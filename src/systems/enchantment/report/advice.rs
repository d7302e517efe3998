//! Advice in words. It is separate from the report, because it needs a search and comes with buttons.

use super::{Project, has_magus, in_seasons};
use crate::{
    Document,
    explain::words::{capitalized, count, joined, listed},
    report::{Section, View},
    systems::enchantment::{
        advice::{
            Change, Outcome, Setup, order,
            ways::{Aim, Way},
        },
        rules::{ItemKind, Power},
    },
};

#[derive(Clone, PartialEq)]
pub(crate) struct Offer {
    pub what: String,
    pub cost: String,
    /// Any rule that the item would still break after the change.
    pub caution: String,
    pub change: Change,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Advice {
    pub heading: String,
    /// The text that is shown if there is no offer.
    pub otherwise: &'static str,
    pub offers: Vec<Offer>,
}

impl Advice {
    pub fn section(&self) -> Section {
        let mut section = Section::new(&self.heading).shown_in(View::Improve);
        let rows: Vec<_> = self
            .offers
            .iter()
            .map(|it| vec![it.what.clone(), joined(&[&it.cost, &it.caution], ". ")])
            .collect();
        if rows.is_empty() {
            section.note(self.otherwise);
        } else {
            section.table(&["Change", "Cost"], rows);
        }
        section
    }
}

/// "2 seasons, 7 pawns"
fn summary(outcome: Outcome) -> String {
    let Some(seasons) = outcome.seasons else {
        return "another effect still cannot be instilled".into();
    };
    let result = match outcome.charges {
        0 => count(outcome.pawns, "pawn"),
        charges => count(charges, "charge"),
    };
    format!("result: {}, {result}", count(seasons, "season"))
}

fn caution(outcome: Outcome) -> String {
    let mut sentences = Vec::new();
    if outcome.pawns_past_capacity() > 0 {
        sentences.push(format!(
            "This would not fit: it needs a capacity of {}, and the item has {}.",
            count(outcome.filled, "pawn"),
            outcome.capacity
        ));
    }
    if outcome.pawns_past_limit() > 0 {
        sentences.push(format!(
            "This needs {} of vis in one season, and the magus can use only {}.",
            count(outcome.most_pawns, "pawn"),
            outcome.vis_limit
        ));
    }
    sentences.join(" ")
}

pub(crate) fn of(document: &Document) -> Vec<Advice> {
    if document.enchantment.entered_powers().is_empty() || !has_magus(document) {
        return Vec::new();
    }
    if Project::of(document).is_destroyed() {
        return Vec::new();
    }
    // During a trial, advice is still for the real magus, so that one offer replaces another.
    let real = document.trial.is_open().then(|| document.without_trial());
    let setup = Setup::of(real.as_ref().unwrap_or(document));
    let now = setup.outcome();
    if now.seasons == Some(0) {
        return vec![Advice {
            heading: "The item is finished".into(),
            otherwise: "Add an effect to plan more.",
            offers: Vec::new(),
        }];
    }
    let kind = setup.device.kind;
    let is_single = setup.others.len() == 1;
    let heading = match (now.seasons, kind) {
        (None, ItemKind::Lesser) => "To make it as a lesser item, or in another way",
        (None, _) => "To make this item possible",
        (_, ItemKind::Charged) => "For another charge",
        _ => "To finish a season sooner",
    };
    let ways = |heading: &str, aim| {
        let offer = |Way { steps, cost, setup: after, .. }: Way| Offer {
            what: capitalized(&listed(&steps)),
            cost: format!("{cost} · {}", summary(after.outcome())),
            caution: caution(after.outcome()),
            change: setup.change_to(after),
        };
        let heading = if real.is_some() {
            format!("{heading}, ignoring the change you are trying")
        } else {
            heading.into()
        };
        let otherwise =
            "No single change is enough. Lower this effect's level, or choose another effect.";
        Advice { heading, otherwise, offers: setup.ways(aim).into_iter().map(offer).collect() }
    };
    let mut advice =
        Vec::from_iter(setup.has_room_to_improve().then(|| ways(heading, Aim::Better)));
    if kind == ItemKind::Invested && setup.can_change_kind() {
        let is_stretched = setup.enchanter().seasons_of_crafting() > 0;
        let heading =
            if is_stretched { "To enchant it in one season" } else { "To finish in one season" };
        advice.push(ways(heading, Aim::OneSeason));
    } else if now.own_seasons.map_or(kind.is_opened(), |seasons| seasons > 2) {
        // The first advice already has these ways if the effect takes two seasons, or the item only
        // one.
        advice.push(ways("To instill this effect in one season", Aim::OneSeason));
    }
    advice.extend((now.seasons.is_some() && !setup.power.is_begun()).then(|| upgrades(&setup)));
    advice.extend((!is_single).then(|| orders(&setup)));
    advice
}

fn upgrades(setup: &Setup) -> Advice {
    let now = setup.outcome();
    let offer = |what: String, after: Setup| {
        let outcome = after.outcome();
        let cost = match outcome.pawns - now.pawns {
            _ if setup.device.kind == ItemKind::Charged => {
                format!("leaves {}", count(outcome.charges, "charge"))
            }
            ..=0 => "needs no more vis".into(),
            pawns => count(pawns, "more pawn"),
        };
        Offer { what, cost, caution: caution(outcome), change: setup.change_to(after) }
    };
    let uses = setup
        .most_uses()
        .map(|it| offer(format!("Raise uses a day to {}", it.power.uses_per_day), it));
    let penetration = setup
        .most_penetration()
        .map(|it| offer(format!("Raise Penetration to {}", it.power.penetration.get()), it));
    Advice {
        heading: "Upgrades that take no extra time".into(),
        otherwise: "More uses or Penetration would take more time, room or vis than is available.",
        offers: uses.into_iter().chain(penetration).collect(),
    }
}

fn orders(setup: &Setup) -> Advice {
    let enchanter = setup.enchanter();
    let powers = setup.powers();
    let mut best = setup.outcome().seasons.unwrap_or(i32::MAX);
    let apart = order::fewest_seasons(enchanter, &powers);
    let shared = order::with_shared_seasons(enchanter, &powers, &apart);
    let mut offers = Vec::new();
    for (what, order) in [("In this order", apart), ("Sharing seasons", shared)] {
        let arranged = order.arrange(&powers);
        let seasons = enchanter.plan(&arranged.iter().collect::<Vec<_>>()).seasons_left();
        if let Some(fewer) = seasons.filter(|&seasons| seasons < best) {
            best = fewer;
            let name = |(index, it): (usize, &Power)| {
                let separator = match index {
                    0 => "",
                    _ if it.shares_season => " with ",
                    _ => ", ",
                };
                format!("{separator}{}", it.display_name())
            };
            let names: String = arranged.iter().enumerate().map(name).collect();
            let search = if order.is_exact {
                ""
            } else {
                " · the best order found; there are too many to try them all"
            };
            offers.insert(
                0,
                Offer {
                    what: format!("{what}: {names}"),
                    cost: in_seasons(seasons).text + search,
                    caution: String::new(),
                    change: Change::Order(order),
                },
            );
        }
    }
    let otherwise = match powers.iter().filter(|power| !power.is_begun()).count() {
        ..=order::MOST_EXACT => "No other order takes fewer seasons.",
        _ => "No quicker order was found, though there are too many to try them all.",
    };
    Advice { heading: "The order of effects".into(), otherwise, offers }
}
