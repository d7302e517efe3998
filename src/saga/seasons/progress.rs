//! An item's and an order's progress, as the people's records give it.

use std::sync::Arc;

use crate::{
    input::{Key, List, Name},
    saga::{Entry, Kind, Saga},
    systems::{enchantment::rules::PastSeason, order::rules::Delivered},
};

/// Where a magus's season is kept.
pub(super) struct Place<'a> {
    pub magus: &'a Arc<Entry>,
    pub index: usize,
}

impl Place<'_> {
    pub fn key(&self) -> Key {
        self.magus.inputs.magus_seasons.keys()[self.index]
    }
}

impl Entry {
    /// The ids of the items and orders that the person's seasons were spent on, each as often.
    fn subjects(&self) -> impl Iterator<Item = &Name> {
        let for_orders = self.inputs.ledger.seasons.iter().filter(|season| season.is_for_order());
        let items = self.inputs.magus_seasons.iter().map(|season| &season.subject);
        for_orders.map(|season| &season.order_entry).chain(items)
    }
}

impl Saga {
    /// All whose records count. A person in the bin is among them, but not a version that waits.
    pub(super) fn recorders(&self, kind: Kind) -> impl Iterator<Item = &Arc<Entry>> {
        self.entries.iter().filter(move |it| it.kind == kind && it.version_of.get().is_empty())
    }

    /// The people who have spent a season on this item or order.
    pub(in crate::saga) fn workers_on<'a>(
        &'a self,
        subject: &'a Entry,
    ) -> impl Iterator<Item = &'a Arc<Entry>> {
        let kind = match subject.kind {
            Kind::Order => Some(Kind::Craftsman),
            _ => subject.enchanted.then_some(Kind::Magus),
        };
        let people = kind.into_iter().flat_map(|kind| self.recorders(kind));
        people.filter(|person| person.subjects().any(|id| *id == subject.id))
    }

    /// The items and orders that this person has spent a season on, each as often.
    pub(in crate::saga) fn worked_on_by<'a>(
        &'a self,
        person: &'a Entry,
    ) -> impl Iterator<Item = &'a Arc<Entry>> {
        person.subjects().filter_map(|id| self.get(id.get()))
    }

    /// In the order of their dates, after any that have none.
    pub(super) fn places_of_seasons_on(&self, item: &Entry) -> Vec<Place<'_>> {
        let mut places = Vec::new();
        for magus in self.recorders(Kind::Magus) {
            let seasons = magus.inputs.magus_seasons.iter().enumerate();
            let own = seasons.filter(|(_, season)| season.subject == item.id);
            places.extend(own.map(|(index, _)| Place { magus, index }));
        }
        if places.len() > 1 {
            let calendar = self.calendar();
            let date = |place: &Place| place.magus.inputs.magus_seasons[place.index].date.get();
            places.sort_by_cached_key(|place| date(place).map_or(0, |date| calendar.number(date)));
        }
        places
    }

    pub(in crate::saga) fn seasons_on(&self, item: &Entry) -> List<PastSeason, 2000> {
        let places = self.places_of_seasons_on(item).into_iter();
        List::clipped(places.map(|it| it.magus.inputs.magus_seasons[it.index].as_item_sees_it()))
    }

    /// In the order of their dates.
    pub(in crate::saga) fn deliveries_for(&self, order: &Entry) -> Vec<Delivered> {
        let calendar = self.calendar();
        let mut found = Vec::new();
        for person in self.recorders(Kind::Craftsman) {
            let ledger = &person.inputs.ledger;
            let seasons = ledger.seasons.iter().enumerate();
            for (index, season) in
                seasons.filter(|(_, it)| it.order_entry == order.id && it.is_for_order())
            {
                let (date, craftsman) = (ledger.date(index), Name::clipped(&self.name_of(person)));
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
