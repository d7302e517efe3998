//! From entries to the document that a page works on.

use super::{
    Entry, Focus, Kind, Saga,
    entry::{goods_mut, makers_mut},
    kind::copy_present_figures,
};
use crate::{
    Document, Page,
    input::{Int, Name},
    systems::{
        core::Realm,
        crafts::rules::{CustomGoods, Maker},
        laboratory::rules::Characteristic,
    },
};

/// The rolls that need no craftsman are shared by all who have made none of their own.
const SHARED_ROLLS: &str = "rolls";

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Aura {
    pub rating: Int<0, 10>,
    pub realm: Realm,
}

pub(super) fn rolls_id(craftsman: &Name) -> String {
    match craftsman.get() {
        "" => SHARED_ROLLS.into(),
        id => format!("{id}.rolls"),
    }
}

impl Saga {
    pub fn gather(&self, focus: &Focus) -> Document {
        let mut document = Document { rulings: self.rulings().clone(), ..Document::default() };
        let subject = self.get(focus.subject.get());
        let companion = self.get(focus.companion.get());
        if let Some(subject) = subject {
            match subject.kind {
                Kind::Craftsman => self.gather_craftsman(subject, &focus.companion, &mut document),
                Kind::Magus => {
                    let item = companion.filter(|entry| entry.kind == Kind::Item);
                    self.gather_magus(subject, item.map(|it| &**it), &mut document);
                    if let Some(craftsman) = companion.filter(|it| it.kind == Kind::Craftsman) {
                        copy_present_figures(&craftsman.inputs, &mut document);
                    }
                    document.trial = subject.inputs.trial.clone();
                    if focus.page == Page::Vis {
                        document.stock = self.stock().clone();
                    }
                }
                Kind::Laboratory => {
                    if let Some(magus) = companion {
                        self.gather_magus(magus, None, &mut document);
                    }
                }
                Kind::Book => {
                    if let Some(author) = self.get(subject.magus.get()) {
                        self.gather_magus(author, None, &mut document);
                    }
                    document.magus_seasons.retain(|season| season.subject == subject.id);
                }
                Kind::Item => document.legendary = subject.legendary_design(),
                Kind::Order => {
                    if let Some(own) = self.get(subject.maker.get()) {
                        self.gather_craftsman(own, &own.trial_item, &mut document);
                    }
                    if let Some(conjurer) = companion {
                        document.magus = conjurer.inputs.magus.clone();
                    }
                }
                Kind::Settings => self.gather_saga_page(focus, &mut document),
                _ => {}
            }
            subject.kind.copy_inputs(&subject.inputs, &mut document);
            if subject.kind == Kind::Order {
                document.order.follow(self.deliveries_for(subject));
            }
            document.title = subject.inputs.title.clone();
        }
        if let Some(item) = companion.filter(|_| focus.page == Page::Rolls) {
            document.rolls.item = self.card_of(item);
            document.rolls.stress_check.throw.faces = std::mem::take(&mut document.rolls.item.dice);
        }
        self.fill_references(&mut document);
        self.gather_today(focus, &mut document);
        document
    }

    /// The season board corrects the seasons of the magus who was shown last.
    fn gather_saga_page(&self, focus: &Focus, document: &mut Document) {
        if let Some(magus) = self.get(focus.companion.get()) {
            document.magus_seasons = magus.inputs.magus_seasons.clone();
        }
        document.stock = self.stock().clone();
    }

    fn gather_craftsman(&self, craftsman: &Entry, item_on_screen: &Name, document: &mut Document) {
        Kind::Craftsman.copy_inputs(&craftsman.inputs, document);
        document.id = craftsman.id.clone();
        document.trial = craftsman.inputs.trial.clone();
        if let Some(rolls) = self.rolls_of(&craftsman.id) {
            Kind::Rolls.copy_inputs(&rolls.inputs, document);
        }
        for item in self.entries.iter().filter(|it| it.wondrous && it.maker == craftsman.id) {
            if item.id == *item_on_screen {
                document.wondrous = item.wondrous_design();
            } else if item.is_active() {
                _ = document.set_aside.push(item.wondrous_design());
            }
        }
    }

