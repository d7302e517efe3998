//! The controls of a field: number, text, checkbox and list of options.

use std::sync::Arc;

use leptos::{ev::KeyboardEvent, prelude::*};
use web_sys::HtmlInputElement;

use super::{
    binding::Binding,
    words::{text, warnings},
};
use crate::{
    form::{Field, Look, Words},
    input::{Control, Input, NONE},
    ui::{
        app::App,
        widgets::{all, block, chip, choices, live, nothing},
    },
};

pub(super) fn draw(app: App, field: &Field) -> AnyView {
    let Field { name, label, hint, look, value, blank, .. } = field;
    let Some(control) = value.get(&app.document.read_untracked()).map(Input::control) else {
        return nothing();
    };
    let binding = Binding::new(app, field, control);
    let widget = match (control, look) {
        (_, Look::Named(names)) => {
            let names = app.watcher.watch(names.clone());
            live(move || select(binding, names.get()))
        }
        (Control::Check, look) => {
            return checkbox(binding, label, hint, matches!(look, Look::Inverted));
        }
        (_, Look::LaidOut(options)) => return radios(binding, label, options),
        (Control::Select { options, optional }, look) => {
            let options = if let Look::Listed(own) = look { own } else { options };
            let options =
                optional.then_some((NONE.0, *blank)).into_iter().chain(options.iter().copied());
            select(binding, options.map(|(key, label)| (key.into(), label.into())).collect())
        }
        (Control::Number { .. }, Look::Money(_)) => block(
            "stepper money",
            vec![stepper(binding, -1), text_box(binding, true, "text"), stepper(binding, 1)],
        ),
        (Control::Number { .. }, Look::ArtBox(_)) => text_box(binding, true, "tel"),
        (Control::Number { min, .. }, look) => {
            // A phone's plain number pad has no + for `5+2`, and the telephone pad has. Neither has
            // a minus on an iPhone, where the − button reaches a small negative number.
            let keypad = match look {
                Look::Rate(_) => "decimal",
                _ if min >= -10 => "tel",
                _ => "text",
            };
            block(
                "stepper",
                vec![stepper(binding, -1), text_box(binding, true, keypad), stepper(binding, 1)],
            )
        }
        (Control::Text | Control::Faces, _) => text_box(binding, false, "text"),
    };
    let has_stepper = matches!(control, Control::Number { .. })
        && !matches!(look, Look::ArtBox(_) | Look::Named(_));
    view! {
        <div class=if has_stepper { "row stepped" } else { "row" }>
            <label for=format!("field-{}", binding.id)>{text(app, label)} " " <small>{text(app, hint)}</small></label>
            {widget}
        </div>
        <p class="message" id=format!("message-{}", binding.id) role="alert">{move || binding.problem()}</p>
        <p class="message">{warnings(app, name)}</p>
    }
    .into_any()
}

fn text_box(binding: Binding, is_number: bool, keypad: &'static str) -> AnyView {
    let arrow = move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowUp" if is_number => 1,
            "ArrowDown" if is_number => -1,
            "Enter" => return binding.leave(),
            _ => return,
        };
        event.prevent_default();
        binding.step(by);
    };
    let placeholder = binding.placeholder();
    view! {
        <input
            type="text"
            id=format!("field-{}", binding.id)
            name=binding.name
            inputmode=keypad
            autocomplete="off"
            placeholder=move || placeholder.map(|number| number.get().to_string())
            aria-describedby=format!("message-{}", binding.id)
            aria-invalid=move || (!binding.problem().is_empty()).to_string()
            prop:value=move || binding.shown()
            on:input=move |event| binding.enter(event_target_value(&event))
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
    view! { <button data-repeats tabindex="-1" aria-label=label on:click=move |_| binding.step(by)>{sign}</button> }.into_any()
}

fn select(binding: Binding, options: Vec<(String, String)>) -> AnyView {
    let option =
        |(key, label): (String, String)| view! { <option value=key>{label}</option> }.into_any();
    view! {
        <select
            id=format!("field-{}", binding.id)
            name=binding.name
            prop:value=move || binding.value.get()
            on:change=move |event| binding.choose(&event_target_value(&event))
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
            Box::new(move |_| binding.choose(key)),
        )
    };
    choices(text(binding.app, label), options.iter().map(option).collect())
}

fn checkbox(binding: Binding, label: &Words, hint: &Words, inverted: bool) -> AnyView {
    let chip = chip(
        ["checkbox", binding.name],
        text(binding.app, label),
        Arc::new(move || (*binding.value.read() == "true") != inverted),
        Box::new(move |checked| binding.choose(&(checked != inverted).to_string())),
    );
    match hint {
        Words::Fixed("") => chip,
        hint => all(vec![
            block("chips", vec![chip]),
            view! { <small>{text(binding.app, hint)}</small> }.into_any(),
        ]),
    }
}
