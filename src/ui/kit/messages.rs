//! Passing messages: toasts for everyone, and announcements for screen readers.

use leptos::prelude::*;

use super::flow::Each;
use crate::platform::time;
use crate::words::t;

/// Announcements stay this many deep, so that a reader who lags behind misses none.
const KEPT: usize = 12;

/// A serial number, which makes a repeated sentence a new one, and the sentence.
type Said = (u64, String);

#[derive(Clone, Copy, Default)]
pub(super) struct Noticeboard {
    pub open_dialogs: RwSignal<usize>,
    /// With how many dialogs were open at the time.
    toast: RwSignal<Option<(usize, Said)>>,
    announcements: RwSignal<Vec<Said>>,
    serial: StoredValue<u64>,
}

impl Noticeboard {
    fn number(self, text: &str) -> Said {
        *self.serial.write_value() += 1;
        (self.serial.get_value(), text.to_owned())
    }
}

/// Shows a sentence for a few seconds, over whatever screen or dialog is open.
pub fn toast(text: &str) {
    let board: Noticeboard = expect_context();
    board.toast.set(Some((board.open_dialogs.get_untracked(), board.number(text))));
}

/// Has a screen reader say a sentence, after those before it.
pub fn announce(text: &str) {
    let board: Noticeboard = expect_context();
    board.announcements.update(|lines| {
        lines.push(board.number(text));
        lines.drain(..lines.len().saturating_sub(KEPT));
    });
}

/// Announces after the next frame: a table that goes has then emptied the announcements, and a move has been told.
pub fn announce_soon(text: String) {
    time::next_frame(move || time::soon(move || announce(&text)));
}

/// Empties the announcements, which may name a hand that the next player must not know.
pub fn forget_announcements() {
    expect_context::<Noticeboard>().announcements.set(Vec::new());
}

/// The page's two live regions. The app renders them once.
#[component]
pub fn Messages() -> impl IntoView {
    let board: Noticeboard = expect_context();
    view! {
        <Toast attr:id="toast" />
        <div id="announcements" class="unseen" role="log" aria-label=t!("announcements")>
            <Each each=move || board.announcements.get() key=|said| said.0 let:said><p>{said.1}</p></Each>
        </div>
    }
}

/// A modal dialog covers the page, so each has one of these for the toasts that come while it is on top.
#[component]
pub(super) fn Toast() -> impl IntoView {
    let board: Noticeboard = expect_context();
    let (depth, last) = (board.open_dialogs.get_untracked(), board.serial.get_value());
    let own =
        move || board.toast.get().filter(|(at, said)| *at == depth && said.0 > last).map(|it| it.1);
    view! { <div class="toast" role="status"><Each each=own key=|said| said.0 let:said><p>{said.1}</p></Each></div> }
}
