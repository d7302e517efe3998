//! What must hold for the form of every system in the table.

use std::{collections::BTreeSet, ptr, sync::Arc};

use proptest::{
    prelude::Rng,
    test_runner::{RngAlgorithm, TestRng},
};

use super::{
    all::{rulings_of, system},
    crafts::form::season::{self, Start},
};
use crate::{
    Document, Page, Preset,
    dice::Faces,
    evaluate,
    form::{Field, Kind, Look, Node, Panel, summary},
    input::{Choice, Control, Int, Part, Shape, ShapeMut},
    systems::common::quality::Quality,
};

/// The inputs that have no field in a form, each by the first path to its record, and what sets them.
#[rustfmt::skip]
const SET_OTHERWISE: &[(&str, &[&str])] = &[
    ("the saga", &["id", "edited", "title", "wondrous.entry", "goods.custom.entry", "rolls.item.designed"]),
    ("the app, to know them by", &["workshop.staff.number", "wondrous.number", "ledger.seasons.duties.worker", "familiar.powers.number", "laboratory.number", "spell.shown.number"]),
    ("a roll's “Save to the craftsman”", &["craftsman.bargain", "craftsman.perception", "craftsman.presence"]),
    ("the effect finder", &["wondrous.effect.guideline", "wondrous.effect.extras.label", "wondrous.effect.extras.magnitudes",
        "wondrous.effect.proviso.bar", "wondrous.effect.proviso.caveat", "wondrous.effect.proviso.requisites", "spell.shown.is_from_book"]),
    ("trying advice", &["trial.what", "trial.hired", "trial.is_suspended"]),
    ("recording each season", &["wondrous.finished", "ledger.seasons.revision.corrections.worker",
        "ledger.seasons.revision.corrections.field", "ledger.seasons.revision.corrections.value",
        "verditius.seasons.problem", "verditius.seasons.unreliability"]),
    ("applying a split of the staff", &["workshop.staff.helps"]),
    ("recording an item's season", &["enchantment.device.preparation", "enchantment.effects.number", "enchantment.seasons.progress.amount",
        "enchantment.seasons.progress.days_missed", "enchantment.seasons.progress.job", "enchantment.seasons.vis.other_art",
        "enchantment.seasons.progress.effects.abandoned", "enchantment.seasons.progress.effects.effect", "enchantment.seasons.progress.effects.items",
        "enchantment.seasons.progress.effects.level", "enchantment.seasons.progress.experiment.chart", "enchantment.seasons.progress.experiment.die",
        "enchantment.seasons.progress.experiment.risk", "enchantment.seasons.progress.experiment.second_chart", "magus_seasons.subject", "magus_seasons.work",
        "enchantment.device.openings", "enchantment.device.seasons_prepared", "enchantment.effects.charges",
        "enchantment.effects.worked.points", "enchantment.effects.worked.result", "enchantment.effects.worked.items", "enchantment.quality_made"]),
    ("an enchanted item's card", &["rolls.item.device", "rolls.item.powers"]),
    ("the catalogue", &["goods.custom.ware", "goods.custom.size"]),
    ("adding a craftsman from the saga", &["covenant.roster.maker.document"]),
    ("earlier versions, in which house rules shared them", &["house_rules.presence", "house_rules.finesse", "house_rules.leadership", "house_rules.lab_total",
        "house_rules.casting.casting_total", "house_rules.casting.target", "house_rules.casting.botch_dice", "house_rules.casting.faces", "house_rules.season.practice_experience"]),
    ("choosing a covenant's magi and laboratories", &["covenant.members.entry", "covenant.members.name", "covenant.laboratories.entry"]),
    ("an import", &["covenant.remarks", "laboratory.remarks"]),
    ("a laboratory's ticks, counts and suggestions", &["enchantment.laboratory.virtues.virtue", "laboratory.improvement.change"]),
    ("recording a season where there is no stock", &["magus_seasons.awaits_stock"]),
    ("beginning to write a book", &["book.needs_writing"]),
    ("choosing a ritual's subject", &["longevity.client.entry"]),
    ("recording an order's season", &["order.worked", "order.lines.begun.maker", "order.lines.begun.millionths_done", "covenant.roster.maker.number",
        "ledger.seasons.order", "ledger.seasons.deliveries.what", "ledger.seasons.deliveries.line", "ledger.seasons.deliveries.maker",
        "ledger.seasons.deliveries.millionths_done", "ledger.seasons.order_entry", "order.history.craftsman", "order.lines.delivered", "order.lines.number"]),
    ("a change to the ledger's past", &["ledger.is_dated", "ledger.seasons.gap", "ledger.seasons.recorded.craft_level", "ledger.seasons.recorded.points",
        "ledger.seasons.recorded.workshop_total"]),
    ("planning each season", &["plans.activity", "plans.number", "plans.subject", "plans.text", "plans.work"]),
    ("closing a year", &["stock.years.year", "stock.years.aged", "stock.years.covenant.entry", "stock.years.covenant.expenditure_farthings", "stock.years.covenant.income",
        "stock.years.covenant.inflation_rise", "stock.years.covenant.name", "stock.years.covenant.one_off_costs", "stock.years.covenant.one_off_income",
        "stock.years.covenant.sundries", "stock.years.covenant.treasury"]),
    ("recording work on a sheet of its own", &["time_period.worked.design", "time_period.worked.difficulty", "time_period.worked.period_days",
        "verditius.seasons.lab_total", "verditius.seasons.risky_pawns", "verditius.seasons.rolled_problem", "verditius.seasons.rolled_total",
        "verditius.seasons.safe_pawns"]),
    ("the saga around a page", &["today.first_season", "today.has_other_trial", "today.tractatus_written", "today.in_store", "today.makers_trial"]),
    ("beginning an order", &["order.works_by_means"]),
    ("trying a career's plan", &["ledger.seasons.tried", "ledger.trial.what"]),
    ("“Compare with another plan”", &["career.compares"]),
    ("Dismiss", &["ledger.seasons.revision.dismissed"]),
    ("deleting each season", &["ledger.later_years.aging", "ledger.later_years.crisis", "ledger.later_years.thrift"]),
    ("tracking an item", &["rolls.item.card", "rolls.item.dice", "rolls.item.legendary"]),
    ("the damage boxes, and a repair", &["rolls.item.damage", "rolls.item.power_lost"]),
    ("throwing a roll", &["rolls.stress_check.throw.thrown_with"]),
];

