use leptos::prelude::*;

use super::Scramble;
use super::dock::dock;
use super::middle::middle;
use super::plate::{rival, trophies};
use crate::platform::{dom, time};
use crate::rules::Seat;
use crate::rules::smokestack::{Event, MAX_SEATS};
use crate::table::smokestack::Happening;
use crate::ui::art;
use crate::ui::kit::{Dialog, Keyed, When, watch};

/// The log shows this many sentences.
const LOG_LINES: usize = 40;

/// Draws a game of Smokestack and sends what its players try. It belongs in a [`Frame`](crate::ui::stage::Frame).
#[component]
pub fn SmokestackTable(
    table: Scramble,
    /// Gets the keys that the table has no use for, and says whether it used one.
    #[prop(optional, into)]
    on_key: Option<Callback<String, bool>>,
    /// A result or a curtain takes the hand's place, and a `.veil` lies over the middle.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    table.follow_cards();
    table.listen_to_keys(on_key);
    table
        .sitting
        .direct(move |events, scene| events.iter().for_each(|&event| table.fly(event, scene)));
    table.sitting.narrate(move |events| events.iter().for_each(|&event| table.narrate(event)));
    if table.sitting.log.read_untracked().is_empty() {
        table.sitting.act_out_arrival(move |scene| table.deal(scene));
    }
    // Only an event replaces the news, which may be that a rival was too late.
    let mut told = None;
    watch(move || {
        table.sitting.later(|| {
            let log = table.sitting.log.read();
            if told.replace(log.len()) != Some(log.len()) {
                table.news.set(sentences(table, &log, 1).concat());
            }
        })
    });
    watch(move || {
        table.covered.track();
        table.sitting.view.track();
        time::next_frame(Box::new(|| {
            _ = dom::focus_is_lost().then(|| dom::focus(".scramble .card-button"));
        }));
    });
    // A rival's key holds its place too, which changes when the device is passed on.
    let rival_keys = move || {
        rivals(table)
            .into_iter()
            .enumerate()
            .map(|(index, seat)| index * MAX_SEATS + seat)
            .collect()
    };
    let each_rival = move |key: usize| {
        rival(table, key % MAX_SEATS, key / MAX_SEATS, untrack(|| rivals(table).len()))
    };
    let log_is_open = RwSignal::new(false);
    view! {
        <div class=move || class(table)>
            <div class="rivals" role="group" aria-label="Rivals">
                <Keyed keys=Signal::derive(rival_keys) each=each_rival />
            </div>
            <button type="button" class="ticker" on:click=move |_| log_is_open.set(true)>
                <span class="unseen">"Log. "</span>
                {art::icon("list")}
                <span class="latest">{move || table.news.get()}</span>
                <span class="shout" aria-hidden="true" />
            </button>
            {middle(table)}
            <Keyed keys=Signal::derive(move || table.docked()) each=move |seat| dock(table, seat) />
            {children.map(|children| children())}
        </div>
        <When is=log_is_open>
            <Dialog title="Log" on_close=move || log_is_open.set(false)>
                {trophies(table)}
                {untrack(|| lines(sentences(table, &table.sitting.log.read(), LOG_LINES)))}
            </Dialog>
        </When>
    }
}

/// The seats that have no dock, clockwise from the first that has.
fn rivals(table: Scramble) -> Vec<Seat> {
    let (seats, docked) = (table.board().seats, table.docked());
    (1..seats)
        .map(|step| (docked[0] + step) % seats)
        .filter(|seat| !docked.contains(seat))
        .collect()
}

/// The last `limit` of `events` that are worth a sentence, newest first.
pub(super) fn sentences(table: Scramble, events: &[Event], limit: usize) -> Vec<String> {
    let told = events.iter().rev().map(|&event| table.tell(Happening::Event(event)));
    told.filter(|sentence| !sentence.is_empty()).take(limit).collect()
}

pub(super) fn lines(sentences: Vec<String>) -> AnyView {
    let lines: Vec<_> =
        sentences.into_iter().map(|line| view! { <li>{line}</li> }.into_any()).collect();
    view! { <ol class="happenings" tabindex="0" aria-label="What happened">{lines}</ol> }.into_any()
}

fn class(table: Scramble) -> String {
    let board = table.board();
    let stage = ["trading", "grabbing", "over"][board.stage as usize];
    let rivals = rivals(table).len();
    let crowd = if rivals > 6 {
        "crowd"
    } else if rivals > 3 {
        "company"
    } else {
        "few"
    };
    let layout = if table.is_tabletop() { "tabletop" } else { "facing" };
    format!("scramble {layout} {stage} {crowd} docks-{}", table.docked().len())
}
