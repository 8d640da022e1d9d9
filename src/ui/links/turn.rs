//! A game by link between turns: a person taking up the turn, and the next link leaving.

use leptos::prelude::*;

use super::paste::paste_box;
use super::{Share, paragraph, sheet};
use crate::platform::dom;
use crate::platform::time::{self, Timer};
use crate::record::{AnyRecord, Mode, Record, either};
use crate::rules::{GameKind, Seat};
use crate::table::Table;
use crate::table::relay::Relayed;
use crate::ui::kit::{Button, LinkButton, Toggle};
use crate::ui::route::Route;
use crate::ui::saves;

/// Bots think for this long at a time, so that the page keeps answering.
const SLICE_MS: u64 = 40;
/// The last card of a turn gets this long to land before the table goes.
const LANDING_MS: u64 = 600;

/// Whose move it is, in either game.
struct Standing {
    to_move: Option<Seat>,
    is_playing: bool,
    sender: Seat,
}

fn standing(record: &AnyRecord) -> Standing {
    either!(record, record => {
        let table = table_of(record);
        Standing { to_move: table.to_move(), is_playing: table.playing().is_some(), sender: record.about.sender() }
    })
}

fn table_of<G: Relayed>(record: &Record<G>) -> Table<G> {
    Table::resume(record.clone())
}

/// For a table whose player has just ended a turn by link.
pub fn leave_table(timer: Timer) {
    let is_still = dom::matches_media("(prefers-reduced-motion: reduce)");
    timer.set(if is_still { 0 } else { LANDING_MS }, Route::show_again);
}

/// Whether this is a game by link that goes on, and that nobody is playing at this device.
pub fn is_between_turns(record: &AnyRecord) -> bool {
    record.about().mode == Mode::Link
        && matches!(standing(record), Standing { to_move: Some(_), is_playing: false, .. })
}

/// Makes the moves that need nobody, then asks for whoever is next.
pub fn between_turns(mut record: AnyRecord) -> AnyView {
    let is_done = either!(&mut record, record => play_on(record));
    let Standing { to_move, sender, .. } = standing(&record);
    match to_move.filter(|_| is_done) {
        Some(seat) if seat == sender => confirm(record, seat, false),
        Some(seat) => hand_on(record, seat, sender),
        None => {
            Timer::new().set(0, Route::show_again);
            sheet(record.kind(), "Playing the turns in between…".into(), Vec::new(), Vec::new())
        }
    }
}

/// Returns whether it came to a person's turn or the end, and not to the end of its time.
fn play_on<G: Relayed>(record: &mut Record<G>) -> bool {
    let (mut table, until) = (table_of(record), time::now() + SLICE_MS);
    let mut has_time = true;
    while has_time
        && let Some(mv) = table.move_on_the_way()
        && table.play(mv).is_ok()
    {
        record.extend(&[mv]);
        has_time = time::now() <= until;
    }
    saves::save(record);
    has_time
}

/// For a link that goes on from what this device has.
pub fn receive(record: AnyRecord, begins_stretch: bool) -> AnyView {
    match standing(&record).to_move {
        Some(seat) if record.about().players[seat].is_person() => {
            confirm(record, seat, begins_stretch)
        }
        _ => {
            keep_and_open(&record, begins_stretch);
            ().into_any()
        }
    }
}

fn keep_and_open(record: &AnyRecord, begins_stretch: bool) {
    either!(record, record => match begins_stretch {
        true => saves::begin_stretch(record),
        false => saves::save(record),
    });
    match Route::current() {
        Route::Game(_) => Route::show_again(),
        _ => Route::Game(record.about().id).replace(),
    }
}

fn confirm(record: AnyRecord, seat: Seat, begins_stretch: bool) -> AnyView {
    let (kind, about) = (record.kind(), record.about());
    let (name, sender) = (about.players[seat].name.clone(), &about.players[about.sender()]);
    let mut warning = String::new();
    if about.sender() != seat && sender.seen.is_some() {
        warning = isolated(&sender.name) + " sent this turn. ";
    }
    warning += "The next screen shows a hand, so go on only if it is yours.";
    let (auto, link, recap) =
        (RwSignal::new(about.players[seat].auto), share(&record), recap(&record, seat));
    let id = about.id;
    let saved = move || {
        futures::FutureExt::now_or_never(saves::library().load(id))
            .and_then(Result::ok)
            .map(|saved| saved.to_link())
    };
    let before = saved();
    let take_up = move || {
        // Another tab may have played on since this screen was drawn.
        if saved() != before {
            return Route::show_again();
        }
        let mut record = record.clone();
        record.about_mut().players[seat].auto = auto.get();
        either!(&mut record, record => record.take_up_turn());
        keep_and_open(&record, begins_stretch);
    };
    let content = vec![
        paragraph(warning),
        view! { <Button label=format!("I am {name}") class="primary" on_press=take_up /> }
            .into_any(),
        idle_turns(kind, auto),
        view! { <details><summary>"Somebody else? Send them the link"</summary> {link}</details> }
            .into_any(),
    ];
    sheet(kind, format!("Your turn, {}", isolated(&name)), content, vec![recap])
}

fn hand_on(record: AnyRecord, seat: Seat, sender: Seat) -> AnyView {
    let (kind, players) = (record.kind(), &record.about().players);
    let (name, auto) = (isolated(&players[seat].name), RwSignal::new(players[sender].auto));
    let here = Route::Link(turn_link(&record));
    let here = view! { <LinkButton label=format!("{name} is at this device") to=here /> };
    let below = vec![recap(&record, sender), paste_box(String::new()), here.into_any()];
    // Before anyone has played, it is not known who is at this device.
    let choice =
        if players[sender].seen.is_some() { idle_turns(kind, auto) } else { ().into_any() };
    let mut record = record;
    // The choice travels in the link, so the link follows it.
    let mut link = move || {
        if std::mem::replace(&mut record.about_mut().players[sender].auto, auto.get()) != auto.get()
        {
            either!(&record, record => saves::save(record));
        }
        share(&record)
    };
    let content = vec![choice, view! { <div>{move || link()}</div> }.into_any()];
    sheet(kind, format!("Send this link to {name}"), content, below)
}

fn turn_link(record: &AnyRecord) -> String {
    either!(record, record => table_of(record).turn_link())
}

pub fn share(record: &AnyRecord) -> AnyView {
    let note = "The link holds every hand, so a determined friend could decode it.";
    view! { <Share label="Turn link" link=turn_link(record) note /> }.into_any()
}

fn idle_turns(kind: GameKind, auto: RwSignal<bool>) -> AnyView {
    if kind != GameKind::Stacked {
        return ().into_any();
    }
    let label = "When I have nothing to play, draw and discard for me";
    view! { <Toggle label is_on=auto on_toggle=move |is_on| auto.set(is_on) /> }.into_any()
}

fn recap(record: &AnyRecord, seat: Seat) -> AnyView {
    let mut items = Vec::new();
    for line in either!(record, record => table_of(record).tell_recap(seat)) {
        items.push(view! { <li>{line}</li> }.into_any());
    }
    if items.is_empty() {
        return ().into_any();
    }
    let heading =
        if record.about().players[seat].seen.is_some() { "Since your last turn" } else { "So far" };
    view! { <section class="panel recap" aria-label=heading><h2>{heading}</h2><ol>{items}</ol></section> }.into_any()
}

/// A name that cannot change the direction of the sentence round it.
fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}
