//! The page: Leptos components that draw a seat's view and send moves.

mod app;
mod art;
mod game;
mod home;
mod kit;
mod launch;
mod links;
mod route;
mod saves;
mod settings;
mod stage;

use crate::platform::dom;

/// Replaces the loading screen with the app.
pub fn start() {
    leptos::mount::mount_to_body(app::App);
    dom::find("#loading").inspect(|loading| loading.remove());
}
