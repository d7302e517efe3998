//! An edit to something that seasons were spent on is not made until the player says what it means:
//! that the record was wrong, or that this is a new design.

use std::cell::Cell;

use crate::{
    Document, Page,
    explain::words::joined,
    input::{List, Refusal},
    saga::{Entry, Focus, Outcome, Saga},
    systems::{
        core::Vis,
        enchantment::rules::{Enchantment, PastSeason},
    },
};

/// An edit that waits for the player's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Redesign {
    /// The name of the effect or item.
    pub name: String,
    /// The page as the edit would leave it.
    pub edited: Document,
}

impl Saga {
    /// Applies the player's edit to a page. An edit that redesigns recorded work corrects those
    /// seasons if `corrects` is set, and is otherwise refused and left in `held`.
    pub fn edit_page(
        &mut self,
        focus: &Focus,
        edit: &dyn Fn(&mut Document) -> Result<String, Refusal>,
        corrects: bool,
        held: &Cell<Option<Redesign>>,
    ) -> Result<String, Refusal> {
        if focus.page == Page::Spell {
            return self.command(focus, &|document| {
                let before = document.clone();
                let message = edit(document)?;
                Ok(joined(&[&document.keep_settled_spell(&before)?, &message], " "))
            });
        }
        if !matches!(focus.page, Page::Wondrous | Page::Enchantment) {
            return self.command(focus, edit);
        }
        let (message, restated) = self.command(focus, &|document| {
            let before = document.clone();
            let message = edit(document)?;
            let is_wondrous = document.redesigns_wondrous_item(&before);
            let wondrous = is_wondrous.then(|| before.wondrous.display_name().to_owned());
            let Some(name) =
                wondrous.or_else(|| document.enchantment.redesigned(&before.enchantment))
            else {
                return Ok((message, None));
            };
            if !corrects {
                let refusal = Refusal(format!("Seasons are recorded on “{name}”."));
                held.set(Some(Redesign { name, edited: document.clone() }));
                return Err(refusal);
            }
            if is_wondrous {
                document.correct_wondrous_seasons();
                return Ok((message, None));
            }
            Ok((message, Some(document.restated_seasons(&before.enchantment))))
        })?;
        if let Some(seasons) = restated {
            self.replace_seasons_on(&*self.require(focus.companion.get())?, seasons);
        }
        Ok(message)
    }

    fn replace_seasons_on(&mut self, item: &Entry, seasons: Vec<PastSeason>) {
        let season_refs = self.season_refs_on(item).into_iter();
        let season_refs: Vec<_> =
            season_refs.map(|season_ref| (season_ref.magus.clone(), season_ref.index)).collect();
        for ((magus, index), restated) in season_refs.into_iter().zip(seasons) {
            let mut season = magus.inputs.magus_seasons[index].clone();
            season.progress = restated.progress;
            if season.vis != restated.vis {
                let in_old_art = |due: &Vis| in_art_of(due, &season.vis);
                let due = List::clipped(restated.vis.iter().map(in_old_art));
                // The old payment is cleared first, so that it does not affect which of two Arts
                // the stock pays in.
                self.update(magus.id(), |it| it.inputs.magus_seasons[index].vis = List::default());
                let store = self.vis_in_store().filter(|_| season.paid_from_stock);
                let chosen = store.map(|mut store| List::clipped(store.pay(&due).vis));
                season.vis = chosen.unwrap_or(due);
            }
            self.update(magus.id(), |magus| magus.inputs.magus_seasons[index] = season);
        }
    }

    /// Leaves the recorded work as it is, and gives the edited design to a new effect or a new item.
    pub fn begin_from(&mut self, focus: &Focus, edited: &Document) -> Result<Outcome, Refusal> {
        let old = self.require(focus.companion.get())?;
        if focus.page == Page::Wondrous {
            let outcome = self.create_wondrous_item(&edited.wondrous)?;
            return self.name_after(&old, outcome);
        }
        let before = self.gather(focus).enchantment;
        let Some(work) = edited.enchantment.with_redesign_as_new_effect(&before) else {
            return self.begin_like(focus, &edited.enchantment);
        };
        self.edit(focus, &|document| {
            document.enchantment = work.clone();
            Ok(())
        })?;
        Ok(Outcome::saying(
            "This is a new effect in the same item. The earlier one stays as it was.",
        ))
    }

    /// Begins another item for the page's magus, to this design and with no work done on it.
    pub fn begin_like(&mut self, focus: &Focus, design: &Enchantment) -> Result<Outcome, Refusal> {
        let old = self.require(focus.companion.get())?;
        let outcome = self.create_item(Page::Enchantment)?;
        let id = self.focus(Page::Enchantment).companion;
        self.adjust(id.get(), |item| {
            item.set_enchantment(design);
            item.inputs.enchantment.clear_progress();
            item.inputs.rolls.item = old.card().clone().with_wear_of(&Default::default());
        });
        self.name_after(&old, outcome)
    }

    /// Saves the item that has just been begun, under a name that tells it from the old one.
    fn name_after(&mut self, old: &Entry, outcome: Outcome) -> Result<Outcome, Refusal> {
        let id = self.focus(outcome.page.unwrap_or(Page::Enchantment)).companion;
        let title = self.name_for_copy(old);
        let message =
            format!("{} is a new item. {} stays as it was.", title.get(), self.name_of(old));
        self.require(id.get())?;
        self.update(id.get(), |item| item.inputs.title = title);
        Ok(Outcome { message, ..outcome })
    }
}

/// Where either of two Arts will do, a corrected payment keeps the one that was paid.
fn in_art_of(due: &Vis, paid: &[Vis]) -> Vis {
    let same = paid.iter().find(|paid| paid.art == due.art || Some(paid.art) == due.other_art);
    same.map_or(due.clone(), |paid| Vis::of(paid.art, due.pawns.get()))
}
