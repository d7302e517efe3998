//! The rows of a stock of vis.

use super::*;
use crate::{
    input::List,
    systems::core::{ArtName, StockRow},
};

pub fn rows(rows: &Lens<List<StockRow, 15>>) -> Vec<Node> {
    let row = |row: Lens<StockRow>, remove| {
        vec![
            pair(
                field("stock-art", "Art", at!(row => art)),
                field("stock-pawns", "Pawns at first", at!(row => opening)),
            ),
            pair(
                field("stock-yield", "Yearly harvest", at!(row => harvest)),
                field("stock-spending", "Yearly spending", at!(row => spending)),
            ),
            chips(vec![remove]),
        ]
    };
    let add = action_at("Add an Art", rows, |rows| {
        let art = ArtName::all().find(|&art| rows.iter().all(|row| row.art != art));
        rows.push(StockRow { art: art.unwrap_or_default(), ..StockRow::default() })
    });
    vec![
        hint(
            "Enter the pawns once. Each season that you record afterwards pays from the stock, and a later find or loss is an adjustment. Harvests and yearly spending, such as the Aegis, count when you close a year.",
        ),
        each(rows, |row| row.art.label(), row),
        chips(vec![add]),
    ]
}
