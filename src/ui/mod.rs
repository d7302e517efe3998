//! The page. Forms are described as data and results arrive as a report, so few views serve all.

mod app;
mod banners;
mod dock;
mod field_search;
mod files;
mod form;
mod frame;
mod menu;
mod pages;
mod parts;
mod print;
mod questions;
mod rest;
mod results;
mod search;
mod share;
mod tools;
mod verdict;
mod views;
mod widgets;

pub fn start() {
    leptos::mount::mount_to_body(|| {
        let app = app::App::provide(parts::in_frame(), parts::download);
        app.follow_address_bar();
        app.follow_other_tabs();
        app.mention_unreadable_entries();
        frame::frame(app)
    });
    crate::browser::page::remove_placeholder();
}
