//! Commands that bring people to a covenant or an order.

use std::sync::Arc;

use super::{Entry, Focus, Kind, Outcome, Saga, entry::makers, selection::Role};
use crate::{
    Document, Page,
    input::{Int, Name, Refusal},
    systems::covenant::rules::{Artisan, Lab, Member},
};

impl Saga {
    /// The craftsmen who could join the page's order or roster.
    pub fn recruits(&self, focus: &Focus) -> Vec<Arc<Entry>> {
        let document = self.gather(focus);
        let is_present = |craftsman: &Entry| {
            makers(&document).any(|maker| maker.document == craftsman.id)
                || document.id == craftsman.id && document.own_takes_part()
        };
        let mut craftsmen = self.listed(Kind::Craftsman);
        craftsmen.retain(|craftsman| craftsman.inputs.has_maker() && !is_present(craftsman));
        craftsmen
    }

    /// Adds a craftsman to the page's order or roster.
    pub fn enlist(&mut self, focus: &Focus, craftsman: &str) -> Result<Outcome, Refusal> {
        let craftsman = self.require(craftsman)?;
        let maker = self.maker_with_date(&craftsman);
        let message = self.command(focus, &|document| {
            if makers(document).any(|other| other.document == craftsman.id) {
                return Ok(String::new());
            }
            match focus.page {
                Page::Order => document.enlist(maker.clone()),
                _ => document
                    .covenant
                    .roster
                    .push(Artisan::of(maker.clone()))
                    .map(|()| String::new()),
            }
        })?;
        Ok(Outcome::saying(message))
    }

    /// Adds a ready-made craftsman to the saga, and to the page's order or roster.
    pub fn enlist_example(
        &mut self,
        focus: &Focus,
        example: &Document,
    ) -> Result<Outcome, Refusal> {
        let selections = self.selections.clone();
        let craftsman = self.open_example(example, Page::Workshop);
        self.selections = selections;
        self.enlist(focus, craftsman.get())
    }

    /// The covenant whose craftsmen an order can take: the one that was shown last.
    pub fn covenant_with_roster(&self) -> Option<&Arc<Entry>> {
        let covenant = self.get(self.subject_for(Page::Covenant)?.get())?;
        (!covenant.inputs.covenant.roster.is_empty()).then_some(covenant)
    }

    /// Adds the craftsmen of the covenant's roster whom the order lacks.
    pub fn enlist_roster(&mut self, order: &Focus) -> Result<Outcome, Refusal> {
        let Some(covenant) = self.covenant_with_roster() else { return Ok(Outcome::default()) };
        let roster = self.with_references(covenant).inputs.covenant.roster;
        self.command(order, &|document| document.enlist_roster(&roster)).map(Outcome::saying)
    }

    /// Begins an order for the covenant's craftsmen, unless the last one still has no goods.
    pub fn order_from_roster(&mut self) -> Result<Outcome, Refusal> {
        let last = self.subject_for(Page::Order).and_then(|id| self.get(id.get()).cloned());
        let unused = last.filter(|order| !order.loose && order.inputs.order.lines.is_empty());
        let id = unused.map(|order| order.id.clone()).unwrap_or_else(|| self.begin(Kind::Order));
        self.select(Role::Subject, &id);
        Ok(self.enlist_roster(&self.focus_on(Page::Order, &id))?.on(Page::Order))
    }

    /// Shows an order that this craftsman works on, and begins one if there is none.
    pub fn order_from(&mut self, craftsman: &Name) -> Result<Outcome, Refusal> {
        let own =
            self.users_of(craftsman.get()).filter(|it| it.kind == Kind::Order && it.is_active());
        let id = match own.max_by_key(|order| order.edited.get()) {
            Some(order) => order.id.clone(),
            None => {
                let id = self.begin(Kind::Order);
                self.adjust(id.get(), |order| order.maker = craftsman.clone());
                id
            }
        };
        self.switch_to(Page::Order, id.get())
    }

    /// The magi, and the laboratories without a magus, that the covenant does not count yet.
    pub fn newcomers(&self, covenant: &str) -> Vec<Arc<Entry>> {
        let Some(covenant) = self.get(covenant) else { return Vec::new() };
        let mut entries = self.listed(Kind::Magus);
        entries.retain(|magus| !covenant.refers_to(magus.id()));
        let comes_with_magus = |it: &Entry| entries.iter().any(|magus| magus.laboratory == it.id);
        let mut laboratories = self.listed(Kind::Laboratory);
        laboratories.retain(|it| !covenant.refers_to(it.id()) && !comes_with_magus(it));
        [entries, laboratories].concat()
    }

    /// Adds a laboratory, or a magus with the magus's laboratory. Adding a magus lowers the count
    /// of unnamed magi, so that nobody is counted twice.
    pub fn admit(&mut self, covenant: &Focus, id: &str) -> Result<Outcome, Refusal> {
        let entry = self.require(id)?;
        let name = self.name_of(&entry);
        let is_magus = entry.kind == Kind::Magus;
        let laboratory = if is_magus { &entry.laboratory } else { &entry.id };
        let message = self.command(covenant, &|Document { covenant, .. }| {
            let mut message = format!("{name} is counted in the covenant.");
            if is_magus && covenant.members.iter().all(|member| member.entry != entry.id) {
                covenant.members.push(Member { entry: entry.id.clone(), ..Member::default() })?;
                message = format!("{name} is counted in the covenant, with the laboratory.");
                if covenant.magi.get() > 0 {
                    covenant.magi = Int::clamped(covenant.magi.get() - 1);
                    message += &format!(" The count of other magi is now {}.", covenant.magi.get());
                }
            }
            if covenant.laboratories.iter().all(|row| row.entry != *laboratory) {
                covenant.laboratories.push(Lab { entry: laboratory.clone(), ..Lab::default() })?;
            }
            Ok(message)
        })?;
        Ok(Outcome::saying(message))
    }
}
