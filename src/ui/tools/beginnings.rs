//! The ways into a page: the welcome on a first visit, an example, and the choice of a roll.

use leptos::prelude::*;

use super::Draw;
use crate::{
    Page,
    browser::{address, page::reveal},
    form::tool::{Example, Onward, SeeAlso},
    input::Choice,
    systems::crafts::{
        form::tools::{Conjure, OrderSeveral, RollChoice, Welcome},
        rules::rolls::RollKind,
    },
    ui::{
        app::{App, navigation::route},
        widgets::{block, button, link, nothing, notice},
    },
};

impl Draw for Welcome {
    /// The welcome stays once shown, because removing it at the first edit would move the field in use.
    fn draw(&self) -> AnyView {
        let app = App::get();
        if !app.peek(|it| it.subject().is_opening_example()) {
            return nothing();
        }
        let text = "Officina does the sums of Ars Magica crafting. Klaus is the book's example, \
            from City & Guild.";
        notice(false, text, vec![button("Start afresh", move || app.create(Page::Workshop))])
    }
}

impl Draw for Example {
    fn draw(&self) -> AnyView {
        let Self(text, label, slug) = *self;
        notice(false, text, vec![link("button", format!("#/preset/{slug}"), label.into_any())])
    }
}

impl Draw for SeeAlso {
    fn draw(&self) -> AnyView {
        let Self(label, page) = *self;
        link("button", route(page), label.into_any())
    }
}

impl Draw for Onward {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let Self { label, edit, page } = *self;
        button(label, move || {
            app.after_trial(move || {
                if app.announce(&format!("“{label}”"), &edit) {
                    address::go(&route(page));
                }
            });
        })
    }
}

impl Draw for Conjure {
    fn draw(&self) -> AnyView {
        let app = App::get();
        button("Make them by magic instead", move || {
            app.after_trial(move || {
                app.run("taking the goods to Craft Magic", &|saga, focus| saga.conjure(focus));
            });
        })
    }
}

impl Draw for OrderSeveral {
    fn draw(&self) -> AnyView {
        let app = App::get();
        button("Order several goods, or from several makers", move || {
            app.run("", &|saga, focus| saga.order_from(&focus.subject));
        })
    }
}

impl Draw for RollChoice {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let choice = |&kind: &RollKind| {
            button(kind.label(), move || {
                app.change("the choice of roll", &|document| document.choose_roll(kind));
                reveal("#view-roll");
            })
        };
        block("doors plain", RollKind::ALL.iter().map(choice).collect())
    }
}
