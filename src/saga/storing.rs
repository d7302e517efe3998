//! From an edited document back to the entries that own its parts.

use std::cell::Cell;

use super::{
    Entry, Focus, Kind, SETTINGS, Saga,
    entry::{goods_mut, makers, makers_mut},
    gathering::rolls_id,
};
use crate::{
    Document, Page,
    input::{Name, Refusal},
    systems::{
        Rulings,
        core::Date,
        covenant::rules::{Lab, Member},
        crafts::rules::{CustomGoods, Maker},
        laboratory::rules::Characteristic,
    },
};

pub type Edit<'a> = &'a dyn Fn(&mut Document) -> Result<(), Refusal>;

impl Saga {
    /// Makes an edit on a page. After a refusal the saga may be half changed, so callers work on a copy.
    pub fn edit(&mut self, focus: &Focus, edit: Edit) -> Result<(), Refusal> {
        let before = self.gather(focus);
        let mut after = before.clone();
        edit(&mut after)?;
        after.follow_through(&before);
        if after.rulings != before.rulings {
            self.adopt_rulings(&after.rulings)?;
        }
        self.store(focus, &before, after)
    }

    /// Like `edit`, for an edit that returns a value.
    pub fn command<T: Default>(
        &mut self,
        focus: &Focus,
        edit: &dyn Fn(&mut Document) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let result = Cell::new(T::default());
        self.edit(focus, &|document| {
            result.set(edit(document)?);
            Ok(())
        })?;
        Ok(result.take())
    }

    pub(super) fn edit_craftsman(&mut self, id: &Name, edit: Edit) -> Result<(), Refusal> {
        self.edit(&self.focus_on(Page::Workshop, id), edit)
    }

    /// Every ledger is replayed under the new rulings, and its craftsman follows it.
    pub fn adopt_rulings(&mut self, rulings: &Rulings) -> Result<(), Refusal> {
        if rulings == self.rulings() {
            return Ok(());
        }
        for craftsman in self.entries.clone() {
            if !craftsman.inputs.ledger.seasons.is_empty() && craftsman.is_active() {
                let focus = self.focus_on(Page::Workshop, &craftsman.id);
                let before = self.gather(&focus);
                let mut after = Document { rulings: rulings.clone(), ..before.clone() };
                after.follow_through(&before);
                self.store(&focus, &before, after)?;
            }
        }
        self.update(SETTINGS, |settings| settings.inputs.rulings = rulings.clone());
        Ok(())
    }

    fn store(
        &mut self,
        focus: &Focus,
        before: &Document,
        mut after: Document,
    ) -> Result<(), Refusal> {
        let subject = self.require(focus.subject.get())?;
        if subject.kind == Kind::Goods {
            after.goods.custom.entry = Name::default();
        } else {
            self.store_goods(&mut after);
        }
        if !after.id.get().is_empty() {
            self.store_craftsman(focus, before, &after);
        }
        after.order.follow(Vec::new());
        self.store_makers(before, &mut after)?;
        self.store_laboratories(before, &mut after);
        self.store_client(before, &mut after)?;
        match (subject.kind, focus.page) {
            (Kind::Magus, _) => self.store_magus(focus, before, &after)?,
            (Kind::Item, _) => self.store_legendary(subject.id(), &after.legendary),
            (Kind::Order, _) if after.magus != before.magus => self.store_conjurer(focus, &after),
            (Kind::Settings, _) => self.store_saga_page(focus, before, &after),
            (_, Page::Rolls) => self.store_tracked(focus.companion.get(), before, &after)?,
            _ => {}
        }
        self.update(subject.id(), |entry| {
            // A craftsman is stored already, and renaming an item may have changed the ledger
            // since.
            if entry.kind != Kind::Craftsman {
                entry.kind.copy_inputs(&after, &mut entry.inputs);
            }
            if after.title != before.title {
                entry.inputs.title = after.title.clone();
            }
        });
        // To the player a laboratory is a part of its magus, so they are saved together.
        if subject.kind == Kind::Laboratory && !self.require(subject.id())?.loose {
            self.keep(focus.companion.get());
        }
        Ok(())
    }