fn calculators() -> impl Iterator<Item = Page> {
    Page::ALL.iter().copied().filter(|page| page.calculates())
}

fn form(page: Page, document: &Document) -> Vec<Node> {
    let system = system(page).unwrap();
    let form = (system.calculator.form)(document).with_rulings(&mut rulings_of(page));
    let parts = |panel: Panel| {
        [panel.above_results, panel.rare.unwrap_or_default(), panel.below_results].concat()
    };
    let mut nodes: Vec<_> = form.panels.into_iter().flat_map(parts).collect();
    if page == Page::Ledger {
        let first = document.replay().tell_year(0).into_iter().map(Arc::new);
        for (telling, &key) in first.zip(document.ledger.seasons.keys()) {
            let form = season::form(key, true, &Start(Arc::new(move |_| Some(telling.clone()))));
            nodes.push(
                Kind::EachNumber(Arc::new(|_| vec![0]), Arc::new(move |_| form.clone())).into(),
            );
        }
    }
    nodes
}

#[derive(Default)]
struct Contents {
    /// Each with whether it is in a list, whose rows repeat their names.
    fields: Vec<(Field, bool)>,
    /// The places for warnings that no one field has.
    warnings: Vec<&'static str>,
}

impl Contents {
    /// `hidden` also takes those that this document does not call for.
    fn of(page: Page, document: &Document, hidden: bool) -> Self {
        let mut contents = Self::default();
        contents.add(&form(page, document), document, hidden, false);
        contents
    }

