//! What the page is running in, if not an ordinary tab of a browser.

use js_sys::Reflect;
use leptos::prelude::{document, window};

/// Each has storage of its own, apart from the browser's.
#[derive(Clone, Copy, PartialEq)]
pub enum Surroundings {
    /// The browser inside a chat app.
    App,
    /// Only on Apple's devices. Elsewhere an installed app shares the browser's storage.
    HomeScreen,
    Frame,
}

impl Surroundings {
    pub fn find() -> Option<Surroundings> {
        let navigator = window().navigator();
        let agent = navigator.user_agent().unwrap_or_default();
        let is_in_app =
            ["; wv)", "FBAN/", "FBAV/", "Instagram", " Line/", "MicroMessenger", "Snapchat"]
                .iter()
                .any(|mark| agent.contains(mark))
                || (agent.contains(" Mobile/") && !agent.contains("Safari/"));
        if is_framed() {
            Some(Surroundings::Frame)
        } else if Reflect::get(&navigator, &"standalone".into()).is_ok_and(|it| it.is_truthy()) {
            Some(Surroundings::HomeScreen)
        } else {
            is_in_app.then_some(Surroundings::App)
        }
    }

    pub fn id(self) -> &'static str {
        ["app", "home-screen", "frame"][self as usize]
    }
}

fn is_framed() -> bool {
    window().top().ok().flatten().is_some_and(|top| top != window())
}

/// Whether the page is in a frame that may fill the screen.
pub fn can_leave_frame() -> bool {
    is_framed() && document().fullscreen_enabled()
}

pub fn toggle_full_screen() {
    match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => {
            if let Some(page) = document().document_element() {
                _ = page.request_fullscreen();
            }
        }
    }
}
