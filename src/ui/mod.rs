//! The page: Leptos components that draw a seat's view and send moves.

mod app;
mod art;
mod calendar;
mod daily;
mod expert;
mod friends;
mod game;
mod habits;
mod home;
mod how_to_play;
mod kit;
mod lab;
mod language;
mod launch;
mod learn;
mod links;
mod live;
mod my_games;
mod navigate;
mod net;
mod notices;
mod notify;
mod open_link;
mod options;
mod own_name;
mod prelude;
mod puzzles;
mod rating;
mod relays;
mod replay;
mod rivals;
mod rulebook;
mod saves;
mod settings;
mod share;
mod smokestack;
mod stacked;
mod statistics;
mod study;
mod table;
mod table_tabs;
mod with_progress;

use leptos::prelude::Owner;

use crate::platform::{crash, dom, first_screen, history};
use crate::rules::GameKind;

/// Starts the app, and carries out whatever was pressed while it was on its way.
pub fn start() {
    crash::catch_panics();
    // The page's contexts hang on an owner that is current outside all components, so that timers and tasks find them.
    let root = Owner::new();
    root.set();
    std::mem::forget(root);
    saves::provide();
    kit::provide();
    net::provide();
    links::provide();
    language::provide();
    launch::provide();
    lab::provide();
    expert::provide();
    notices::provide();
    table::provide();
    history::watch();
    wasm_bindgen_futures::spawn_local(async {
        language::start().await;
        home::leave();
        leptos::mount::mount_to(dom::find("#app").expect("index.html has #app"), app::App).forget();
        for game in first_screen::games_shown().iter().filter_map(|id| GameKind::from_id(id)) {
            saves::change_settings(|settings| settings.note_shown(game));
        }
        first_screen::finish_loading();
    });
}
