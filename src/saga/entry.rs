//! One person or thing, as it is saved and shared.

use super::Kind;
use crate::{
    Document, Page,
    input::{Name, Part, record},
    systems::{
        core::SavedDate,
        crafts::rules::{CustomGoods, Item, Maker},
    },
};

record! {
    pub struct Entry {
        pub id: Name,
        pub kind: Kind,
        /// The count of edits by each writer. It is blank for an example that nobody has edited.
        pub revision: Name,
        /// The time of the last change, in ISO 8601 and UTC.
        pub edited: Name,
        /// The craftsman who made an item, heads an order's makers, made the rolls, or is compared with
        /// a magus's craft magic.
        pub maker: Name,
        /// The magus who enchants an item, writes a book, or would conjure an order.
        pub magus: Name,
        /// Where a magus works.
        pub laboratory: Name,
        /// Whether an item has a wondrous design. An item with no design of any kind is ordinary
        /// goods.
        pub wondrous: bool,
        pub legendary: bool,
        pub enchanted: bool,
        /// The item that a person's open trial was made for.
        pub trial_item: Name,
        /// Whether the entry began as a blank page, and so stays out of the list until it has a
        /// name.
        pub draft: bool,
        /// Whether the entry is in the bin, where it still serves the entries that refer to it.
        pub deleted: bool,
        /// Whether a person arrived with only the present figures, and no seasons.
        pub partial: bool,
        /// Where the seasons of a partial craftsman end.
        pub free_from: SavedDate,
        /// The entry of which this is another version, until the player chooses between them.
        pub version_of: Name,
        /// The person of whom this entry may be a duplicate, until the player decides.
        pub copy_of: Name,
        /// The fingerprint of the earlier release's document that the entry came from.
        pub origin: Name,
        /// Whether the saga came from somebody's link or file. Only the settings use this field.
        pub visiting: bool,
        /// Whether the entry is on screen only, like an unedited example or link. This is never
        /// stored.
        pub loose: bool,
        /// The inputs that the entry's kind owns, each at its usual path. Other entries appear only
        /// as ids.
        pub inputs: Document,
    }
}

/// Ids go into storage keys and addresses as they are.
pub fn is_valid_id(id: &str) -> bool {
    !id.is_empty() && id.chars().all(|it| it.is_ascii_alphanumeric() || ".-".contains(it))
}

impl Entry {
    pub(super) fn blank(kind: Kind, id: &str) -> Self {
        Self { id: Name::clipped(id), kind, ..Self::default() }
    }

    pub(crate) fn id(&self) -> &str {
        self.id.get()
    }

    /// Whether the entry is neither in the bin nor waiting for a choice of version.
    pub(crate) fn is_active(&self) -> bool {
        !self.deleted && self.version_of.get().is_empty()
    }

    /// Whether the entry came from a link, and has not been saved.
    pub(crate) fn is_from_link(&self) -> bool {
        self.loose && !self.revision.get().is_empty()
    }

    pub(super) fn is_blank(&self) -> bool {
        (&self.inputs as &dyn Part).is_blank()
    }

    pub(crate) fn is_blank_settings(&self) -> bool {
        self.kind == Kind::Settings && self.is_blank()
    }

    pub(crate) fn is_person_or_thing(&self) -> bool {
        !matches!(self.kind, Kind::Settings | Kind::Rolls | Kind::Stock)
    }

    pub(crate) fn is_person(&self) -> bool {
        matches!(self.kind, Kind::Craftsman | Kind::Magus)
    }

    pub(crate) fn season_count(&self) -> usize {
        self.inputs.ledger.seasons.len() + self.inputs.magus_seasons.len()
    }

    pub(super) fn has_seasons(&self) -> bool {
        self.season_count() > 0
    }

    /// A laboratory without a name of its own goes unmentioned beside its magus.
    pub(crate) fn is_worth_naming(&self) -> bool {
        self.is_person_or_thing()
            && (self.kind != Kind::Laboratory || !self.given_name().is_empty())
    }

    /// An item's name, owner and damage, which all its designs share.
    pub(super) fn card(&self) -> &Item {
        &self.inputs.rolls.item
    }

    pub(crate) fn page(&self) -> Page {
        match self.kind {
            Kind::Item if self.enchanted => Page::Enchantment,
            Kind::Item if self.wondrous => Page::Wondrous,
            Kind::Item if self.legendary => Page::Legendary,
            kind => kind.page(),
        }
    }

    /// The ids of the entries that this entry's figures depend on.
    pub(crate) fn references(&self) -> Vec<&str> {
        let Document { covenant, order, .. } = &self.inputs;
        let mut ids =
            vec![&self.maker, &self.magus, &self.laboratory, &self.inputs.longevity.client.entry];
        ids.extend(makers(&self.inputs).map(|maker| &maker.document));
        ids.extend(covenant.laboratories.iter().map(|row| &row.entry));
        ids.extend(covenant.members.iter().map(|member| &member.entry));
        ids.extend(order.lines.iter().map(|line| &line.goods.custom.entry));
        ids.extend([&self.inputs.goods.custom.entry, &self.inputs.craft_magic.goods.custom.entry]);
        ids.into_iter().map(Name::get).filter(|id| !id.is_empty()).collect()
    }

    pub(super) fn refers_to(&self, id: &str) -> bool {
        self.references().contains(&id)
    }

    /// Replaces each reference to the person `from` with one to the person `to`.
    pub(super) fn redirect(&mut self, from: &Name, to: &Name) {
        let redirect = |id: &mut Name| {
            if id == from {
                id.clone_from(to);
            }
        };
        redirect(&mut self.maker);
        redirect(&mut self.magus);
        redirect(&mut self.inputs.longevity.client.entry);
        for maker in makers_mut(&mut self.inputs) {
            redirect(&mut maker.document);
        }
        for member in self.inputs.covenant.members.iter_mut() {
            redirect(&mut member.entry);
        }
    }

    /// Whether the two entries give the same figures. If either is partial, only the present
    /// figures are compared.
    pub(crate) fn says_the_same_as(&self, other: &Self) -> bool {
        if self.partial || other.partial {
            return self.kind == other.kind
                && self.inputs.maker() == other.inputs.maker()
                && self.inputs.magus == other.inputs.magus;
        }
        let links = |entry: &Self| [&entry.maker, &entry.magus, &entry.laboratory].map(Name::clone);
        let designs = |entry: &Self| [entry.wondrous, entry.legendary, entry.enchanted];
        self.kind == other.kind
            && links(self) == links(other)
            && designs(self) == designs(other)
            && self.inputs == other.inputs
    }
}

/// The makers of the document's roster and of its order.
pub(super) fn makers(document: &Document) -> impl Iterator<Item = &Maker> {
    let roster = document.covenant.roster.iter().map(|artisan| &artisan.maker);
    roster.chain(document.order.makers.iter())
}

pub(super) fn makers_mut(document: &mut Document) -> impl Iterator<Item = &mut Maker> {
    let roster = document.covenant.roster.iter_mut().map(|artisan| &mut artisan.maker);
    roster.chain(document.order.makers.iter_mut())
}

/// The goods that are still to be made. A recorded season keeps its goods as they were.
pub(super) fn goods_mut(document: &mut Document) -> impl Iterator<Item = &mut CustomGoods> {
    let ordered = document.order.lines.iter_mut().map(|line| &mut line.goods.custom);
    [&mut document.goods.custom, &mut document.craft_magic.goods.custom].into_iter().chain(ordered)
}
