//! A whole document, as earlier releases saved it and as presets hold it, taken apart into entries.
//!
//! The ids come from the document's own, so the same document always gives the same entries.

use super::{Entry, Kind, Saga, entry::goods_mut, gathering::rolls_id, selection::Role};
use crate::{
    Document, Page,
    input::{Name, Part, fingerprint},
    systems::{
        covenant::rules::Lab,
        crafts::rules::{CustomGoods, Item, Maker},
        enchantment::rules::Laboratory,
        seasons::rules::MagusSeason,
    },
};

/// Whether the craftsman that a maker was copied from still has just these figures.
pub type MatchesOriginal<'a> = &'a dyn Fn(&Maker) -> bool;

struct Splitter<'a> {
    saga: Saga,
    document: Document,
    id: &'a str,
    page: Page,
    /// An example's entries must share no id with anything else.
    is_example: bool,
}

impl Saga {
    /// Splits a document from a link, a file or an earlier release's storage, which opens on
    /// `page`.
    pub fn of_document(
        document: &Document,
        page: Page,
        id: &str,
        matches: MatchesOriginal,
    ) -> Self {
        let mut saga = Splitter::new(document, page, id, false).split(matches);
        for entry in saga.entries.clone() {
            // The fingerprint serves as the writer, so only a changed document has another
            // revision.
            let revision = format!("{}:1", (&*entry as &dyn Part).fingerprint());
            saga.adjust(entry.id(), |entry| {
                entry.revision = Name::clipped(&revision);
                entry.edited = document.edited.clone();
                entry.loose = false;
            });
        }
        if let Some(subject) = saga.subject_for(page) {
            saga.adjust(subject.get(), |it| it.origin = Name::clipped(&document.fingerprint()));
        }
        saga
    }

    pub(super) fn of_example(document: &Document, page: Page, id: &Name) -> Self {
        Splitter::new(document, page, id.get(), true).split(&|_| false)
    }

    /// The id of the document with this fingerprint, if its entries are here.
    pub fn id_of_document(&self, fingerprint: &str) -> Option<&str> {
        let ids =
            self.entries.iter().filter(|entry| !entry.loose).map(|entry| {
                (entry.id().split('.').next().unwrap_or_default(), entry.origin.get())
            });
        // Version 2 ended the id of a document that came without one with its fingerprint.
        let mut found =
            ids.filter(|(id, origin)| *origin == fingerprint || id.ends_with(fingerprint));
        found.next().map(|(id, _)| id)
    }
}

impl<'a> Splitter<'a> {
    fn new(document: &Document, page: Page, id: &'a str, is_example: bool) -> Self {
        let mut document = document.clone();
        document.identify();
        Self { saga: Saga::with_rulings(&document.rulings), document, id, page, is_example }
    }

    fn split(mut self, matches: MatchesOriginal) -> Saga {
        let whole = self.document.clone();
        self.split_saved_book();
        self.split_goods();
        self.split_makers(matches);
        self.split_laboratories();
        let craftsman = self.split_craftsman();
        let magus = self.split_magus(&craftsman);
        self.split_sheets(&craftsman, &magus);
        self.split_tracked_items(&whole);
        self.give_trial(&craftsman, &magus);
        self.give_title();
        self.saga
    }

    fn blank(&self, kind: Kind, suffix: &str) -> Entry {
        Entry::blank(kind, &format!("{}{suffix}", self.id))
    }

    /// A new entry with the document's inputs that its kind owns.
    fn part(&self, kind: Kind, suffix: &str) -> Entry {
        let mut entry = self.blank(kind, suffix);
        kind.copy_inputs(&self.document, &mut entry.inputs);
        entry
    }

    fn add(&mut self, entry: Entry, role: Role) -> Name {
        let id = entry.id.clone();
        self.saga.insert(entry.into());
        self.saga.select(role, &id);
        id
    }

    /// The id of something that is the same thing in every document that has it.
    fn shared_id(&self, prefix: &str, contents: &str) -> String {
        let owner = if self.is_example { self.id } else { "" };
        format!("{prefix}-{}", fingerprint(&format!("{owner}{contents}")))
    }

    fn extract_goods(&mut self, goods: &mut CustomGoods) {
        goods.entry = Name::default();
        if goods.are_players_own() {
            let id = self.shared_id("goods", &(&*goods as &dyn Part).to_json());
            let mut entry = Entry::blank(Kind::Goods, &id);
            entry.inputs.goods.custom = std::mem::take(goods);
            goods.entry = entry.id.clone();
            self.saga.insert(entry.into());
        }
    }

    fn split_saved_book(&mut self) {
        if self.page == Page::SavedBook {
            self.add(self.part(Kind::Book, ".b"), Role::Subject);
            self.document.book = Default::default();
        }
    }

    fn split_goods(&mut self) {
        let mut document = std::mem::take(&mut self.document);
        for goods in goods_mut(&mut document) {
            self.extract_goods(goods);
        }
        for goods in document.own_goods.iter_mut() {
            self.extract_goods(goods);
        }
        if self.page == Page::Goods {
            self.saga.select(Role::Subject, &document.goods.custom.entry);
        }
        self.document = document;
    }

