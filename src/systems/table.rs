//! The one list of calculators. A row gives a page with its route and title, the system that
//! answers it, and the field that the system adds to the document.
//!
//! [`Page`](crate::Page), the document and the page's parts are all generated from it.

macro_rules! with_systems {
    ($then:ident) => {
        $then! {
            Workshop("workshop", "Workshop") => crafts::WORKSHOP;
            Wondrous("wondrous", "Wondrous") => crafts::WONDROUS;
            Ledger("ledger", "Ledger") => crafts::LEDGER;
            Rolls("rolls", "Rolls") => crafts::ROLLS;
            Legendary("legendary", "Legendary Smithing") => legendary::SYSTEM, legendary: Smithing;
            Verditius("verditius", "Verditius Tricks") => verditius::SYSTEM, verditius: Enchanting;
            TimePeriod("time-period", "Time-Period Crafting") => time_period::SYSTEM, time_period: Crafting;
            HouseRules("house-rules", "Saga House Rules") => house_rules::SYSTEM, house_rules: Saga;
            Enchantment("enchantment", "Enchantment") => enchantment::SYSTEM, enchantment: Enchantment;
            CraftMagic("craft-magic", "Craft Magic") => craft_magic::SYSTEM, craft_magic: Conjuring;
            Covenant("covenant", "Covenant") => covenant::SYSTEM, covenant: Covenant;
            Order("order", "Order") => order::SYSTEM, order: Order;
            Career("career", "Career") => career::SYSTEM, career: Career;
            Magus("magus", "Magus") => magus::SYSTEM;
            Spell("spell", "Spell") => spell::SYSTEM, spell: Spellbook;
            Book("book", "Book") => book::WRITING, book: Writing;
            SavedBook("saved-book", "Saved book") => book::SAVED;
            Longevity("longevity", "Longevity") => longevity::SYSTEM, longevity: Ritual;
            Familiar("familiar", "Familiar") => familiar::SYSTEM, familiar: Bond;
            Vis("vis", "Vis") => vis::SYSTEM, vis: VisWork;
            Laboratory("laboratory", "Laboratory") => laboratory::SYSTEM, laboratory: LabPlan;
            Goods("goods", "Your own goods") => goods::SYSTEM;
        }
    };
}

pub(crate) use with_systems;
