//! Addresses. They live after the `#`, so that any static host and any folder works.

use leptos::prelude::*;

use crate::record::link;
use crate::rules::GameKind;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Options(GameKind),
    /// The options, set for a game by turn links.
    LinkOptions(GameKind),
    Rules(GameKind),
    Learn(GameKind),
    /// A saved game, by its id.
    Game(u64),
    Replay(u64),
    Games,
    Statistics,
    Settings,
    /// The live table that this tab hosts.
    Host,
    /// The live table that this tab has joined.
    Guest,
    /// The box that takes a pasted link.
    Paste,
    /// A shared link, or what a chat app has left of one.
    Link(String),
    Unknown,
}

impl Route {
    pub fn current() -> Route {
        let hash = window().location().hash().unwrap_or_default();
        if link::is_link(&hash) {
            Route::Link(hash)
        } else {
            Route::parse(&hash).unwrap_or(Route::Unknown)
        }
    }

    fn parse(hash: &str) -> Option<Route> {
        let parts: Vec<&str> = hash.split(['#', '/']).filter(|part| !part.is_empty()).collect();
        Some(match parts[..] {
            [] => Route::Home,
            ["open"] => Route::Paste,
            ["games"] => Route::Games,
            ["statistics"] => Route::Statistics,
            ["live"] => Route::Host,
            ["live", "guest"] => Route::Guest,
            ["settings"] => Route::Settings,
            ["game", id] => Route::Game(id.parse().ok()?),
            ["game", id, "replay"] => Route::Replay(id.parse().ok()?),
            [game, "new"] => Route::Options(GameKind::from_id(game)?),
            [game, "new", "links"] => Route::LinkOptions(GameKind::from_id(game)?),
            [game, "learn"] => Route::Learn(GameKind::from_id(game)?),
            [game, "rules"] => Route::Rules(GameKind::from_id(game)?),
            _ => return None,
        })
    }

    pub fn href(&self) -> String {
        match self {
            Route::Home | Route::Unknown => "#/".into(),
            Route::Paste => "#/open".into(),
            Route::Games => "#/games".into(),
            Route::Statistics => "#/statistics".into(),
            Route::Host => "#/live".into(),
            Route::Guest => "#/live/guest".into(),
            Route::Settings => "#/settings".into(),
            Route::Game(id) => format!("#/game/{id}"),
            Route::Replay(id) => format!("#/game/{id}/replay"),
            Route::Options(kind) => format!("#/{}/new", kind.id()),
            Route::LinkOptions(kind) => format!("#/{}/new/links", kind.id()),
            Route::Learn(kind) => format!("#/{}/learn", kind.id()),
            Route::Rules(kind) => format!("#/{}/rules", kind.id()),
            Route::Link(hash) => hash.clone(),
        }
    }

    pub fn go(&self) {
        _ = window().location().set_hash(&self.href());
    }

    /// Draws the screen of the present address afresh.
    pub fn show_again() {
        _ = web_sys::Event::new("hashchange").map(|event| window().dispatch_event(&event));
    }

    /// Goes there in place of this screen, so that Back skips this one.
    pub fn replace(&self) {
        _ = window().location().replace(&self.href());
    }
}