    fn store_craftsman(&mut self, focus: &Focus, before: &Document, after: &Document) {
        let item_on_screen = self.store_wondrous_items(before, after);
        self.update(after.id.get(), |craftsman| {
            let stored = craftsman.inputs.ledger.clone();
            Kind::Craftsman.copy_inputs(after, &mut craftsman.inputs);
            // The page shows an undated ledger at the saga's date, which must not be stored as its own.
            let ledger = &mut craftsman.inputs.ledger;
            if ledger.seasons.is_empty() && ledger.date(0) != before.ledger.date(0) {
                ledger.is_dated = ledger.date(0) == Date::USUAL_START;
            } else if ledger.seasons.is_empty() && stored.is_undated() {
                ledger.year = stored.year;
                ledger.first_season = stored.first_season;
            }
            craftsman.keep_trial(after, &item_on_screen);
        });
        let rolls = |document: &Document| {
            let mut inputs = Document::default();
            Kind::Rolls.copy_inputs(document, &mut inputs);
            inputs
        };
        let inputs = rolls(after);
        if inputs == rolls(before) {
            return;
        }
        let has_own = self.get(&rolls_id(&after.id)).is_some();
        let is_own = has_own || focus.page == Page::Rolls && after.rolls.kind.reads_craftsman();
        let maker = if is_own { after.id.clone() } else { Name::default() };
        let id = rolls_id(&maker);
        let old =
            self.get(&id).map_or_else(|| Entry::blank(Kind::Rolls, &id), |it| Entry::clone(it));
        self.put(Entry { maker, inputs, ..old });
    }

    fn store_magus(
        &mut self,
        focus: &Focus,
        before: &Document,
        after: &Document,
    ) -> Result<(), Refusal> {
        if focus.page == Page::Enchantment {
            self.store_enchantment(focus.companion.get(), &before.enchantment, &after.enchantment)?;
        }
        if after.stock != before.stock {
            self.update_stock(|stock| *stock = after.stock.clone());
        }
        let mut laboratory = self.require(focus.subject.get())?.laboratory.clone();
        // Only a file that was written by hand, or damaged, has a magus without a laboratory.
        if self.get(laboratory.get()).is_none() {
            laboratory = self.begin(Kind::Laboratory);
        }
        let earlier = self.require(laboratory.get())?;
        self.update(laboratory.get(), |it| Kind::Laboratory.copy_inputs(after, &mut it.inputs));
        // To the player the laboratory's figures on this page are the magus's.
        if self.get(laboratory.get()) != Some(&earlier) {
            self.keep(focus.subject.get());
        }
        self.update(focus.subject.get(), |magus| {
            magus.laboratory = laboratory;
            let item = Some(&focus.companion).filter(|_| focus.page == Page::Enchantment);
            magus.keep_trial(after, &item.cloned().unwrap_or_default());
        });
        Ok(())
    }

    fn store_saga_page(&mut self, focus: &Focus, before: &Document, after: &Document) {
        if after.stock != before.stock {
            self.update_stock(|stock| *stock = after.stock.clone());
        }
        let usual = &after.enchantment.laboratory;
        if usual.aura != before.enchantment.laboratory.aura {
            self.give_aura_where_none(usual.aura, usual.aura_realm);
        }
        if after.magus_seasons != before.magus_seasons {
            let seasons = after.magus_seasons.clone();
            self.update(focus.companion.get(), |magus| magus.inputs.magus_seasons = seasons);
        }
    }

    fn store_conjurer(&mut self, focus: &Focus, after: &Document) {
        let mut id = focus.companion.clone();
        if self.get(id.get()).is_none() {
            id = self.begin(Kind::Magus);
        }
        self.update(id.get(), |magus| magus.inputs.magus = after.magus.clone());
        self.update(focus.subject.get(), |order| order.magus = id);
    }