    fn split_makers(&mut self, matches: MatchesOriginal) {
        let mut document = std::mem::take(&mut self.document);
        let roster = document.covenant.roster.iter_mut().map(|artisan| &mut artisan.maker);
        self.split_list_of_makers(roster.collect(), matches);
        self.split_list_of_makers(document.order.makers.iter_mut().collect(), matches);
        self.document = document;
    }

    /// A copy that matches its original becomes a reference. Any other copy is a separate person.
    fn split_list_of_makers(&mut self, makers: Vec<&mut Maker>, matches: MatchesOriginal) {
        let mut earlier = Vec::new();
        for maker in makers {
            let Some(mut inputs) = Document::of_maker(maker) else {
                maker.document = Name::default();
                continue;
            };
            // The JSON goes into the ids, which must be the same in every release.
            let figures = (&inputs as &dyn Part).to_json();
            let original = maker.document.clone();
            // Two rows with the same figures are two people.
            let twins = earlier.iter().filter(|other| **other == inputs).count();
            if original.get().is_empty() {
                earlier.push(inputs.clone());
            }
            self.extract_goods(&mut inputs.goods.custom);
            let mut entry = Entry { inputs, ..Entry::default() };
            let id = if original.get().is_empty() {
                format!("{}.{}-{twins}", self.id, fingerprint(&figures))
            } else if matches(maker) {
                entry.partial = true;
                original.get().into()
            } else {
                entry.copy_of = original.clone();
                self.shared_id("copy", &format!("{}{figures}", original.get()))
            };
            entry.id = Name::clipped(&id);
            maker.document = entry.id.clone();
            *maker = maker.reference();
            self.saga.insert(entry.into());
        }
    }

    fn split_laboratories(&mut self) {
        let mut rows = std::mem::take(&mut self.document.covenant.laboratories);
        for (index, row) in rows.iter_mut().enumerate() {
            let mut entry = self.blank(Kind::Laboratory, &format!(".l{index}"));
            let Lab { owner: name, upkeep, usage, .. } = row.clone();
            entry.inputs.enchantment.laboratory =
                Laboratory { name, upkeep, usage, ..Laboratory::default() };
            *row = Lab { entry: entry.id.clone(), ..Lab::default() };
            self.saga.insert(entry.into());
        }
        self.document.covenant.laboratories = rows;
        let mut members = std::mem::take(&mut self.document.covenant.members);
        for (index, member) in members.iter_mut().enumerate() {
            let mut entry = self.blank(Kind::Magus, &format!(".m{index}"));
            entry.inputs.magus.name = std::mem::take(&mut member.name);
            member.entry = entry.id.clone();
            self.saga.insert(entry.into());
        }
        self.document.covenant.members = members;
    }

    /// Returns the craftsman's id, which is blank if the document has none.
    fn split_craftsman(&mut self) -> Name {
        let craftsman = self.part(Kind::Craftsman, "");
        let mut rolls = Entry::blank(Kind::Rolls, &rolls_id(&craftsman.id));
        Kind::Rolls.copy_inputs(&self.document, &mut rolls.inputs);
        let designs = self.document.wondrous_items().filter(|it| !(*it as &dyn Part).is_blank());
        let designs: Vec<_> = designs.cloned().collect();
        let is_needed = Kind::shown_on(self.page) == Kind::Craftsman || !designs.is_empty();
        if craftsman.is_blank() && rolls.is_blank() && !is_needed {
            return Name::default();
        }
        let id = self.add(craftsman, Role::Subject);
        if !rolls.is_blank() {
            self.saga.insert(Entry { maker: id.clone(), ..rolls }.into());
        }
        for (index, design) in designs.iter().enumerate().rev() {
            let mut item = self.blank(Kind::Item, &format!(".w{}", design.number.get()));
            if design.number.get() == 0 || self.saga.get(item.id()).is_some() {
                item = self.blank(Kind::Item, &format!(".u{index}"));
            }
            item.maker = id.clone();
            item.set_wondrous_design(design);
            self.add(item, Role::Wondrous);
        }
        id
    }

    /// Returns the magus's id, which is blank if the document has none.
    fn split_magus(&mut self, craftsman: &Name) -> Name {
        let mut item = self.blank(Kind::Item, ".e");
        self.give_seasons_to_magus(&item.id);
        self.document.longevity.client.entry = Name::default();
        let mut magus = self.part(Kind::Magus, ".m");
        let laboratory = self.part(Kind::Laboratory, ".l");
        item.set_enchantment(&self.document.enchantment);
        item.inputs.rolls.item = self.document.enchantment.device.made.clone();
        item.magus = magus.id.clone();
        if self.page == Page::Laboratory && magus.is_blank() && item.is_blank() {
            self.add(laboratory, Role::Subject);
            return Name::default();
        }
        let is_shown = matches!(Kind::shown_on(self.page), Kind::Magus | Kind::Laboratory);
        if !is_shown && [&magus, &laboratory, &item].iter().all(|entry| entry.is_blank()) {
            return Name::default();
        }
        if !(&self.document.craft_magic as &dyn Part).is_blank() {
            magus.maker = craftsman.clone();
        }
        magus.laboratory = self.add(laboratory, Role::Subject);
        if !item.is_blank() {
            self.add(item, Role::Enchanted);
        }
        self.add(magus, Role::Subject)
    }

