use crate::{
    Document, Page,
    form::{
        magus::{self, arts::ArtsInUse, conditions, virtues},
        stock,
        tool::{Example, RecordWork, SeeAlso},
        *,
    },
    systems::core::Work,
};

const ARTS: ArtsInUse = ArtsInUse {
    primary: |document| document.extractor().effect().primary_arts(),
    others: |document| document.extractor().effect().arts_with_requisites().concat(),
};

pub fn form(opening: &Document) -> Form {
    let conditions = at!(vis.conditions);
    let example = Example(
        "Enter the magus's scores, or see an example.",
        "Open a covenant's vis",
        "medium-vis",
    );
    let mut first = Vec::from_iter((!opening.magus.is_entered()).then(|| tool(example)));
    let unnatural = field("unnatural-magic", "Unnatural Magic", at!(magus.virtues.unnatural_magic));
    let virtues = virtues::group_with(Vec::new(), [ARTS.deficiencies(), vec![unnatural]].concat());
    first.extend(magus::for_lab_total(
        ARTS,
        &conditions,
        vec![chips(vec![conditions::in_focus(&conditions)])],
        virtues,
    ));
    let extractor = vec![
        field("extractor", "Extractor of (Form) Vis", at!(magus.virtues.extractor)),
        when(
            |it| it.magus.virtues.extractor.is_some(),
            vec![chips(vec![field(
                "extracts-form",
                "The aura suits that Form",
                at!(vis.extracts_form),
            )])],
        ),
    ];
    let rare = [
        vec![group("Extracting another Form", "", extractor)],
        conditions::rare_groups(&conditions),
    ]
    .concat();
    let connection = hinted(
        "connection-to",
        "To whom or what?",
        "Once it is fixed, the Arcane Connection never expires.",
        at!(vis.connection),
    );
    let leave_example =
        action_at("Show the saga's stock instead", &at!(vis.example_stock), |rows| {
            *rows = Default::default();
            Ok(())
        });
    let rows = Lens::new(Document::shown_stock_rows, Document::shown_stock_rows_mut);
    let stock = vec![
        card("The stock, by Art", stock::rows(&rows)),
        chips(vec![
            when(Document::shows_example_stock, vec![leave_example]),
            tool(SeeAlso("Finds, trades and payments", Page::VisStock)),
        ]),
    ];
    Form::of(vec![
        View::Extract
            .with(first)
            .other_settings(rare)
            .below_results(vec![tool(RecordWork(Work::Extracting))]),
        View::Fix
            .with(vec![card("Fixing an Arcane Connection", vec![full_width(connection)])])
            .below_results(vec![tool(RecordWork(Work::Fixing))]),
        View::Stock.alone().below_results(stock),
        View::Why.alone(),
    ])
    .in_columns(&[&[View::Extract], &[View::Stock], &[View::Why, View::Fix]])
}