    fn of_board(document: &Document) -> Self {
        use super::seasons::form::{calendar, magus_season, stock};
        let seasons = document.magus_seasons.keys().iter().flat_map(|&key| magus_season(key));
        let nodes: Vec<_> = seasons.chain(stock()).chain([calendar()]).collect();
        let mut contents = Self::default();
        contents.add(&nodes, document, true, false);
        contents
    }

    fn add(&mut self, nodes: &[Node], document: &Document, hidden: bool, listed: bool) {
        for node in nodes {
            let (nodes, listed) = match &*node.0 {
                Kind::Field(field) => {
                    self.fields.push((field.clone(), listed));
                    continue;
                }
                Kind::Warnings(name) => {
                    self.warnings.push(name);
                    continue;
                }
                Kind::Action(_) | Kind::Remove(_) | Kind::Hint(_) => continue,
                Kind::When(applies, _) if !hidden && !applies(document) => continue,
                Kind::When(_, nodes)
                | Kind::Block(_, nodes)
                | Kind::Card(_, nodes)
                | Kind::Group(_, _, nodes)
                | Kind::Fold(_, nodes) => (nodes.clone(), listed),
                Kind::Tool(_, field) => (field.as_slice().into(), listed),
                Kind::Each(keys, row) => {
                    (keys(document).into_iter().flat_map(&**row).collect(), true)
                }
                Kind::EachNumber(numbers, row) => {
                    (numbers(document).into_iter().flat_map(&**row).collect(), true)
                }
            };
            self.add(&nodes, document, hidden, listed);
        }
    }
}

/// Gives every list an item or two, and about half of the values something at random.
fn scramble(part: &mut dyn Part, random: &mut TestRng) {
    let mut below = |count: usize| random.next_u32() as usize % count;
    match part.shape_mut() {
        ShapeMut::Value(_) if below(2) == 0 => {}
        ShapeMut::Value(value) => {
            _ = value.set(&match value.control() {
                Control::Check => "true".into(),
                Control::Select { options, .. } => options[below(options.len())].0.into(),
                Control::Number { min, max, .. } => {
                    [min, max, below(4) as i32, below(30) as i32][below(4)].to_string()
                }
                Control::Faces => below(10).to_string(),
                Control::Text => "Text".into(),
            });
        }
        ShapeMut::List(list) => {
            for _ in 0..=below(2) {
                _ = list.grow().map(|item| scramble(item, random));
            }
        }
        ShapeMut::Record(_, fields) => fields.into_iter().for_each(|it| scramble(it, random)),
    }
}

fn documents(scrambled: usize) -> Vec<Document> {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    let mut documents = vec![Document::default(); scrambled];
    documents.iter_mut().for_each(|document| scramble(document, &mut random));
    documents.extend(Preset::all().into_iter().map(|preset| preset.document));
    documents
}

/// A record's field names, which stand for its type, and one of them.
type Input = (&'static [&'static str], &'static str);

/// Gives each value's field, its path and the addresses that it occupies.
fn each_value(
    part: &dyn Part,
    of: Input,
    path: &str,
    found: &mut dyn FnMut(Input, &str, std::ops::Range<usize>),
) {
    match part.shape() {
        Shape::Value(value) => {
            let start = ptr::from_ref(value).addr();
            found(of, path, start..start + size_of_val(value));
        }
        Shape::List(items) => items.into_iter().for_each(|item| each_value(item, of, path, found)),
        Shape::Record(names, fields) => {
            for (name, field) in names.iter().zip(fields) {
                each_value(field, (names, name), &format!("{path}.{name}"), found);
            }
        }
    }
}

