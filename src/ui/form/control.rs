//! The controls of a field: number, text, checkbox and list of options.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use leptos::{ev::KeyboardEvent, prelude::*};
use web_sys::HtmlInputElement;

use super::{
    Field, Lens, Look, Words,
    draw::{text, warnings},
};
use crate::{
    Document,
    input::{Control, Input, Int, NONE},
    ui::{
        app::App,
        widgets::{all, block, chip, choices, live, nothing},
    },
};

static NEXT_ID: AtomicU32 = AtomicU32::new(0);

/// What is in the box while it differs from the value's own spelling.
#[derive(Clone, PartialEq)]
struct Draft {
    typed: String,
    problem: String,
    /// The value that it stands in front of; any other change to the value ends the draft.
    over: String,
}

/// Ties a control to its value.
#[derive(Clone, Copy)]
struct Binding {
    app: App,
    id: u32,
    name: &'static str,
    lens: StoredValue<Lens<dyn Input>>,
    value: RwSignal<String>,
    draft: RwSignal<Option<Draft>>,
}

fn text_at(lens: &Lens<dyn Input>, document: &Document) -> String {
    lens.get(document).map(Input::text).unwrap_or_default()
}

impl Binding {
    /// Straight from the document, for `value` follows it a moment later.
    fn latest(self) -> String {
        text_at(&self.lens.read_value(), &self.app.document.read_untracked())
    }

    fn current_draft(self) -> Option<Draft> {
        self.draft.get().filter(|draft| draft.over == *self.value.read())
    }

    fn shown(self) -> String {
        self.current_draft().map_or_else(|| self.value.get(), |draft| draft.typed)
    }

    fn problem(self) -> String {
        self.current_draft().map(|draft| draft.problem).unwrap_or_default()
    }

    /// Returns the reason, if the value refuses it.
    fn set(self, typed: &str, typing: bool) -> String {
        let lens = self.lens.get_value();
        let change =
            |document: &mut _| lens.get_mut(document).map_or(Ok(()), |value| value.set(typed));
        let result = self.app.edit(typing.then_some(self.id), &change);
        result.err().map(|refusal| refusal.to_string()).unwrap_or_default()
    }

    fn hold(self, typed: String, problem: String) {
        self.value.set(self.latest());
        self.draft.set(Some(Draft { typed, problem, over: self.latest() }));
    }

    fn enter(self, typed: String, control: Control) {
        let unfinished = match (control, typed.trim()) {
            (Control::Number { optional, .. }, "") => !optional,
            (Control::Number { .. }, "+" | "-" | "−" | "–" | "—") => true,
            _ => false,
        };
        let problem = if unfinished { String::new() } else { self.set(&typed, true) };
        self.hold(typed, problem);
    }

    /// A refused draft stays, with its message, so that nothing typed vanishes unexplained.
    fn leave(self) {
        self.draft.try_update(|draft| draft.take_if(|draft| draft.problem.is_empty()));
    }

    fn step(self, by: i32) {
        let mut number = Int::<{ i32::MIN }, { i32::MAX }>::default();
        _ = number.set(&self.latest());
        let problem = self.set(&(number.get() + by).to_string(), true);
        self.hold(self.latest(), problem);
    }
}

