//! The Share panel: a link, its QR code, and the results as Markdown.

use std::{fmt::Write, sync::Arc};

use leptos::{ev, prelude::*, task::spawn_local};
use qrcodegen::{QrCode, QrCodeEcc};

use super::{
    app::App,
    files, print,
    widgets::{block, button, card, choices, fold, live, main_button, nothing, paragraph, prose},
};
use crate::{
    Page,
    browser::{
        address, clipboard,
        page::{focus, reveal},
        share_sheet,
    },
    evaluate,
    format::{link, markdown},
    library::Library,
    report::Section,
};

/// What one Discord message holds.
const CHAT_LIMIT: usize = 2000;
/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone, Copy)]
pub struct Share {
    app: App,
    /// Text that the browser would not put on the clipboard.
    uncopied: RwSignal<String>,
}

impl Share {
    pub fn new(app: App) -> Self {
        let uncopied = RwSignal::<String>::default();
        // An edit makes the uncopied text out of date.
        Effect::new(move || {
            app.document.track();
            uncopied.maybe_update(|text| !std::mem::take(text).is_empty());
        });
        let share = Self { app, uncopied };
        Effect::new(move || {
            if app.shares.get() > 0 {
                untrack(|| share.begin());
            }
        });
        window_event_listener(ev::keydown, move |event| {
            if event.key() == "Escape" && app.shares.get_untracked() > 0 {
                share.close();
            }
        });
        share
    }

    /// The link, or `None` if the page shows nobody or the link is too long for a chat message.
    fn link(self, with_history: bool) -> Option<String> {
        let (page, entries) = self.app.peek(|library| {
            (library.focus().page, library.saga().link_entries(library.focus(), with_history))
        });
        let link = address::site() + &link::write_entries(page, &entries).ok()?;
        (!entries.is_empty() && link.len() <= CHAT_LIMIT).then_some(link)
    }

    fn title(self) -> String {
        format!("{} · {}", self.app.peek(Library::name), self.app.page.get_untracked())
    }

    /// Most people want the link, so opening the panel copies it.
    fn begin(self) {
        request_animation_frame(|| reveal("section:has(.share)"));
        if let Some(link) = self.link(true) {
            let name = self.app.peek(Library::name);
            self.copy(
                link,
                format!("Link copied. It holds {name}, with all that this page needs."),
            );
        }
    }

    fn download(self) {
        let focus = self.app.peek(|library| library.focus().clone());
        let shows_item = matches!(focus.page, Page::Wondrous | Page::Enchantment | Page::Rolls);
        let ids = [focus.subject.get(), focus.companion.get()];
        files::back_up(self.app, &ids[..if shows_item { 2 } else { 1 }]);
    }

    fn close(self) {
        self.app.shares.set(0);
        focus(".sharer");
    }

    fn copy(self, text: String, done: String) {
        spawn_local(async move {
            let copied = clipboard::copy(&text).await;
            self.uncopied.set(if copied { String::new() } else { text });
            self.app.tell(if copied {
                done
            } else {
                "This browser would not copy it. Select it under Share.".into()
            });
        });
    }

    fn offer(self, link: String) {
        spawn_local(async move {
            if !share_sheet::offer(&self.title(), &link).await {
                self.copy(link, "This browser would not send it, so the link is copied.".into());
            }
        });
    }

    pub fn panel(self) -> AnyView {
        live(move || {
            if self.app.shares.get() == 0 {
                return nothing();
            }
            let app = self.app;
            app.document.track();
            let shows_somebody = app.page.get().calculates();
            let whole = self.link(true);
            let (about, label, done) = match whole {
                Some(_) => ("Scan it, or send the link.", "Copy the link", "Link copied."),
                None if !shows_somebody => (
                    "A whole saga goes as a file. For a link, open a person or thing and tap Share.",
                    "",
                    "",
                ),
                None => (
                    "This link is too long for a chat message of 2,000 characters. Send a file.",
                    "Copy a link without the ledger",
                    "Link copied, without the ledger.",
                ),
            };
            let link = whole.or_else(|| self.link(false));
            let mut buttons = Vec::new();
            if let Some(link) = link.clone() {
                let offered = link.clone();
                buttons.push(main_button(label, move || self.copy(link.clone(), done.into())));
                if share_sheet::exists() {
                    buttons.push(button("Send with…", move || self.offer(offered.clone())));
                }
            }
            if shows_somebody {
                buttons.push(button("Download a file", move || self.download()));
            }
            buttons.extend([
                button("Download the whole saga", move || files::back_up_saga(app)),
                button("Print", print::page),
                button("Close", move || self.close()),
            ]);
            let by_hand = live(move || match self.uncopied.read().as_str() {
                "" => nothing(),
                text => {
                    block("", vec![prose("Select this, and copy it:"), paragraph("uncopied", text)])
                }
            });
            let rest =
                block("", vec![prose(about), block("chips", buttons), self.markdown(), by_hand]);
            card(
                "Share",
                vec![block("share", vec![link.map_or_else(nothing, |link| qr_code(&link)), rest])],
            )
        })
    }

    fn markdown(self) -> AnyView {
        let report = Arc::new(evaluate(&self.app.document.read(), self.app.page.get()));
        if report.verdict.is_none() {
            return nothing();
        }
        let copy = |label: &str, sections: Vec<Section>| {
            let report = report.clone();
            button(label, move || {
                let text = markdown::write(&self.title(), &report, &sections);
                let fits = text.chars().count() <= CHAT_LIMIT;
                self.copy(
                    text,
                    if fits {
                        "Copied as Markdown."
                    } else {
                        "Copied as Markdown. It is too long for one chat message."
                    }
                    .into(),
                );
            })
        };
        let others = report.sections.iter().skip(1).map(|it| copy(&it.title, vec![it.clone()]));
        let main = vec![
            copy("The answer and its working", report.working()),
            copy("Everything", report.sections.clone()),
        ];
        block(
            "",
            vec![
                choices("Copy as Markdown".into_any(), main),
                fold("group", "One part", nothing(), vec![block("chips", others.collect())]),
            ],
        )
    }
}

fn qr_code(link: &str) -> AnyView {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return nothing() };
    let size = code.size();
    let mut path = String::new();
    for (x, y) in (0..size * size).map(|module| (module % size, module / size)) {
        if code.get_module(x, y) {
            _ = write!(path, "M{x} {y}h1v1h-1z");
        }
    }
    let side = size + 2 * QUIET_ZONE;
    view! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
            <path d=path />
        </svg>
    }
    .into_any()
}
