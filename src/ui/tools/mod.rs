//! The views of the tools that forms name.

mod advice;
mod beginnings;
mod card;
mod catalogue;
mod checklist;
mod covenant;
mod credit;
mod damage;
mod dice;
mod enchanting;
mod finder;
mod finders;
mod items;
mod laboratory;
mod magus_work;
mod makers;
mod record;
mod results;
mod seasons;
mod shapes;
mod spells;
mod staff;

use std::any::Any;

use leptos::prelude::AnyView;

use super::app::code::ToolView;
use crate::{
    Page,
    form::{
        DiceField, DiceLog, RollAll, Tool,
        catalogue::Catalogue,
        design_line::CopyText,
        makers::{Enlist, OpenMaker},
        shapes::ShapePicker,
        tool::{
            Example, ItemCard, ItemChoice, ItemsOfMagus, LaboratoryChoice, Onward, RecordWork,
            Results, SeeAlso,
        },
    },
    systems::{
        book::form as book, covenant::form::tools as covenant_page, crafts::form::tools as crafts,
        enchantment::form::tools as enchantment, laboratory::form as laboratory_page,
        legendary::form as legendary, longevity::form as longevity, order::form as order,
        spell::form as spell,
    },
};

trait Draw: 'static {
    fn draw(&self) -> AnyView;
}

fn view<T: Draw>(tool: &dyn Any) -> Option<AnyView> {
    tool.downcast_ref::<T>().map(T::draw)
}

macro_rules! views {
    ($($tool:ty),+) => { &[$(view::<$tool>),+] };
}

macro_rules! tools {
    ($($tool:ty,)+) => {
        $(impl Tool for $tool {})+

        pub const ALL: &[ToolView] = views![$($tool),+];
    };
}

tools! {
    Catalogue,
    CopyText,
    DiceField,
    DiceLog,
    Enlist,
    Example,
    ItemCard,
    ItemChoice,
    ItemsOfMagus,
    LaboratoryChoice,
    Onward,
    OpenMaker,
    RecordWork,
    Results,
    RollAll,
    SeeAlso,
    ShapePicker,
    book::CovenantsCraftsmen,
    book::SaveBook,
    catalogue::FoundGoods,
    covenant_page::Admit,
    covenant_page::GiveOrder,
    covenant_page::Hires,
    covenant_page::Outfit,
    covenant_page::SheetExport,
    crafts::Advice,
    crafts::BookItems,
    crafts::Chronicle,
    crafts::Conjure,
    crafts::DamageBoxes,
    crafts::EffectFinder,
    crafts::Extras,
    crafts::LedgerExports,
    crafts::OrderSeveral,
    crafts::Recorder,
    crafts::RollChoice,
    crafts::Seasons,
    crafts::StaffPlans,
    crafts::Unrecorded,
    crafts::Welcome,
    enchantment::Advice,
    enchantment::Checklist,
    enchantment::EffectFinder,
    enchantment::SuitedShapes,
    laboratory_page::Suggestions,
    laboratory_page::VirtueSearch,
    legendary::Credit,
    longevity::ClientChoice,
    order::EnlistRoster,
    order::Recorder,
    spell::SpellFinder,
    spell::SpellList,
}

/// The tools that are downloaded with the page, because a late arrival would move the fields below
/// them. Any other tool is drawn when the rest of the code arrives.
pub const fn among_first_fields(page: Page) -> &'static [ToolView] {
    match page {
        Page::Workshop => views![crafts::Welcome, Example, Catalogue],
        Page::Wondrous => views![ItemChoice, crafts::EffectFinder, crafts::Extras, Example],
        Page::Enchantment => views![ItemChoice, enchantment::EffectFinder, Example],
        Page::Rolls => {
            views![crafts::RollChoice, ItemChoice, crafts::DamageBoxes, DiceField, Results]
        }
        Page::Spell => views![spell::SpellFinder, spell::SpellList, Example],
        Page::Laboratory => views![laboratory_page::VirtueSearch, Example],
        Page::Ledger => views![crafts::Recorder, crafts::Seasons],
        _ => views![Example, Catalogue, Results, SeeAlso],
    }
}
