//! A game by link between turns: a link arriving, a person taking up the turn, and the next link leaving.

use leptos::prelude::*;

use super::paste::paste_box;
use super::{Share, sheet};
use crate::platform::time::{self, Timer};
use crate::platform::{dom, random};
use crate::record::link::Kind;
use crate::record::{AnyRecord, Mode, Record, either};
use crate::rules::{GameKind, Seat};
use crate::store::Error;
use crate::table::relay::{Arrival, Relayed};
use crate::table::{Cast, Table};
use crate::ui::game::dead_end;
use crate::ui::kit::{Button, LinkButton, Toggle};
use crate::ui::route::Route;
use crate::ui::saves;

/// Bots think for this long at a time, so that the page keeps answering.
const SLICE_MS: u64 = 40;

/// The last card of a turn gets this long to land before the table goes.
const LANDING_MS: u64 = 600;

/// For a table whose player has just ended a turn by link.
pub fn leave_table(timer: Timer) {
    let is_still = dom::matches_media("(prefers-reduced-motion: reduce)");
    timer.set(if is_still { 0 } else { LANDING_MS }, Route::show_again);
}

/// Whose move it is, in either game.
struct Standing {
    /// The person whose turn it is.
    next: Option<Seat>,
    sender: Seat,
    /// Whether the game is over, or it is a bot's turn.
    moves_on: bool,
    is_between_turns: bool,
}

fn standing<G: Relayed>(record: &Record<G>) -> Standing {
    let table = Table::resume(record.clone());
    let moves_on = table.is_over() || table.bot_to_move().is_some();
    let is_between_turns = table.to_move().is_some() && table.playing().is_none();
    Standing { next: table.to_move(), sender: table.sender(), moves_on, is_between_turns }
}

/// Places a turn link against what this device has of its game.
pub fn arrive(link: AnyRecord) -> AnyView {
    match (&link, saves::load(link.about().id)) {
        (_, Err(Error::Missing)) => receive(link, true),
        (_, Err(cause)) => dead_end("This game cannot go on here", &cause.to_string()),
        (AnyRecord::Stacked(link), Ok(AnyRecord::Stacked(saved))) => place(link, &saved),
        (AnyRecord::Smokestack(link), Ok(AnyRecord::Smokestack(saved))) => place(link, &saved),
        _ => offer_both(link, FORKED),
    }
}

const OLD: &str = "This device has seen a later turn of this game.";
const FORKED: &str =
    "This device has seen this game go another way, so a turn has been played twice.";

fn place<G: Relayed>(link: &Record<G>, saved: &Record<G>) -> AnyView {
    let whole = || G::into_any(link.clone());
    match Arrival::of(link, saved) {
        Arrival::Joins(joined) => receive(G::into_any(joined), false),
        Arrival::Begins => receive(whole(), true),
        Arrival::Old => offer_both(whole(), OLD),
        Arrival::Forked => offer_both(whole(), FORKED),
    }
}

fn offer_both(mut link: AnyRecord, cause: &'static str) -> AnyView {
    let (kind, saved) = (link.kind(), Route::Game(link.about().id));
    // As a game of its own it cannot overwrite the saved one, here or on a friend's device.
    link.about_mut().id = random::number();
    let copy = Route::Link(either!(&link, link => link.to_link(Kind::Turn)));
    let content = view! {
        <p>{cause}</p>
        <LinkButton label="Go to the saved game" to=saved class="primary" />
        <LinkButton label="Play from this link, as a copy" to=copy />
    };
    sheet(kind, "An old link".into(), content.into_any(), Vec::new())
}

fn receive(record: AnyRecord, begins_stretch: bool) -> AnyView {
    match either!(&record, record => standing(record)) {
        Standing { next: Some(seat), sender, moves_on: false, .. } => {
            confirm(record, seat, sender, begins_stretch)
        }
        _ => {
            keep_and_open(&record, begins_stretch);
            ().into_any()
        }
    }
}

fn keep_and_open(record: &AnyRecord, begins_stretch: bool) {
    either!(record, record => match begins_stretch {
        true => saves::report(saves::store(|store| store.begin_stretch(record, saves::now()))),
        false => saves::save(record),
    });
    match Route::Game(record.about().id) {
        game if game == Route::current() => Route::show_again(),
        game => game.replace(),
    }
}

/// Whether this is a game by link that goes on, and that nobody is playing at this device.
pub fn is_between_turns(record: &AnyRecord) -> bool {
    record.about().mode == Mode::Link
        && either!(record, record => standing(record)).is_between_turns
}

