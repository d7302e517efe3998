//! Asking for the wasm's parts, and what the page shows until they are here.

use std::time::Duration;

use leptos::{ev, prelude::*, task::spawn_local};

use super::{
    app::App,
    parts::{self, Code, Part},
    widgets::{button, live, memo, nothing, notice, paragraph},
};
use crate::browser::page::{self, after_paint};

/// After this long a download is said to be slow.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq)]
enum Download {
    UnderWay,
    Slow,
    Failed,
}

pub struct Loading {
    pub code: Code,
    downloads: Vec<(Part, Download)>,
}

impl Loading {
    pub fn new() -> Self {
        Self { code: Code::of_frame(), downloads: Vec::new() }
    }

    fn awaited(&self, state: Download) -> Vec<Part> {
        let awaited = self.downloads.iter().filter(|it| it.1 == state && !self.code.has(it.0));
        awaited.map(|download| download.0).collect()
    }
}

impl App {
    /// As far as it has arrived.
    pub fn code(self) -> Code {
        self.loading.read_untracked().code
    }

    /// Asks for it if it is not here, and runs its caller again when anything arrives.
    pub fn has(self, part: Part) -> bool {
        let is_here = self.loading.read().code.has(part);
        if !is_here && self.loading.read_untracked().downloads.iter().all(|it| it.0 != part) {
            self.download(part);
        }
        is_here
    }

    fn download(self, part: Part) {
        self.loading.update_untracked(|loading| {
            loading.downloads.retain(|download| download.0 != part);
            loading.downloads.push((part, Download::UnderWay));
        });
        let set = move |state| {
            self.loading.update(|loading| {
                let own = loading.downloads.iter_mut().find(|download| download.0 == part);
                own.into_iter().for_each(|download| download.1 = state);
            });
        };
        let timer = set_timeout_with_handle(move || set(Download::Slow), PATIENCE);
        spawn_local(async move {
            let fetched = parts::fetch(part).await;
            timer.iter().for_each(TimeoutHandle::clear);
            let Ok(fill) = fetched else { return set(Download::Failed) };
            let before = self.code();
            self.loading.update(|loading| fill(&mut loading.code));
            self.take_up(&before);
        });
    }

    /// Starts what has just arrived.
    fn take_up(self, before: &Code) {
        let code = self.code();
        if let Some(editor) = code.editor.filter(|_| before.editor.is_none()) {
            (editor.start)(self);
        }
        self.follow_awaited_address();
        if let Some(rest) = code.rest.filter(|_| before.rest.is_none()) {
            (rest.start)(self);
        }
    }

    fn retry(self) {
        let failed = self.loading.read_untracked().awaited(Download::Failed);
        failed.into_iter().for_each(|part| self.download(part));
        self.loading.notify();
    }

    /// Asks for each part once the one before it has had the network and the screen to itself.
    /// Returns whether the page has something to show.
    pub fn load_in_turn(self) -> Memo<bool> {
        window_event_listener(ev::online, move |_| self.retry());
        let is_answered = memo(move || {
            self.awaited_address.get().is_none() && self.has(Part::Answer(self.page.get()))
        });
        Effect::new(move || {
            let form = Part::Form(self.page.get());
            let next = if self.loading.read().code.has(form) { Part::Rest } else { form };
            if is_answered.get() {
                // Asking is slow, so a second frame lets waiting taps and timers go first.
                after_paint(move || after_paint(move || _ = untrack(|| self.has(next))));
            }
        });
        is_answered
    }

    /// Drawn once more when the part arrives, and for nothing else.
    pub fn once_here(
        self,
        part: Part,
        draw: impl Fn(Code) -> AnyView + Send + Sync + 'static,
    ) -> AnyView {
        fn erased(
            app: App,
            part: Part,
            draw: Box<dyn Fn(Code) -> AnyView + Send + Sync>,
        ) -> AnyView {
            let is_here = memo(move || app.loading.read().code.has(part));
            live(move || {
                // `track` would leave it uncomputed, and so subscribed to nothing.
                is_here.get();
                untrack(|| draw(app.code()))
            })
        }
        erased(self, part, Box::new(draw))
    }
}

/// After a failure the banner speaks instead.
pub fn waiting(app: App) -> AnyView {
    live(move || {
        let has_failed = !app.loading.read().awaited(Download::Failed).is_empty();
        if has_failed { nothing() } else { paragraph("prose waiting", "Loading…") }
    })
}

pub fn banner(app: App) -> AnyView {
    live(move || {
        let (loading, reload) = (app.loading.read(), || button("Reload", page::reload));
        if !loading.awaited(Download::Failed).is_empty() {
            let text =
                "Part of Officina could not load. Check your signal. Your work is untouched.";
            notice(true, text, vec![button("Try again", move || app.retry()), reload()])
        } else if !loading.awaited(Download::Slow).is_empty() {
            notice(
                false,
                "Part of Officina is taking long. Wait, or check your signal.",
                vec![reload()],
            )
        } else {
            nothing()
        }
    })
}
