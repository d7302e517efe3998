//! The page. Forms are described as data and results arrive as a report, so few views serve all.

pub(crate) mod app;
mod banners;
mod fetched;
mod files;
pub(crate) mod form;
mod frame;
mod navigation;
mod notices;
mod pages;
mod print;
mod results;
mod share;
pub(crate) mod tools;
mod undo;
mod watch;
pub(crate) mod widgets;

pub fn start() {
    leptos::mount::mount_to_body(|| {
        let app = app::App::provide();
        app.follow_address_bar();
        frame::frame(app)
    });
    crate::browser::page::remove_placeholder();
    crate::browser::api::publish();
}