/// Makes the moves that need nobody, then asks for whoever is next.
pub fn between_turns(mut record: AnyRecord) -> AnyView {
    let made = either!(&record, record => record.moves().len());
    let is_done = either!(&mut record, record => play_on(record));
    if either!(&record, record => record.moves().len()) > made {
        either!(&record, record => saves::save(record));
    }
    match either!(&record, record => standing(record)) {
        Standing { next: Some(seat), sender, .. } if is_done && seat == sender => {
            confirm(record, seat, sender, false)
        }
        Standing { next: Some(seat), sender, .. } if is_done => hand_on(record, seat, sender),
        _ => {
            Timer::new().set(0, Route::show_again);
            sheet(record.kind(), "Playing the turns in between…".into(), ().into_any(), Vec::new())
        }
    }
}

/// Returns whether it came to a person's turn or the end, and not to the end of its time.
fn play_on<G: Relayed>(record: &mut Record<G>) -> bool {
    let (mut table, until) = (Table::resume(record.clone()), time::now() + SLICE_MS);
    while let Some(mv) = table.move_on_the_way()
        && table.play(mv).is_ok()
    {
        record.extend(&[mv]);
        if time::now() > until {
            return false;
        }
    }
    true
}

fn confirm(record: AnyRecord, seat: Seat, sender: Seat, begins_stretch: bool) -> AnyView {
    let (kind, players) = (record.kind(), &record.about().players);
    let (has_played, link) = (players[sender].seen.is_some(), share(&record));
    let (name, from) = (players[seat].name.clone(), players[sender].name.clone());
    let (recap, auto) = (recap(&record, seat), RwSignal::new(players[seat].auto));
    let idle_turns = idle_turns(record.kind(), auto);
    let saved = saves::load(record.about().id);
    let take_up = move || {
        // Another tab may have played on since this screen was drawn.
        if saves::load(record.about().id) != saved {
            return Route::show_again();
        }
        let mut record = record.clone();
        record.about_mut().players[seat].auto = auto.get_untracked();
        either!(&mut record, record => record.take_up_turn());
        keep_and_open(&record, begins_stretch);
    };
    let sent_by = match seat != sender && has_played {
        true => format!("{} sent this turn. ", isolated(&from)),
        false => String::new(),
    };
    let content = view! {
        <p>{sent_by} "The next screen shows a hand, so go on only if it is yours."</p>
        <Button label=format!("I am {name}") class="primary" on_press=take_up />
        {idle_turns}
        <details><summary>"Somebody else? Send them the link"</summary> {link}</details>
    };
    sheet(kind, format!("Your turn, {}", isolated(&name)), content.into_any(), vec![recap])
}

fn hand_on(record: AnyRecord, seat: Seat, sender: Seat) -> AnyView {
    let (kind, players) = (record.kind(), &record.about().players);
    let heading = format!("Send this link to {}", isolated(&players[seat].name));
    let (recap, auto) = (recap(&record, sender), RwSignal::new(players[sender].auto));
    // Before anyone has played, it is not known who is at this device.
    let idle_turns = idle_turns(kind, auto).filter(|_| players[sender].seen.is_some());
    let here = format!("{} is at this device", isolated(&players[seat].name));
    let here = view! { <LinkButton label=here to=Route::Link(turn_link(&record)) class="quiet" /> };
    let record = StoredValue::new(record);
    // The choice travels in the link, so the link follows it.
    let link = move || {
        let mut record = record.write_value();
        if std::mem::replace(&mut record.about_mut().players[sender].auto, auto.get()) != auto.get()
        {
            either!(&*record, record => saves::save(record));
        }
        share(&record)
    };
    let content = view! { {idle_turns} {link} }.into_any();
    sheet(kind, heading, content, vec![recap, paste_box(String::new()), here.into_any()])
}

fn turn_link(record: &AnyRecord) -> String {
    either!(record.clone(), record => Table::resume(*record).turn_link())
}

pub fn share(record: &AnyRecord) -> AnyView {
    let note = "The link holds every hand, so a determined friend could decode it.";
    view! { <Share label="Turn link" link=turn_link(record) note /> }.into_any()
}

fn idle_turns(kind: GameKind, auto: RwSignal<bool>) -> Option<AnyView> {
    let label = "When I have nothing to play, draw and discard for me";
    let toggle =
        || view! { <Toggle label is_on=auto on_toggle=move |is_on| auto.set(is_on) /> }.into_any();
    (kind == GameKind::Stacked).then(toggle)
}

fn recap(record: &AnyRecord, seat: Seat) -> AnyView {
    let players = &record.about().players;
    let cast = Cast { players, you: None };
    let lines = either!(record.clone(), record => Table::resume(*record).recap(seat).tell(cast));
    let heading = if players[seat].seen.is_some() { "Since your last turn" } else { "So far" };
    let items = lines.iter().map(|line| view! { <li>{line.clone()}</li> }).collect_view();
    (!lines.is_empty()).then(|| {
        view! { <section class="panel recap" aria-label=heading><h2>{heading}</h2><ol>{items}</ol></section> }
    }).into_any()
}

/// A name that cannot change the direction of the sentence round it.
fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}
