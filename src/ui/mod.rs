//! The page: Leptos components that draw a seat's view and send moves.

mod app;
mod art;
mod daily;
mod game;
mod home;
mod kit;
mod launch;
mod learn;
mod links;
mod live;
mod my_games;
mod notices;
mod options;
mod replay;
mod route;
mod rulebook;
mod saves;
mod settings;
mod smokestack;
mod stacked;
mod stage;
mod statistics;

use crate::platform::{crash, dom};

/// Replaces the loading screen with the app.
pub fn start() {
    crash::catch_panics(saves::bug_report);
    leptos::mount::mount_to_body(app::App);
    dom::find("#loading").inspect(|loading| loading.remove());
}
