//! The page. Forms are described as data and results arrive as a report, so few views serve all.

mod app;
mod banners;
mod dock;
mod editor;
mod fetched;
mod files;
mod form;
mod frame;
mod loading;
mod menu;
mod navigation;
mod notices;
mod pages;
mod parts;
mod print;
mod questions;
mod rest;
mod results;
mod search;
mod share;
mod tools;
mod undo;
mod verdict;
mod views;
mod watch;
mod widgets;

pub fn start() {
    leptos::mount::mount_to_body(|| {
        let app = app::App::provide();
        app.follow_address_bar();
        frame::frame(app)
    });
    crate::browser::page::remove_placeholder();
}
