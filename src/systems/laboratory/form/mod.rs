mod virtues;

use std::sync::Arc;

use super::rules::{Change, Improvement, Installed, Laboratory, TypedSpecialization};
use crate::{
    Document,
    explain::words::count,
    form::{
        magus::laboratory::{aura, yearly_use},
        tool::{Example, RecordWork},
        *,
    },
    input::Choice,
    systems::core::Work,
};

/// Finds a Virtue or Flaw by its name or by what it gives, and adds it.
pub struct VirtueSearch;

/// The improvements that would raise the chosen Lab Total, the best first.
pub struct Suggestions;

pub fn form(opening: &Document) -> Form {
    let laboratory = at!(enchantment.laboratory);
    let example = Example(
        "Build a laboratory below, or see the book's example.",
        "Open Darius's laboratory",
        "darius-laboratory",
    );
    let mut building =
        Vec::from_iter((!opening.enchantment.laboratory.is_built()).then(|| tool(example)));
    building.extend([
        remarks(),
        boxed("card", room(&laboratory)),
        card(
            "Virtues and Flaws",
            [vec![tool(VirtueSearch)], virtues::own(&laboratory), vec![virtues::catalogue()]]
                .concat(),
        ),
    ]);
    let costs = vec![
        yearly_use(&laboratory),
        chips(vec![field(
            "spare-laboratory",
            "A spare laboratory: 50 more Build Points",
            at!(laboratory => is_spare),
        )]),
    ];
    Form::of(vec![
        View::Laboratory.with(building).other_settings(vec![typed_totals(&laboratory)]),
        View::Results.with(vec![struck_out(&laboratory)]),
        View::Improve.with(vec![
            card("Which Lab Total?", work()),
            planned_improvement(),
            printed(tool(Suggestions)),
            ranking_settings(),
            offer_to_refine(),
        ]),
        View::Cost.with(vec![boxed("card", costs)]),
        View::Why.alone(),
    ])
    .in_columns(&[
        &[View::Laboratory],
        &[View::Results, View::Cost],
        &[View::Improve, View::Why],
    ])
}

pub fn name(laboratory: &Lens<Laboratory>) -> Node {
    field("laboratory-name", "Laboratory's name", at!(laboratory => name))
}

fn room(laboratory: &Lens<Laboratory>) -> Vec<Node> {
    vec![
        name(laboratory),
        pair(
            field("size", "Size", at!(laboratory => size)),
            field("refinement", "Refinement", at!(laboratory => refinement)),
        ),
        aura(laboratory),
    ]
}

/// What an import could not take.
fn remarks() -> Node {
    let text = Words::live(|it| {
        it.laboratory.remarks.iter().map(|remark| remark.get()).collect::<Vec<_>>().join(" ")
    });
    let dismiss = action_at("Dismiss these notes", &at!(laboratory.remarks), |remarks| {
        *remarks = Default::default();
        Ok(())
    });
    when(
        |it| !it.laboratory.remarks.is_empty(),
        vec![card("Notes from Foundry", vec![hint(text), chips(vec![dismiss])])],
    )
}

/// A list for each Specialization that is struck out, and an open one while another must be.
fn struck_out(laboratory: &Lens<Laboratory>) -> Node {
    let slots = |document: &Document| -> Vec<i32> {
        let laboratory = &document.enchantment.laboratory;
        let has_excess = !laboratory.built_specializations().excess.is_empty();
        let needs_another = has_excess && !laboratory.dropped.contains(&None);
        (0..laboratory.dropped.len() as i32 + i32::from(needs_another)).collect()
    };
    let dropped = at!(laboratory => dropped);
    let lists = each_number(Arc::new(slots), move |index| {
        let options = move |document: &Document| {
            let laboratory = &document.enchantment.laboratory;
            let chosen = laboratory.dropped.get(index as usize).copied().flatten();
            virtues::options("None", laboratory.offered_specializations(), chosen)
        };
        vec![
            field("dropped-specialization", "Give up", dropped.slot(index as usize))
                .named_by(Arc::new(options)),
        ]
    });
    when(move |it| !slots(it).is_empty(), vec![card("Specializations given up", vec![lists])])
}