    /// A season that an earlier release only ticked off becomes a season without a date.
    fn give_seasons_to_magus(&mut self, item: &Name) {
        let document = &mut self.document;
        let name = Name::clipped(document.enchantment.device.display_name());
        for season in document.take_implied_seasons().iter() {
            let is_other = |own: &MagusSeason| own.date.get().is_none() || own.date != season.date;
            document.magus_seasons.retain(is_other);
            _ = document.magus_seasons.push(MagusSeason::on_item(season.clone(), item, &name));
        }
    }

    fn split_sheets(&mut self, craftsman: &Name, magus: &Name) {
        let mut legendary = self.blank(Kind::Item, ".s");
        legendary.set_legendary_design(&self.document.legendary);
        let mut order = self.part(Kind::Order, ".o");
        order.inputs.order.settle_history();
        order.maker = craftsman.clone();
        order.magus = magus.clone();
        let sheets = [
            legendary,
            order,
            self.part(Kind::Covenant, ".c"),
            self.part(Kind::Verditius, ".v"),
            self.part(Kind::TimePeriod, ".t"),
            self.part(Kind::HouseRules, ".h"),
        ];
        for sheet in sheets {
            if !sheet.is_blank() || sheet.kind == Kind::shown_on(self.page) {
                self.add(sheet, Role::Subject);
            }
        }
    }

    /// A tracked card that still matches an item's design joins that item. Any other card becomes a
    /// separate item.
    fn split_tracked_items(&mut self, whole: &Document) {
        let dice = whole.rolls.stress_check.throw.faces.clone();
        let in_use = Item { dice, ..whole.rolls.item.clone() };
        let mut designed: Vec<_> =
            self.saga.entries.iter().filter(|entry| entry.kind == Kind::Item).cloned().collect();
        for (index, tracked) in [&in_use].into_iter().chain(whole.rolls.kept.iter()).enumerate() {
            if index == 0 && (tracked as &dyn Part).is_blank() {
                continue;
            }
            let card = Item { card: Name::default(), ..tracked.clone() };
            let is_match = |item: &Entry| {
                let design = Item { designed: false, ..self.saga.card_of(item) };
                !tracked.card.get().is_empty() && design.with_wear_of(&card) == card
            };
            let mut item = self.blank(Kind::Item, &format!(".i{index}"));
            item.inputs.rolls.item = card.clone();
            if let Some(found) = designed.iter().position(|item| is_match(item)) {
                item = Entry::clone(&designed.remove(found));
                item.inputs.rolls.item = item.card().clone().with_wear_of(&card);
            }
            let id = item.id.clone();
            self.saga.insert(item.into());
            if index == 0 {
                self.saga.select(Role::Tracked, &id);
            }
        }
    }

    fn give_trial(&mut self, craftsman: &Name, magus: &Name) {
        let is_of_magus = self.document.trial.before.iter().any(|was| {
            ["magus.", "enchantment."].iter().any(|start| was.field.get().starts_with(start))
        });
        let focus = if is_of_magus {
            self.saga.focus_on(Page::Enchantment, magus)
        } else {
            self.saga.focus_on(Page::Wondrous, craftsman)
        };
        let document = &self.document;
        self.saga
            .adjust(focus.subject.get(), |person| person.keep_trial(document, &focus.companion));
        for id in [craftsman, magus] {
            self.saga.adjust(id.get(), |it| it.inputs.trial.is_suspended = it.inputs.has_trial());
        }
    }

    /// The title of an enchantment goes to the item, which is what it described.
    fn give_title(&mut self) {
        let page = if self.is_example { self.page } else { self.document.home_page() };
        let subject = self.saga.subject_for(page).or_else(|| self.saga.subject_for(self.page));
        let focus = self.saga.focus_on(page, &subject.unwrap_or_default());
        let is_of_item = matches!(page, Page::Enchantment | Page::Wondrous);
        let id = if is_of_item && !focus.companion.get().is_empty() {
            focus.companion
        } else {
            focus.subject
        };
        let title = &self.document.title;
        let is_example = self.is_example;
        self.saga.adjust(id.get(), |entry| {
            let has_name = match entry.kind {
                Kind::Craftsman => !entry.inputs.craftsman.name.get().is_empty(),
                _ => !entry.own_name().is_empty(),
            };
            if entry.own_name() != title.get() && !(is_example && has_name) {
                entry.inputs.title = title.clone();
            }
        });
    }
}
