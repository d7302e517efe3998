//! A roll on the page: its faces, a button to throw them, its odds and what they came to.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    app::App,
    form::{Lens, Node, around, hinted, shown_if},
    results,
    widgets::{all, block, button, captioned, card, live, memo, nothing, paragraph},
};
use crate::{
    Document,
    browser::entropy::random_byte,
    dice::{Faces, Reading, Roll},
    input::Input,
    report::{Block, Figure, chart},
};

const LOG_LENGTH: usize = 8;

/// `None` while the roll is not called for.
type Definition = Arc<dyn Fn(&Document) -> Option<Roll> + Send + Sync>;

#[derive(Clone)]
pub struct DiceField {
    /// The name of the field; its result is the output `result`.
    pub name: &'static str,
    pub result: &'static str,
    pub label: &'static str,
    pub faces: Lens<Faces>,
    pub roll: Definition,
    /// A roll that this one calls for, which a new throw makes stale.
    sequel: Option<Lens<Faces>>,
}

impl DiceField {
    pub fn new(
        [name, result]: [&'static str; 2],
        label: &'static str,
        faces: Lens<Faces>,
        roll: impl Fn(&Document) -> Option<Roll> + Send + Sync + 'static,
    ) -> Self {
        Self { name, result, label, faces, roll: Arc::new(roll), sequel: None }
    }

    pub fn followed_by(self, sequel: Lens<Faces>) -> Self {
        Self { sequel: Some(sequel), ..self }
    }

    fn read(&self, document: &Document) -> Option<Reading> {
        Some((self.roll)(document)?.read(self.faces.get(document)?))
    }

    /// Without a chart, for a page whose report has one.
    pub fn bare(&self) -> Node {
        self.node(false)
    }

    pub fn with_odds(&self) -> Node {
        self.node(true)
    }

    fn node(&self, with_odds: bool) -> Node {
        let (dice, roll) = (self.clone(), self.roll.clone());
        let field = hinted(self.name, self.label, "faces, if thrown by hand", self.faces.input());
        let panel = around(field, move |field| dice.panel(App::get(), field, with_odds));
        shown_if(Arc::new(move |document| roll(document).is_some().into()), vec![panel])
    }

    fn panel(&self, app: App, field: AnyView, with_odds: bool) -> AnyView {
        let [thrown, typed, read, charted] = [(); 4].map(|()| self.clone());
        let blocks = memo(move || match read.read(&app.document.read()) {
            Some(Reading::Outcome { name, story, .. }) => {
                Ok(vec![Block::Figure(Figure::new(read.result, "Result", name).note(story))])
            }
            Some(Reading::Unfinished(problem)) => Err(problem),
            _ => Ok(Vec::new()),
        });
        let reading = live(move || match &*blocks.read() {
            Ok(blocks) => all(results::blocks(blocks)),
            Err(problem) => paragraph("message", problem),
        });
        let odds = move || {
            let roll = (charted.roll)(&app.document.read());
            all(results::blocks(roll.map(|roll| chart(&roll.outcomes, &roll.odds())).as_slice()))
        };
        view! {
            <div class="dice" on:change=move |_| typed.log(app)>
                <div class="faces">{field}</div>
                {button("Roll", move || throw(app, std::slice::from_ref(&thrown)))}
            </div>
            <div role="status">{reading}</div>
            {if with_odds { live(odds) } else { nothing() }}
        }
        .into_any()
    }

    fn log(&self, app: App) {
        let document = app.document.read_untracked();
        if let (Some(Reading::Outcome { name, .. }), Some(faces)) =
            (self.read(&document), self.faces.get(&document))
        {
            let mut log = app.rolled.write();
            log.insert(0, (name, format!("{}: {}", self.label, faces.text())));
            log.truncate(LOG_LENGTH);
        }
    }
}

/// Throws each roll in turn, as one edit; a roll that is not called for is cleared.
pub fn throw(app: App, rolls: &[DiceField]) {
    app.change(&|document| {
        for dice in rolls {
            let thrown = (dice.roll)(document).map(|roll| roll.throw(&mut random_byte));
            if let Some(faces) = dice.faces.get_mut(document) {
                *faces = thrown.unwrap_or_default();
            }
            if let Some(faces) = dice.sequel.as_ref().and_then(|sequel| sequel.get_mut(document)) {
                *faces = Faces::default();
            }
        }
    });
    rolls.iter().for_each(|dice| dice.log(app));
}

pub fn log(app: App) -> AnyView {
    live(move || {
        let log = app.rolled.read();
        let lines = log.iter().map(|(result, faces)| block("item", vec![captioned(result, faces)]));
        if log.is_empty() { nothing() } else { card("Recent rolls", lines.collect()) }
    })
}