fn typed_totals(laboratory: &Lens<Laboratory>) -> Node {
    let specializations = at!(laboratory => typed_specializations);
    let specialization = |it: Lens<TypedSpecialization>, remove| {
        let name = field("typed-specialization", "Specialization", at!(it => name));
        vec![pair(name, field("typed-points", "Points", at!(it => points))), remove]
    };
    let nodes = vec![
        hint(
            "These add to what the Virtues and Flaws give. Use them if you know only the totals, or for a magic item or a Virtue of your own.",
        ),
        pair(
            field("typed-general-quality", "General Quality", at!(laboratory => general_quality)),
            field("typed-upkeep", "Upkeep", at!(laboratory => upkeep)),
        ),
        pair(
            field("typed-safety", "Safety", at!(laboratory => safety)),
            field("typed-warping", "Warping", at!(laboratory => warping)),
        ),
        pair(
            field("typed-health", "Health", at!(laboratory => health)),
            field("typed-aesthetics", "Aesthetics", at!(laboratory => aesthetics)),
        ),
        hinted(
            "typed-space",
            "Space taken",
            "by your own Virtues, less your own Flaws",
            at!(laboratory => other_points),
        ),
        each(&specializations, |it| it.name.label(), specialization),
        chips(vec![add_to("Add a Specialization", &specializations)]),
    ];
    group("Type the totals yourself", "none", nodes)
}

fn work() -> Vec<Node> {
    let plan = at!(laboratory);
    vec![
        field("activity", "Activity", at!(plan => activity)),
        pair(
            field("technique", "Technique", at!(plan => technique)).when_blank("The best"),
            field("form", "Form", at!(plan => form)).when_blank("The best"),
        ),
    ]
}

fn ranking_settings() -> Node {
    let plan = at!(laboratory);
    let nodes = vec![
        pair(
            field("rank-by", "Rank by gain", at!(plan => rank_by)),
            field("lab-text", "Laboratory Text", at!(plan => text)),
        ),
        chips(vec![field("experimenting", "Experimenting", at!(plan => experimenting))]),
    ];
    boxed("card", nodes)
}

fn has_plan(document: &Document) -> bool {
    document.laboratory.improvement.change.is_some()
}

fn planned_improvement() -> Node {
    let state = Words::live(|it| {
        let needed = it.laboratory.improvement.seasons();
        let done = it.improvement_standing().points;
        format!("{}: {done} of {} recorded.", it.improvement_description(), count(needed, "season"))
    });
    let is_refining = |it: &Document| it.laboratory.improvement.change == Some(Change::Refine);
    let dice = DiceField::new(
        ["refining-dice", "refining-result"],
        "Optional stress die, to gain Highly Organized",
        at!(laboratory.improvement.dice),
        move |it| is_refining(it).then(|| it.in_lab().refining_roll()),
    );
    let give_up = action("Cancel the plan", |document| {
        document.drop_improvement();
        Ok(())
    });
    let planned = vec![
        hint(state),
        warnings("improvement"),
        dice.bare(),
        tool(RecordWork(Work::Improving)),
        chips(vec![
            action("Make the change without recording", Document::finish_improvement),
            give_up,
        ]),
    ];
    when(has_plan, vec![card("Planned improvement", planned)])
}

fn offer_to_refine() -> Node {
    let refine = announced("Plan a season of refining", None, |document| {
        document.choose_improvement(&Improvement::new(Change::Refine, Installed::default()))
    });
    let offer = boxed(
        "card",
        vec![hint("Each season of refining makes a point of free space."), chips(vec![refine])],
    );
    when(|it| !has_plan(it), vec![offer])
}
