//! A roll on the page: its faces, a button to throw them, its odds and what they came to.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document,
    browser::entropy::random_byte,
    dice::{Faces, Reading, Roll},
    form::{Lens, Node, around, hinted, shown_if},
    input::Input,
    report::{Block, Figure, chart},
    ui::{
        app::App,
        results,
        widgets::{all, block, button, captioned, card, live, memo, nothing, notice, paragraph},
    },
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
        let [typed, read, charted] = [(); 3].map(|()| self.clone());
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
        let log_unless_refused = move |event| {
            if event_target::<web_sys::Element>(&event).matches("[aria-invalid=false]") == Ok(true)
            {
                typed.log(app);
            }
        };
        view! {
            <div class="dice" on:change=log_unless_refused>{field} {self.buttons(app)}</div>
            <div role="status">{reading}</div>
            {if with_odds { live(odds) } else { nothing() }}
        }
        .into_any()
    }

    /// Dice that the page did not just throw may be real ones, so it asks before replacing them.
    fn buttons(&self, app: App) -> AnyView {
        let lens = self.faces.clone();
        let faces = app
            .watcher
            .watch(Arc::new(move |document| lens.get(document).cloned().unwrap_or_default()));
        let (dice, thrown) = (StoredValue::new(self.clone()), StoredValue::new(None));
        let asking = RwSignal::new(None);
        let replace = move |roll: bool| {
            let dice = dice.get_value();
            asking.set(None);
            let told = format!("{} {}", if roll { "rolling" } else { "clearing" }, dice.label);
            app.change(&told, &|document| dice.replace(document, roll));
            thrown.set_value(dice.faces.get(&app.document.read_untracked()).cloned());
            dice.log(app);
        };
        let roll = move || match faces.get_untracked() {
            faces if faces.get().is_empty() || thrown.read_value().as_ref() == Some(&faces) => {
                replace(true)
            }
            faces => asking.set(Some(faces)),
        };
        let clear = live(move || match faces.read().get() {
            [] => nothing(),
            _ => button("Clear", move || replace(false)),
        });
        let question = live(move || {
            asking.get().filter(|asked| *asked == *faces.read()).map_or_else(nothing, |faces| {
                let buttons = vec![
                    button("Replace them", move || replace(true)),
                    button("Leave them", move || asking.set(None)),
                ];
                notice(
                    false,
                    &format!("Replace the dice {} with a random throw?", faces.text()),
                    buttons,
                )
            })
        });
        let offer = vec![captioned("", "No dice at hand?"), button("Roll", roll), clear];
        view! { {block("chips thrower", offer)} <div role="alert">{question}</div> }.into_any()
    }

    /// With a throw, or else with nothing.
    fn replace(&self, document: &mut Document, roll: bool) {
        let thrown =
            (self.roll)(document).filter(|_| roll).map(|roll| roll.throw(&mut random_byte));
        if let Some(faces) = self.faces.get_mut(document) {
            *faces = thrown.unwrap_or_default();
        }
        if let Some(faces) = self.sequel.as_ref().and_then(|sequel| sequel.get_mut(document)) {
            *faces = Faces::default();
        }
    }

    fn is_blank(&self, document: &Document) -> bool {
        self.faces.get(document).is_none_or(|faces| faces.get().is_empty())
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

/// Throws in turn each roll that is called for and has no dice yet, as one edit.
pub fn throw_missing(app: App, rolls: &[DiceField]) {
    let before = app.document.get_untracked();
    let step = app.change("rolling the dice", &|document| {
        for dice in rolls {
            if dice.is_blank(document) {
                dice.replace(document, true);
            }
        }
    });
    if step.is_none() {
        app.tell("Every roll has its dice already. Clear them to roll again.");
    }
    rolls.iter().filter(|dice| dice.is_blank(&before)).for_each(|dice| dice.log(app));
}

pub fn log(app: App) -> AnyView {
    live(move || {
        let log = app.rolled.read();
        let lines = log.iter().map(|(result, faces)| block("item", vec![captioned(result, faces)]));
        if log.is_empty() { nothing() } else { card("Recent rolls", lines.collect()) }
    })
}
