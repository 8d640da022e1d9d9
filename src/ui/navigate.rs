//! Going from screen to screen.

use leptos::prelude::window;

use crate::platform::history;
use crate::ui::prelude::*;

impl Route {
    pub fn current() -> Route {
        Route::of(&window().location().hash().unwrap_or_default())
    }

    pub fn go(&self) {
        _ = window().location().set_hash(&self.href());
    }

    /// Goes there in place of this screen, so that Back skips this one.
    pub fn replace(&self) {
        _ = window().location().replace(&self.href());
    }

    /// Goes to the screen before this one, or to the first screen if the visit began here.
    pub fn back() {
        if !history::go_back() {
            Route::Home.go();
        }
    }
}