#[test]
fn every_input_has_a_control() {
    let (mut inputs, mut controlled) = (Vec::<(Input, String)>::new(), BTreeSet::new());
    // Chance may never pick an item with a third craft, or the one Virtue that has a cord.
    let quilted = serde_json::json!({"legendary": {"item": "quilted-armor"}});
    let mut documents = documents(60);
    let familiar =
        serde_json::json!({"enchantment": {"laboratory": {"virtues": [{"virtue": "familiar"}]}}});
    documents.extend([quilted, familiar].map(|it| serde_json::from_value(it).unwrap()));
    for mut document in documents {
        let forms = calculators().map(|page| Contents::of(page, &document, true));
        let forms = forms.chain([Contents::of_board(&document)]);
        let fields: Vec<_> = forms.flat_map(|contents| contents.fields).collect();
        // Some lenses make room for their value, so addresses hold only from the second time.
        let mut addresses = || -> BTreeSet<_> {
            let address = |(field, _): &(Field, _)| {
                field.value.get_mut(&mut document).map(|value| ptr::from_mut(value).addr())
            };
            fields.iter().filter_map(address).collect()
        };
        let (_, edited) = (addresses(), addresses());
        each_value(&document, (&[], ""), "", &mut |input, path, index| {
            if inputs.iter().all(|known| known.0 != input) {
                inputs.push((input, path[1..].into()));
            }
            controlled.extend(edited.range(index).next().map(|_| input));
        });
    }
    let without = inputs.iter().filter(|(input, _)| !controlled.contains(input));
    let without: BTreeSet<_> = without.map(|(_, path)| path.as_str()).collect();
    let excused: BTreeSet<_> =
        SET_OTHERWISE.iter().flat_map(|(_, paths)| paths.iter().copied()).collect();
    let unexpected: Vec<_> = without.symmetric_difference(&excused).collect();
    assert!(unexpected.is_empty(), "with no control, or needlessly excused: {unexpected:?}");
}

fn repeated<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    names.filter(|name| !seen.insert(*name)).collect()
}

