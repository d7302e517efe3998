//! An item's and an order's progress, as the people's records give it.

use std::sync::Arc;

use crate::{
    input::{Key, List, Name},
    saga::{Entry, Kind, Saga},
    systems::{enchantment::rules::PastSeason, order::rules::Delivered},
};

/// Where a magus's season is kept.
pub(super) struct SeasonRef<'a> {
    pub magus: &'a Arc<Entry>,
    pub index: usize,
}

impl SeasonRef<'_> {
    pub fn key(&self) -> Key {
        self.magus.inputs.magus_seasons.keys()[self.index]
    }
}

impl Entry {
    /// The id of the item or order that each of the person's seasons was spent on, with repeats.
    fn subjects(&self) -> impl Iterator<Item = &Name> {
        let for_orders = self.inputs.ledger.seasons.iter().filter(|season| season.is_for_order());
        let items = self.inputs.magus_seasons.iter().map(|season| &season.subject);
        for_orders.map(|season| &season.order_entry).chain(items)
    }
}

impl Saga {
    /// The people whose records count. That includes people in the bin, but not versions that wait
    /// for a choice.
    pub(super) fn people_on_record(&self, kind: Kind) -> impl Iterator<Item = &Arc<Entry>> {
        self.entries.iter().filter(move |it| it.kind == kind && it.version_of.get().is_empty())
    }

    /// The people who have spent a season on this item or order.
    pub(in crate::saga) fn workers_on<'a>(
        &'a self,
        subject: &'a Entry,
    ) -> impl Iterator<Item = &'a Arc<Entry>> {
        let kind = match subject.kind {
            Kind::Order => Some(Kind::Craftsman),
            Kind::Book => Some(Kind::Magus),
            _ => subject.enchanted.then_some(Kind::Magus),
        };
        let people = kind.into_iter().flat_map(|kind| self.people_on_record(kind));
        people.filter(|person| person.subjects().any(|id| *id == subject.id))
    }

    /// The item or order that each of the person's seasons was spent on, with repeats.
    pub(in crate::saga) fn worked_on_by<'a>(
        &'a self,
        person: &'a Entry,
    ) -> impl Iterator<Item = &'a Arc<Entry>> {
        person.subjects().filter_map(|id| self.get(id.get()))
    }

    /// The seasons spent on an item, sorted by date, with the undated ones first.
    pub(super) fn season_refs_on(&self, item: &Entry) -> Vec<SeasonRef<'_>> {
        let mut season_refs = Vec::new();
        for magus in self.people_on_record(Kind::Magus) {
            let seasons = magus.inputs.magus_seasons.iter().enumerate();
            let own = seasons.filter(|(_, season)| season.subject == item.id);
            season_refs.extend(own.map(|(index, _)| SeasonRef { magus, index }));
        }
        if season_refs.len() > 1 {
            let calendar = self.calendar();
            let date = |season_ref: &SeasonRef| {
                season_ref.magus.inputs.magus_seasons[season_ref.index].date.get()
            };
            season_refs.sort_by_cached_key(|season_ref| {
                date(season_ref).map_or(0, |date| calendar.number(date))
            });
        }
        season_refs
    }

    pub(in crate::saga) fn seasons_on(&self, item: &Entry) -> List<PastSeason, 2000> {
        let season_refs = self.season_refs_on(item).into_iter();
        List::clipped(
            season_refs.map(|it| it.magus.inputs.magus_seasons[it.index].as_item_sees_it()),
        )
    }

    /// The order's deliveries, sorted by date.
    pub(in crate::saga) fn deliveries_for(&self, order: &Entry) -> Vec<Delivered> {
        let calendar = self.calendar();
        let mut found = Vec::new();
        for person in self.people_on_record(Kind::Craftsman) {
            let ledger = &person.inputs.ledger;
            let seasons = ledger.seasons.iter().enumerate();
            for (index, season) in
                seasons.filter(|(_, it)| it.order_entry == order.id && it.is_for_order())
            {
                let date = ledger.date(index);
                let craftsman = Name::clipped(&self.name_of(person));
                for delivery in season.deliveries.iter().cloned() {
                    found.push(Delivered {
                        date: date.into(),
                        craftsman: craftsman.clone(),
                        delivery,
                    });
                }
            }
        }
        found.sort_by_cached_key(|it| it.date.get().map_or(0, |date| calendar.number(date)));
        found
    }
}
