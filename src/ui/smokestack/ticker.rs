//! The latest sentence of the log, the shout that covers it, and the whole log in a dialog.

use leptos::prelude::*;

use super::middle::{WonSets, last_set};
use crate::cards::CardSet;
use crate::rules::smokestack::State;
use crate::session::Screen;
use crate::session::smokestack::by_rank;
use crate::ui::art::{Detail, Icon, card_svg};
use crate::ui::kit::Dialog;
use crate::ui::table::{Handle, Sentences};
use crate::words::game::Names;
use crate::words::{smokestack as words, t};

const LOG_LINES: usize = 40;

/// Newest first.
fn sentences(screen: &Screen<State>, names: &Names) -> impl Iterator<Item = String> {
    screen.events.iter().rev().filter_map(|&event| words::event(event, names))
}

/// With no names, since the shout is hidden from screen readers.
fn pictures(cards: CardSet) -> impl IntoView {
    let picture =
        |card| view! { <span class="card" inner_html=card_svg(Some(card), Detail::Mini) /> };
    by_rank(cards).into_iter().map(picture).collect_view()
}

#[component]
pub fn Ticker(handle: Handle<State>) -> impl IntoView {
    let (is_open, shout) = (RwSignal::new(false), last_set(handle));
    let latest = handle.part(move |screen| {
        let names = handle.names.read();
        screen
            .too_late
            .map(|miss| words::too_late(miss, &names))
            .or_else(|| sentences(screen, &names).next())
    });
    let lines = move || {
        handle.peek(|it| sentences(it, &handle.names.read_untracked()).take(LOG_LINES).collect())
    };
    view! {
        <button type="button" class="ticker" on:click=move |_| is_open.set(true)>
            <span class="unseen">{t!("smokestack-open-log")} " "</span>
            <Icon name="list" />
            <span class="latest" data-empty=t!("smokestack-log-empty")>{latest}</span>
            <span class="shout" aria-hidden="true">
                <For each=move || shout.get() key=|shout| shout.0 let:shout>
                    <span><b>{t!("sign-set", set = shout.1.kind.to_string())}</b>{pictures(shout.1.cards)}</span>
                </For>
            </span>
        </button>
        <Show when=move || is_open.get()>
            <Dialog title=t!("log") on_close=move || is_open.set(false)>
                <WonSets handle />
                <Sentences lines=lines() />
            </Dialog>
        </Show>
    }
}
