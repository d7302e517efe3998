//! Whom to hire. The whole sheet is worked out again for each newcomer, because a newcomer's points
//! also raise the staff needed and the limits on savings.

use std::cmp::Reverse;

use crate::{
    Document,
    explain::{Wording, words::capitalized},
    input::{Choice, Int, Refusal},
    report::{Section, View},
    systems::{
        common::{expenses::Category, trades::Trade},
        covenant::rules::{Artisan, Covenant, POUND, Payroll, in_coins, pounds},
        crafts::rules::Maker,
    },
};

pub(crate) const TITLE: &str = "Whom should we hire?";
pub(crate) const METHOD: &str = "Each figure is the change in the yearly surplus, after the \
    cost of keeping the newcomer and any extra servant or teamster needed.";

/// A possible hire: a craftsman, or a laborer if there is no trade.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Newcomer {
    trade: Option<Trade>,
    category: Category,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Hire {
    pub newcomer: Newcomer,
    pub who: String,
    pub why: String,
    /// The pounds gained a year, such as "+2.5".
    pub gain: String,
}

impl Newcomer {
    fn artisan(self, covenant: &Covenant) -> Option<Artisan> {
        let trade = self.trade?;
        let maker = Maker::of_trade(&capitalized(trade.label()), covenant.newcomer_craft.get());
        let category = Some(self.category).filter(|&it| Some(it) != trade.facts().category);
        Some(Artisan { category, ..Artisan::of(maker) })
    }

    pub fn join(self, covenant: &mut Covenant) -> Result<(), Refusal> {
        match self.artisan(covenant) {
            Some(artisan) => covenant.roster.push(artisan),
            None => {
                covenant.laborers = Int::new(covenant.laborers.get() + 1)?;
                Ok(())
            }
        }
    }
}

/// What one more inhabitant would cost to keep, and save, in farthings a year.
struct Prospect {
    newcomer: Newcomer,
    keep: i32,
    saved: i32,
}

impl From<Prospect> for Hire {
    fn from(Prospect { newcomer, keep, saved }: Prospect) -> Self {
        let Newcomer { trade, category } = newcomer;
        let gain = saved - keep;
        Self {
            newcomer,
            who: capitalized(trade.map_or("laborer", Trade::label)),
            why: format!(
                "saves {} a year on {category}, and costs {} to keep",
                in_coins(saved),
                in_coins(keep)
            ),
            gain: format!("{}{}", if gain >= POUND / 200 { "+" } else { "" }, pounds(gain)),
        }
    }
}

/// Every possible hire, with the greatest gain first.
pub(crate) fn ranked(document: &Document) -> Vec<Hire> {
    let covenant = &document.covenant;
    let payroll = Payroll::of(&document.covenant);
    let sums = |payroll: &Payroll| {
        let sheet = covenant.sheet(payroll, &document.rulings, Wording::Skipped);
        [sheet.gross.value(), sheet.savings.value()]
    };
    let [gross, savings] = sums(&payroll);
    let weigh = |newcomer: Newcomer| {
        let mut payroll = payroll.clone();
        match newcomer.artisan(covenant) {
            Some(artisan) => payroll.employ(&artisan),
            None => payroll.employ_laborers(1, covenant),
        }
        let [new_gross, new_savings] = sums(&payroll);
        let keep = new_gross - gross;
        let saved = new_savings - savings;
        Prospect { newcomer, keep, saved }
    };
    let usual = Trade::ALL
        .iter()
        .filter_map(|&it| Some(Newcomer { trade: Some(it), category: it.facts().category? }));
    let others = [
        Newcomer { trade: Some(Trade::Carpenter), category: Category::Consumables },
        Newcomer { trade: None, category: Category::Provisions },
    ];
    let mut prospects: Vec<_> = usual.chain(others).map(weigh).collect();
    prospects.sort_by_key(|it| (Reverse(it.saved - it.keep), it.newcomer));
    prospects.into_iter().map(Hire::from).collect()
}

pub(crate) fn section(document: &Document) -> Section {
    let row = |Hire { who, why, gain, .. }| vec![format!("{who}\n{why}"), gain];
    let mut section = Section::new(TITLE).shown_in(View::Hire);
    section.table(
        &["Newcomer", "Pounds gained a year"],
        ranked(document).into_iter().map(row).collect(),
    );
    section.note(METHOD);
    section
}
