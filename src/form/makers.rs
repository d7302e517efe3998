//! The rows of a list of makers, each typed in or copied from the library.

use super::*;
use crate::{
    input::{Name, Refusal},
    systems::{
        common::trades::Trade,
        crafts::rules::{Craftsman, Maker},
    },
};

/// Adds a craftsman from the library, or a ready-made one.
#[derive(Clone, Copy)]
pub struct Enlist {
    /// The documents whose craftsmen it has already.
    pub has: fn(&Document) -> Vec<Name>,
    /// It is given him and the document that he comes from, and returns anything to tell the player.
    pub add: fn(&mut Document, Maker, &Document) -> Result<String, Refusal>,
}

/// Says how a copy stands to the library's craftsman, and offers to renew it.
pub struct Original(pub Lens<Maker>);

/// With just the scores for standard goods.
pub fn blank() -> Maker {
    Maker { craftsman: Document::default().afresh().craftsman, ..Maker::default() }
}

/// `beside` shares his line, and `more` is folded away.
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
    let own = [field("craftsman-name", "Name", at!(craftsman => name))].into_iter().chain(folded);
    let last =
        chips(vec![field("craftsman-puissant", "Puissant +2", at!(craftsman => puissant)), remove]);
    let more = own.chain(more).chain([last]).collect();
    let original = when_at(maker, Maker::is_copy, vec![tool(Original(maker.clone()))]);
    [line(fields, more)].into_iter().chain(scores).chain([original]).collect()
}

/// Asks whose goods a craftsman makes, where the trade does not tell.
pub fn works_as(craftsman: &Lens<Craftsman>, name: &'static str) -> Node {
    let question = field(name, "Makes the goods of", at!(craftsman => works_as));
    let is_unknown = |craftsman: &Craftsman| Trade::named(craftsman.trade.get()).is_none();
    when_at(craftsman, is_unknown, vec![question.when_blank("No listed trade")])
}