    pub(super) fn rolls_of(&self, craftsman: &Name) -> Option<&Entry> {
        self.get(&rolls_id(craftsman)).or_else(|| self.get(SHARED_ROLLS)).map(|rolls| &**rolls)
    }

    pub(super) fn gather_magus(
        &self,
        magus: &Entry,
        item: Option<&Entry>,
        document: &mut Document,
    ) {
        Kind::Magus.copy_inputs(&magus.inputs, document);
        if let Some(item) = item {
            document.enchantment = self.enchantment_of(item);
        }
        if let Some(laboratory) = self.get(magus.laboratory.get()) {
            Kind::Laboratory.copy_inputs(&laboratory.inputs, document);
        }
    }

    /// The entry with the values of those that it refers to.
    pub(super) fn with_references(&self, entry: &Entry) -> Entry {
        let mut entry = entry.clone();
        self.fill_references(&mut entry.inputs);
        entry
    }

    fn fill_references(&self, document: &mut Document) {
        for goods in goods_mut(document) {
            if let Some(entry) = self.get(goods.entry.get()) {
                *goods = entry.goods();
            }
        }
        for maker in makers_mut(document) {
            if let Some(craftsman) = self.get(maker.document.get()) {
                *maker = Maker { number: maker.number, ..self.maker_with_date(craftsman) };
            }
        }
        for row in document.covenant.laboratories.iter_mut() {
            if let Some(entry) = self.get(row.entry.get()) {
                let laboratory = &entry.inputs.enchantment.laboratory;
                row.owner = match laboratory.name.get() {
                    "" => Name::clipped(self.owner_of(entry).unwrap_or_default()),
                    _ => laboratory.name.clone(),
                };
                row.upkeep = Int::clamped(laboratory.value(Characteristic::Upkeep));
                row.usage = laboratory.usage;
            }
        }
        self.fill_client(&mut document.longevity.client);
        for member in document.covenant.members.iter_mut() {
            member.name = Name::clipped(&self.name_by_id(member.entry.get()));
        }
    }

    /// A craftsman's figures, as an order or a roster uses them.
    pub fn maker(&self, craftsman: &Entry) -> Maker {
        let mut document = Document { id: craftsman.id.clone(), ..Document::default() };
        copy_present_figures(&craftsman.inputs, &mut document);
        if let Some(entry) = self.get(document.goods.custom.entry.get()) {
            document.goods.custom = entry.goods();
        }
        document.maker()
    }

    /// A craftsman's figures, with the date of the first free season.
    pub(super) fn maker_with_date(&self, craftsman: &Entry) -> Maker {
        let recorded = craftsman.inputs.ledger.free_from(self.calendar());
        let free_from = recorded.map_or_else(|| craftsman.free_from.clone(), Into::into);
        Maker { free_from, ..self.maker(craftsman) }
    }

    pub fn own_goods(&self) -> Vec<CustomGoods> {
        self.listed(Kind::Goods).iter().map(|entry| entry.goods()).collect()
    }

    /// The aura of a new laboratory: the saga's own, or else the one that all other laboratories
    /// share.
    pub(super) fn usual_aura(&self) -> Aura {
        let aura_of = |entry: &Entry| {
            let laboratory = &entry.inputs.enchantment.laboratory;
            Aura { rating: laboratory.aura, realm: laboratory.aura_realm }
        };
        let own = aura_of(self.settings());
        let auras = self.active(Kind::Laboratory).map(|laboratory| aura_of(laboratory));
        let mut auras = auras.filter(|aura| aura.rating.get() > 0);
        let shared = auras.next().filter(|&first| auras.all(|other| other == first));
        shared.filter(|_| own.rating.get() == 0).unwrap_or(own)
    }
}

impl Entry {
    pub(super) fn goods(&self) -> CustomGoods {
        CustomGoods { entry: self.id.clone(), ..self.inputs.goods.custom.clone() }
    }
}