#[test]
fn names_are_unique_on_a_page_and_warnings_name_what_is_on_it() {
    let mut faults = BTreeSet::new();
    for document in documents(150) {
        for page in calculators() {
            let Contents { fields, warnings } = Contents::of(page, &document, false);
            let report = evaluate(&document, page);
            let single = fields.iter().filter(|(_, listed)| !listed).map(|(field, _)| field.name);
            for name in
                [repeated(single), repeated(report.figures().map(|figure| figure.name))].concat()
            {
                faults.insert(format!("{page} has two of {name}"));
            }
            for name in report.warnings.iter().map(|warning| warning.field) {
                if !warnings.contains(&name) && fields.iter().all(|(field, _)| field.name != name) {
                    faults.insert(format!("{page} warns of {name}, and has no such control"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_section_has_its_view_and_one_view_has_the_rare_fields() {
    for document in documents(150) {
        for page in calculators() {
            let form = (system(page).unwrap().calculator.form)(&document);
            let views: Vec<_> = form.panels.iter().map(|panel| panel.view).collect();
            assert!(repeated(views.iter().map(|view| view.key())).is_empty(), "{page}");
            assert!(views.contains(&form.opens_on), "{page}");
            assert!(form.tabs().len() <= 5, "{page}");
            assert_eq!(form.columns().concat().len(), form.tabs().len(), "{page}");
            assert_eq!(form.panels.iter().filter(|it| it.rare.is_some()).count(), 1, "{page}");
            for section in evaluate(&document, page).sections {
                assert!(views.contains(&section.view), "{page} cannot show {}", section.title);
            }
        }
    }
}

#[test]
fn a_reworded_list_has_every_option_and_qualities_rise_in_order() {
    let keys = |options: &[(&'static str, &str)]| options.iter().map(|it| it.0).collect::<Vec<_>>();
    for document in documents(10) {
        for (field, _) in calculators().flat_map(|it| Contents::of(it, &document, true).fields) {
            let control = field.value.get(&document).map(|value| value.control());
            let Some(Control::Select { options, .. }) = control else { continue };
            let offered = keys(if let Look::Listed(own) = field.look { own } else { options });
            assert_eq!(BTreeSet::from_iter(&offered), BTreeSet::from_iter(&keys(options)));
            if offered.contains(&"shoddy") {
                assert_eq!(
                    offered[..4],
                    ["shoddy", "standard", "superior", "excellent"],
                    "{}",
                    field.name
                );
            }
        }
    }
}

#[test]
fn an_empty_number_shows_the_one_in_force() {
    // Left empty, each of these means that there is no such thing, or that the rule's text lacks it.
    let without_one = [
        "art-experience-a-year",
        "deadline",
        "exchange-rate",
        "general-magnitudes",
        "given-bonus",
        "longevity-bonus",
        "magic-resistance",
        "mundane-ease-factor",
        "outside-trainer",
        "partner-bonus",
        "practice-experience",
        "primitive-equipment",
        "spell-levels-a-year",
        "supposed-die",
        "teacher-total",
    ];
    let mut lacking = BTreeSet::new();
    for document in documents(20) {
        for (field, _) in calculators().flat_map(|it| Contents::of(it, &document, true).fields) {
            let control = field.value.get(&document).map(|value| value.control());
            if matches!(control, Some(Control::Number { optional: true, .. }))
                && field.fallback.is_none()
            {
                lacking.insert(field.name);
            }
        }
    }
    assert_eq!(lacking, BTreeSet::from(without_one));
}

fn chips(document: &Document) -> Vec<String> {
    let page = Page::Workshop;
    let form =
        (system(page).unwrap().calculator.form)(document).with_rulings(&mut rulings_of(page));
    let chips = summary::chips(&form, document, &evaluate(document, page).warnings);
    chips.into_iter().map(|chip| chip.text).collect()
}

#[test]
fn whatever_is_set_out_of_sight_has_a_chip() {
    let mut klaus = Preset::find("klaus").unwrap().document;
    assert_eq!(chips(&klaus), ["Aura 3", "Aura's realm: Divine"]);
    klaus.workshop.aura = Int::clamped(0);
    klaus.workshop.aura_realm = Default::default();
    klaus.workshop.innovation = Int::clamped(2);
    klaus.situation.interruptions = true;
    klaus.goods.effort.exertion.die = Faces::of_simple_die(9);
    klaus.goods.at_most = Some(Quality::Shoddy);
    // The die is flagged until its other rolls are made.
    let set = [
        "Innovation 2",
        "Severe interruptions",
        "⚠ Exertion (simple die) 9",
        "Limit quality to: Shoddy",
    ];
    assert_eq!(chips(&klaus), set);
    klaus.rulings.bare_score = true;
    assert_eq!(chips(&klaus).len(), set.len() + 1);
}

/// Of `-3`, `16.9%`, `<0.001%`, `under 0.01`, `1/2` or `1.2 × 10^30 days`.
fn leading_number(text: &str) -> Option<f64> {
    let text = text.trim_start_matches(['<', '>']).replace("under ", "").replace(" × 10^", "e");
    let number = text.split([' ', '%']).next()?;
    let (dividend, divisor) = number.split_once('/').unwrap_or((number, "1"));
    Some(dividend.parse::<f64>().ok()? / divisor.parse::<f64>().ok()?).filter(|it| it.is_finite())
}

#[test]
fn a_figures_value_is_the_number_that_its_text_begins_with() {
    let mut faults = BTreeSet::new();
    for document in documents(100) {
        for report in calculators().map(|page| evaluate(&document, page)) {
            for figure in report.figures() {
                let Some(shown) = leading_number(&figure.text) else { continue };
                if figure.value.is_none_or(|value| (value - shown).abs() > shown.abs() * 1e-9) {
                    faults.insert(figure.name);
                }
            }
        }
    }
    // These figures are words, and have no value even when their text starts with a digit.
    faults.retain(|name| {
        !["after-repair", "best-mix", "chosen-effects", "finish-date"].contains(name)
    });
    assert_eq!(faults, BTreeSet::new());
}
