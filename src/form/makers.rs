//! The rows of a list of makers, each of whom is a craftsman of the saga.

use super::*;
use crate::systems::{
    common::trades::Trade,
    crafts::rules::{Craftsman, Maker},
};

/// Adds one of the saga's craftsmen to the page's order or roster, or a ready-made one.
pub struct Enlist;

/// Leads to a maker's own Workshop page.
pub struct OpenMaker(pub Lens<Maker>);

/// A new maker, with just the scores for standard goods.
pub fn blank() -> Maker {
    Maker { craftsman: Document::new_craftsman().craftsman, ..Maker::default() }
}

/// One maker's row. `beside` shares the first line, and `more` is folded away.
pub fn row(maker: &Lens<Maker>, beside: Option<Node>, more: Vec<Node>, remove: Node) -> Vec<Node> {
    let craftsman = at!(maker => craftsman);
    let characteristic =
        field("craftsman-characteristic", "Characteristic", at!(craftsman => characteristic));
    let craft = ability(
        "craftsman-craft",
        "Craft".into(),
        "".into(),
        at!(craftsman => craft),
        at!(craftsman => puissant),
    );
    let name = Words::about(&craftsman, |it| {
        if it.name.get().is_empty() { "Trade".into() } else { format!("{}'s trade", it.name.get()) }
    });
    let trade = hinted("craftsman-trade", name, "", at!(craftsman => trade));
    let (fields, scores, folded) = match beside {
        Some(beside) => (vec![trade, craft, beside], None, Some(characteristic)),
        None => (vec![trade], Some(pair(craft, characteristic)), None),
    };
    let personal =
        [field("craftsman-name", "Name", at!(craftsman => name))].into_iter().chain(folded);
    let puissant = field("craftsman-puissant", "Puissant +2", at!(craftsman => puissant));
    let last = chips(vec![puissant, tool(OpenMaker(maker.clone())), remove]);
    let more = personal.chain(more).chain([last]).collect();
    [line(fields, more)].into_iter().chain(scores).collect()
}

/// Asks whose goods a craftsman makes, where the trade does not tell.
pub fn works_as(craftsman: &Lens<Craftsman>, name: &'static str) -> Node {
    let question = field(name, "Makes the goods of", at!(craftsman => works_as));
    let is_unknown = |craftsman: &Craftsman| Trade::named(craftsman.trade.get()).is_none();
    when_at(craftsman, is_unknown, vec![question.when_blank("No listed trade")])
}