    /// The player's own goods become entries, and only their ids stay in the document.
    fn store_goods(&mut self, document: &mut Document) {
        // Two lines may have the same goods, and the one that was not edited must not undo the other.
        let mut edited = Vec::new();
        for goods in goods_mut(document).filter(|goods| goods.are_players_own()) {
            let id = match self.get(goods.entry.get()) {
                Some(entry) if entry.goods() == *goods => entry.id.clone(),
                known => {
                    let id =
                        known.map(|it| it.id.clone()).unwrap_or_else(|| self.begin(Kind::Goods));
                    edited.push((
                        id.clone(),
                        CustomGoods { entry: Name::default(), ..goods.clone() },
                    ));
                    id
                }
            };
            *goods = CustomGoods { entry: id, ..CustomGoods::default() };
        }
        for goods in document.own_goods.iter() {
            if self.active(Kind::Goods).all(|own| own.inputs.goods.custom != *goods) {
                edited.push((self.begin(Kind::Goods), goods.clone()));
            }
        }
        for (id, goods) in edited {
            self.update(id.get(), |entry| entry.inputs.goods.custom = goods);
        }
    }

    /// A maker who is typed in becomes an entry, and an edit to a row is an edit to that craftsman.
    fn store_makers(&mut self, before: &Document, after: &mut Document) -> Result<(), Refusal> {
        for maker in makers_mut(after) {
            if self.get(maker.document.get()).is_none() {
                let Some(inputs) = Document::of_maker(maker) else { continue };
                maker.document = self.new_id();
                let blank = Entry::blank(Kind::Craftsman, maker.document.get());
                self.put(Entry { inputs, draft: true, ..blank });
            }
            let earlier = makers(before).find(|earlier| earlier.document == maker.document);
            if earlier.is_some_and(|earlier| earlier.craftsman != maker.craftsman) {
                self.edit_craftsman(&maker.document, &|document| {
                    document.rename_craftsman(maker.craftsman.name.clone());
                    document.craftsman = maker.craftsman.clone();
                    Ok(())
                })?;
            }
            *maker = maker.reference();
        }
        Ok(())
    }

    fn store_laboratories(&mut self, before: &Document, after: &mut Document) {
        for row in after.covenant.laboratories.iter_mut() {
            let mut earlier = before.covenant.laboratories.iter().find(|it| it.entry == row.entry);
            let blank = Lab::default();
            if self.get(row.entry.get()).is_none() {
                row.entry = self.begin(Kind::Laboratory);
                earlier = Some(&blank);
            }
            if let Some(earlier) = earlier.filter(|&earlier| earlier != row) {
                self.update(row.entry.get(), |entry| {
                    let laboratory = &mut entry.inputs.enchantment.laboratory;
                    // The row shows the name of its magus where the laboratory has none.
                    if row.owner != earlier.owner {
                        laboratory.name = row.owner.clone();
                    }
                    // The row shows the whole Upkeep, of which the Virtues may give a part.
                    laboratory.add_to_typed(
                        Characteristic::Upkeep,
                        row.upkeep.get() - earlier.upkeep.get(),
                    );
                    laboratory.usage = row.usage;
                });
            }
            *row = Lab { entry: row.entry.clone(), ..Lab::default() };
        }
        for member in after.covenant.members.iter_mut() {
            *member = Member { entry: member.entry.clone(), ..Member::default() };
        }
    }
}

impl Entry {
    /// A trial remembers the earlier values of one item's fields, so it stays with that item.
    pub(super) fn keep_trial(&mut self, document: &Document, item_on_screen: &Name) {
        if !document.trial.is_open() {
            self.trial_item = Name::default();
        } else if !self.inputs.trial.is_open() {
            self.trial_item = item_on_screen.clone();
        }
        self.inputs.trial = document.trial.clone();
    }
}

impl Maker {
    pub(super) fn reference(&self) -> Self {
        Self { document: self.document.clone(), number: self.number, ..Self::default() }
    }
}

impl Document {
    /// Returns `None` for a hand-written maker whom a craftsman's page cannot represent, such as
    /// one with exertion dice. That maker stays in the row.
    pub(super) fn of_maker(maker: &Maker) -> Option<Self> {
        let Maker { craftsman, workshop, situation, goods, .. } = maker.clone();
        let document = Self { craftsman, workshop, situation, goods, ..Self::default() };
        let same =
            Maker { document: maker.document.clone(), number: maker.number, ..document.maker() };
        (same == *maker).then_some(document)
    }
}
