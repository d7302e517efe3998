use super::{
    Goods, Product,
    catalogue::{CATALOGUE, Ware},
};
use crate::{
    dice::Faces,
    input::{Choice, Int, Level, List, Name, Note, Pence, record},
    systems::{
        Rulings,
        common::{
            money::Money,
            quality::{Grade, Quality},
            trades::squeezed,
        },
        core::{Armament, UsesPerDay, armaments::Statistics},
        legendary::rules::{Effects, Modifications, Smithing},
    },
};

record! {
    /// A made thing: what its card shows, and the damage that it has taken.
    pub struct Item {
        pub name: Name,
        pub quality: Quality,
        /// The quality bonus, used only for an excellent item.
        pub bonus: Int<0, 99, 1>,
        pub wondrous: bool,
        /// The summed levels of the item's Hermetic effects.
        pub effect_levels: Level,
        pub size: Int<-10, 20, -1>,
        pub lock: bool,
        pub repaired: bool,
        /// Damage levels lost.
        pub damage: Int<0, 99>,
        /// Whether a wondrous item lost its power to damage that has since been repaired.
        pub power_lost: bool,
        pub maker: Name,
        pub owner: Name,
        /// The price of a standard item; 0 takes the price list's, if it has one.
        pub pence: Pence<999_999>,
        pub armament: Option<Armament>,
        /// A wondrous item's power. Other items ignore this, `trigger` and `uses_per_day`.
        pub power: Note,
        pub trigger: Name,
        pub uses_per_day: UsesPerDay,
        /// Whether Legendary Smithing made the item. If not, `modifications` and `effects` are ignored.
        pub legendary: bool,
        pub modifications: Modifications,
        pub effects: Effects,
        /// The kind of Hermetic device that the item is.
        pub device: Name,
        pub enchanter: Name,
        /// The effects of a Hermetic device.
        pub powers: List<Note, 50>,
        /// Set by version 2 on an item that was tracked from another page's card.
        pub card: Name,
        /// The dice of this item's stress check, kept while another item is selected.
        pub dice: Faces,
        /// Whether the item's quality and powers come from a design on another page.
        pub designed: bool,
    }
}

impl Item {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or(if self.lock { "The lock" } else { "The item" })
    }

    /// This item with the damage, repairs and dice of another card for the same item.
    pub(crate) fn with_wear_of(self, other: &Self) -> Self {
        let Self { repaired, damage, power_lost, dice, .. } = other.clone();
        Self { repaired, damage, power_lost, dice, ..self }
    }

    /// A design's card, completed with the details that only the item's own card records.
    pub(crate) fn with_history_of(self, own: &Self) -> Self {
        let Self { owner, size, lock, pence, enchanter, .. } = own.clone();
        let maker = Name::clipped(own.maker.or(self.maker.get()));
        Self { maker, owner, size, lock, pence, enchanter, ..self.with_wear_of(own) }
    }

    pub(crate) fn grade(&self) -> Grade {
        Grade::of(self.quality, self.bonus.get())
    }

    /// The catalogue's goods that match the item, by its statistics or else by its name.
    pub(crate) fn goods(&self) -> Option<Goods> {
        let mut all = CATALOGUE.iter().map(Ware::goods);
        if self.armament.is_some() {
            return all.find(|goods| goods.row().armament == self.armament);
        }
        let words: Vec<_> = self.name.get().split_whitespace().collect();
        // The name must end in the goods, so "Old long sword" matches and "Sword belt" does not.
        let endings: Vec<_> =
            (0..words.len()).map(|first| squeezed(&words[first..].concat())).collect();
        let named = all.filter(|goods| endings.contains(&squeezed(&goods.noun(false))));
        named.max_by_key(|goods| goods.noun(false).len())
    }

    pub(crate) fn smithing(&self) -> Option<Smithing> {
        let modifications = self.modifications.clone();
        let effects = self.effects.clone();
        let item = self.armament.filter(|_| self.legendary)?;
        Some(Smithing { item, modifications, effects, ..Smithing::default() })
    }

    pub(crate) fn statistics(&self, rulings: &Rulings) -> Option<Statistics> {
        let plain = self
            .smithing()
            .map_or(self.armament?.statistics(), |smithing| smithing.finished(rulings));
        Some(self.grade().improve(plain, rulings))
    }

    /// A wondrous item's price is a minimum. Legendary Smithing gives no prices.
    pub(crate) fn price(&self) -> Option<Money> {
        let listed = || {
            let armament = self.armament.filter(|_| !self.legendary)?;
            Product::ALL
                .iter()
                .map(|product| product.row())
                .find(|row| row.armament == Some(armament))
        };
        let price = match self.pence.into() {
            Money(0) => listed()?.price,
            entered => entered,
        };
        let quality = if self.wondrous { Quality::Excellent } else { self.quality };
        price.is_something().then(|| price.percent(quality.price_percent()))
    }
}
