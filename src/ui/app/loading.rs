//! Asking for the wasm's parts, and what the page shows until they are here.

use std::{sync::Arc, time::Duration};

use leptos::{ev, prelude::*, task::spawn_local};

use super::{
    App,
    code::{Code, Download, PageCode, Part, Rest, ToolView},
};
use crate::{
    browser::page::{self, after_paint},
    form::Tool,
    ui::widgets::{button, live, memo, nothing, notice, paragraph},
};

/// After this long a download is said to be slow.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    UnderWay,
    Slow,
    Failed,
}

pub struct Loading {
    pub code: Code,
    download: Download,
    asked: Vec<(Part, Progress)>,
}

impl Loading {
    pub fn new(code: Code, download: Download) -> Self {
        Self { code, download, asked: Vec::new() }
    }

    fn note(&mut self, part: Part, progress: Progress) {
        self.asked.retain(|&(other, _)| other != part);
        self.asked.push((part, progress));
    }

    fn awaited(&self, wanted: Progress) -> Vec<Part> {
        let awaited = self.asked.iter().filter(|&&(part, _)| !self.code.has(part));
        awaited.filter(|&&(_, progress)| progress == wanted).map(|&(part, _)| part).collect()
    }
}

impl App {
    /// The code that has arrived so far.
    pub fn code(self) -> Code {
        self.loading.read_untracked().code
    }

    /// Asks for the part if it is not here, and runs the caller again when anything arrives.
    pub fn has(self, part: Part) -> bool {
        let is_here = self.loading.read().code.has(part);
        let was_asked = self.loading.read_untracked().asked.iter().any(|&(other, _)| other == part);
        if !is_here && !was_asked {
            self.download(part);
        }
        is_here
    }

    fn download(self, part: Part) {
        self.loading.update_untracked(|loading| loading.note(part, Progress::UnderWay));
        let note = move |progress| self.loading.update(|loading| loading.note(part, progress));
        let timer = set_timeout_with_handle(move || note(Progress::Slow), PATIENCE);
        let download = self.loading.read_untracked().download;
        spawn_local(async move {
            let downloaded = download(part).await;
            if let Ok(timer) = timer {
                timer.clear();
            }
            let Some(fill) = downloaded else { return note(Progress::Failed) };
            self.loading.update(|loading| fill(&mut loading.code));
            self.follow_awaited_address();
            if let Some(rest) = self.code().rest.filter(|_| part == Part::Rest) {
                (rest.start)(self);
            }
        });
    }

    fn retry(self) {
        let failed = self.loading.read_untracked().awaited(Progress::Failed);
        for part in failed {
            self.download(part);
        }
        self.loading.notify();
    }

    /// Asks for the page's part, and for the rest once that has been drawn. Returns whether the page
    /// can be shown.
    pub fn load_page(self) -> Memo<bool> {
        window_event_listener(ev::online, move |_| self.retry());
        let is_ready = memo(move || {
            self.awaited_address.get().is_none() && self.has(Part::Page(self.page.get()))
        });
        Effect::new(move || {
            if is_ready.get() {
                // Asking is slow, so a second frame lets waiting taps and timers go first.
                after_paint(move || after_paint(move || _ = untrack(|| self.has(Part::Rest))));
            }
        });
        is_ready
    }

    /// Drawn with `None` at first, and once more when the rest of the code arrives.
    pub fn with_rest(
        self,
        draw: impl Fn(Option<&'static Rest>) -> AnyView + Send + Sync + 'static,
    ) -> AnyView {
        type Draw = Box<dyn Fn(Option<&'static Rest>) -> AnyView + Send + Sync>;
        fn erased(app: App, draw: Draw) -> AnyView {
            if let Some(rest) = app.code().rest {
                return untrack(|| draw(Some(rest)));
            }
            let is_here = memo(move || app.loading.read().code.has(Part::Rest));
            live(move || {
                // `track` would leave the memo uncomputed, and so subscribed to nothing.
                is_here.get();
                untrack(|| draw(app.code().rest))
            })
        }
        erased(self, Box::new(draw))
    }

    /// Draws the tool now if its page brought the view, and otherwise when the rest arrives.
    pub fn draw_tool(self, tool: Arc<dyn Tool>) -> AnyView {
        let draw = move |views: &[ToolView]| views.iter().find_map(|view| view(&*tool));
        if let Some(PageCode::Calculator(_, views)) = self.code().page(self.page.get_untracked())
            && let Some(drawn) = draw(views)
        {
            return drawn;
        }
        self.with_rest(move |rest| rest.and_then(|rest| draw(rest.tools)).unwrap_or_else(nothing))
    }
}

/// After a failure the banner speaks instead.
pub fn waiting(app: App) -> AnyView {
    live(move || {
        let has_failed = !app.loading.read().awaited(Progress::Failed).is_empty();
        if has_failed { nothing() } else { paragraph("prose waiting", "Loading…") }
    })
}

pub fn banner(app: App) -> AnyView {
    live(move || {
        let loading = app.loading.read();
        let reload = || button("Reload", page::reload);
        if !loading.awaited(Progress::Failed).is_empty() {
            let text =
                "Part of Officina could not load. Check your signal. Your work is untouched.";
            notice(true, text, vec![button("Try again", move || app.retry()), reload()])
        } else if !loading.awaited(Progress::Slow).is_empty() {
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
