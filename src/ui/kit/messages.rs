//! Passing messages: toasts for everyone, and announcements for screen readers.

use std::cell::Cell;

use leptos::prelude::*;

use crate::platform::time;
use crate::words::t;

/// Announcements stay this many deep, so that a reader who lags behind misses none.
const KEPT: usize = 12;

/// A serial number, which makes a repeated sentence a new one, and the sentence.
type Line = (u64, String);

thread_local! {
    pub(super) static OPEN_DIALOGS: ArcRwSignal<usize> = ArcRwSignal::new(0);
    /// With how many dialogs were open at the time.
    static TOAST: ArcRwSignal<Option<(usize, Line)>> = ArcRwSignal::new(None);
    static ANNOUNCEMENTS: ArcRwSignal<Vec<Line>> = ArcRwSignal::new(Vec::new());
    static SERIAL: Cell<u64> = const { Cell::new(0) };
}

fn line(text: &str) -> Line {
    (SERIAL.replace(SERIAL.get() + 1), text.to_owned())
}

/// Shows a sentence for a few seconds, over whatever screen or dialog is open.
pub fn toast(text: &str) {
    TOAST.with(|toast| {
        toast.set(Some((OPEN_DIALOGS.with(GetUntracked::get_untracked), line(text))))
    });
}

/// Has a screen reader say a sentence, after those before it.
pub fn announce(text: &str) {
    ANNOUNCEMENTS.with(|lines| {
        lines.update(|lines| {
            lines.push(line(text));
            lines.drain(..lines.len().saturating_sub(KEPT));
        });
    });
}

/// Announces after the next frame: a table that goes has then emptied the announcements, and a move has been told.
pub fn announce_soon(text: String) {
    time::next_frame(move || time::soon(move || announce(&text)));
}

/// Empties the announcements, which may name a hand that the next player must not know.
pub fn forget_announcements() {
    ANNOUNCEMENTS.with(|lines| lines.set(Vec::new()));
}

/// The page's two live regions. The app renders them once.
#[component]
pub fn Messages() -> impl IntoView {
    view! {
        <Toast attr:id="toast" />
        <div id="announcements" class="unseen" role="log" aria-label=t!("announcements")>
            <For each=|| ANNOUNCEMENTS.with(Get::get) key=|line| line.0 let:line><p>{line.1}</p></For>
        </div>
    }
}

/// A modal dialog covers the page, so each has one of these for the toasts that come while it is on top.
#[component]
pub(super) fn Toast() -> impl IntoView {
    let (depth, first) = (OPEN_DIALOGS.with(GetUntracked::get_untracked), SERIAL.get());
    let own = move || {
        TOAST.with(Get::get).filter(|(at, line)| *at == depth && line.0 >= first).map(|it| it.1)
    };
    view! { <div class="toast" role="status"><For each=own key=|line| line.0 let:line><p>{line.1}</p></For></div> }
}
