use crate::{
    Document,
    explain::Total,
    report::{Figure, Report, Role, Section, Verdict},
    systems::crafts::rules::{
        CustomGoods, Goods,
        production::{CHART_SCORE, Output, Pace, WORKING_DAYS},
    },
};

pub(crate) fn answer(document: &Document) -> Report {
    // The Workshop may be making something from the chart, which must not hide these goods.
    let goods = Goods { custom: document.goods.custom.clone(), ..Goods::default() };
    let Pace { items, seasons } = goods.row().pace_at(CHART_SCORE);
    let output = Output { items, seasons, unrounded: None, working: Total::written("Made") };
    let price = goods.price();

    let quantity = Figure::new("quantity", "Made in a season", output.quantity());
    let verdict = Verdict {
        answer: quantity.note(format!(
            "made in a season with Craft {CHART_SCORE}: {}",
            output.description(&goods)
        )),
        total: None,
        gauge: Vec::new(),
        caption: match &price {
            Some(price) => format!("{} each, at standard quality.", price.each),
            None => "No price is entered.".into(),
        },
    };

    let mut section = Section::new("Time and price").with_role(Role::Working);
    let days = format!("{WORKING_DAYS} working days ÷ {} made in a season", output.quantity());
    section.figure(Figure::new("days-each", "Days each", output.days_each()).note(days));
    if let Some(price) = price {
        let each = Figure::money("price", "Price each, at standard quality", price.each);
        section.figure(each.note(price.source));
    }

    let request = (goods.custom == CustomGoods::default())
        .then_some("Name the goods, and enter how many are made in a season");
    Report { verdict: Some(verdict), sections: vec![section], warnings: Vec::new() }
        .awaiting(request)
}