pub(super) fn draw(app: App, field: &Field) -> AnyView {
    let Field { name, label, hint, look, .. } = field;
    let lens = field.value.clone();
    let Some(control) = lens.get(&app.document.read_untracked()).map(Input::control) else {
        return nothing();
    };
    let binding = Binding {
        app,
        id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
        name,
        lens: StoredValue::new(lens.clone()),
        value: app.watcher.watch(Arc::new(move |document| text_at(&lens, document))),
        draft: RwSignal::new(None),
    };
    let widget = match (control, look) {
        (_, Look::Named(names)) => {
            let names = app.watcher.watch(names.clone());
            live(move || {
                select(
                    binding,
                    names
                        .get()
                        .into_iter()
                        .map(|(number, name)| (number.to_string(), name))
                        .collect(),
                )
            })
        }
        (Control::Check, look) => {
            return checkbox(binding, label, hint, matches!(look, Look::Inverted));
        }
        (Control::Select { options, .. }, Look::LaidOut) => return radios(binding, label, options),
        (Control::Select { options, optional }, _) => {
            let options = optional.then_some(&NONE).into_iter().chain(options);
            select(binding, options.map(|&(key, label)| (key.into(), label.into())).collect())
        }
        (Control::Number { .. }, _) => block(
            "stepper",
            vec![stepper(binding, -1), text_box(binding, control), stepper(binding, 1)],
        ),
        (Control::Text | Control::Faces, _) => text_box(binding, control),
    };
    view! {
        <div class="row">
            <label for=format!("field-{}", binding.id)>{text(app, label)} " " <small>{text(app, hint)}</small></label>
            {widget}
        </div>
        <p class="message" id=format!("message-{}", binding.id) role="alert">{move || binding.problem()}</p>
        <p class="message">{warnings(app, name)}</p>
    }
    .into_any()
}

fn text_box(binding: Binding, control: Control) -> AnyView {
    // A phone's number pad has no minus or space; the − button reaches a small negative number.
    let keypad =
        if matches!(control, Control::Number { min: -10.., .. }) { "numeric" } else { "text" };
    let is_number = matches!(control, Control::Number { .. });
    let arrow = move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowUp" if is_number => 1,
            "ArrowDown" if is_number => -1,
            _ => return,
        };
        event.prevent_default();
        binding.step(by);
    };
    view! {
        <input
            type="text"
            id=format!("field-{}", binding.id)
            name=binding.name
            inputmode=keypad
            autocomplete="off"
            aria-describedby=format!("message-{}", binding.id)
            aria-invalid=move || (!binding.problem().is_empty()).to_string()
            prop:value=move || binding.shown()
            on:input=move |event| binding.enter(event_target_value(&event), control)
            on:focus=move |event| {
                if is_number {
                    event_target::<HtmlInputElement>(&event).select();
                }
            }
            on:blur=move |_| binding.leave()
            on:keydown=arrow
        />
    }
    .into_any()
}

/// Left out of the tab order: the arrow keys do the same.
fn stepper(binding: Binding, by: i32) -> AnyView {
    let (sign, label) = if by < 0 { ("−", "One less") } else { ("+", "One more") };
    view! { <button tabindex="-1" aria-label=label on:click=move |_| binding.step(by)>{sign}</button> }.into_any()
}

fn select(binding: Binding, options: Vec<(String, String)>) -> AnyView {
    let option =
        |(key, label): (String, String)| view! { <option value=key>{label}</option> }.into_any();
    view! {
        <select
            id=format!("field-{}", binding.id)
            name=binding.name
            prop:value=move || binding.value.get()
            on:change=move |event| _ = binding.set(&event_target_value(&event), false)
        >
            {options.into_iter().map(option).collect::<Vec<_>>()}
        </select>
    }
    .into_any()
}

fn radios(binding: Binding, label: &Words, options: &'static [(&str, &str)]) -> AnyView {
    let option = |&(key, label): &(&'static str, &str)| {
        chip(
            ["radio", binding.name],
            label.to_owned().into_any(),
            Arc::new(move || *binding.value.read() == key),
            Box::new(move |_| _ = binding.set(key, false)),
        )
    };
    choices(text(binding.app, label), options.iter().map(option).collect())
}

fn checkbox(binding: Binding, label: &Words, hint: &Words, inverted: bool) -> AnyView {
    let chip = chip(
        ["checkbox", binding.name],
        text(binding.app, label),
        Arc::new(move || (*binding.value.read() == "true") != inverted),
        Box::new(move |checked| _ = binding.set(&(checked != inverted).to_string(), false)),
    );
    match hint {
        Words::Fixed("") => chip,
        hint => all(vec![
            block("chips", vec![chip]),
            view! { <small>{text(binding.app, hint)}</small> }.into_any(),
        ]),
    }
}
