//! The page's mailboxes. They run behind every screen, for as long as a game by turns is unfinished.

use std::cell::RefCell;
use std::time::Duration;

use super::relays::Sockets;
use super::saves;
use crate::net::mailbox::{Delivery, Followed, Mailboxes};
use crate::net::relay::Status;
use crate::platform::{random, time};
use crate::record::{AnyRecord, Record, either};
use crate::session::Playable;
use crate::session::links::Arrival;
use crate::store::Error;
use crate::ui::prelude::*;

const TICK: Duration = Duration::from_millis(250);

struct Running {
    mailboxes: Mailboxes,
    sockets: Sockets,
    ticker: Option<IntervalHandle>,
}

thread_local! {
    static RUNNING: RefCell<Option<Running>> = const { RefCell::new(None) };
    static GAMES: ArcRwSignal<Vec<Followed>> = ArcRwSignal::new(Vec::new());
    static STATUS: ArcRwSignal<Status> = ArcRwSignal::new(Status::Connecting);
    static DELIVERED: ArcRwSignal<Option<AnyRecord>> = ArcRwSignal::new(None);
}

/// The games that have a mailbox, tracked.
pub fn games() -> Vec<Followed> {
    GAMES.with(Get::get)
}

/// Tracked.
pub fn status() -> Status {
    STATUS.with(Get::get)
}

/// The game that a turn last came for, as it has been saved, tracked.
pub fn delivered() -> Option<AnyRecord> {
    DELIVERED.with(Get::get)
}

/// Takes up the stored mailboxes, and drops those whose games have been deleted.
pub fn refresh() {
    for game in saves::store(|store| store.mailboxes::<Followed>()) {
        spawn_local(async move {
            if saves::library().has(game.id).await { follow(game, false) } else { forget(game.id) }
        });
    }
}

/// Posts a game that stands between turns or has ended, if it has a mailbox, and watches for the next turn.
pub fn post<G: Playable>(record: &Record<G>) {
    let is_followed = untrack(games).iter().any(|game| game.id == record.about.id);
    // An old result has been cleared from the relays, and must not be posted again.
    let game = Followed::of(record).filter(|_| is_followed || !record.is_finished());
    if let Some(game) = game {
        follow(game, true);
    }
}

pub fn wake() {
    drive(|running| {
        running.sockets.reread_lists();
        running.mailboxes.relays.wake(time::now());
    });
}

fn follow(game: Followed, is_own: bool) {
    RUNNING.with_borrow_mut(|running| match running {
        Some(running) => running.mailboxes.follow(game, is_own, time::now()),
        None => {
            *running = Mailboxes::new(game, random::number(), time::now()).map(|mailboxes| {
                let ticker = set_interval_with_handle(pump, TICK).ok();
                Running { mailboxes, sockets: Sockets::new(pump), ticker }
            })
        }
    });
    pump();
}

fn forget(id: u64) {
    drive(|running| running.mailboxes.forget(id));
    saves::report(saves::store(|store| store.set_mailbox(id, None::<&Followed>)));
}

fn pump() {
    drive(|_| {});
}

fn drive(act: impl FnOnce(&mut Running)) {
    let Some(mut running) = RUNNING.take() else { return };
    act(&mut running);
    let (Running { mailboxes, sockets, ticker }, now) = (&mut running, time::now());
    sockets.deliver(&mut mailboxes.relays, now);
    let news = mailboxes.pump(now);
    sockets.run_commands(&mut mailboxes.relays);
    let (games, status): (Vec<_>, _) =
        (mailboxes.games().cloned().collect(), mailboxes.relays.status());
    if games.is_empty() {
        if let Some(ticker) = ticker {
            ticker.clear();
        }
    } else {
        RUNNING.set(Some(running))
    }
    show(games, status);
    for news in news {
        match news {
            Delivery::Turn(record, game) => {
                spawn_local(
                    async move { either!(record, record => take_turn(*record, game).await) },
                )
            }
            Delivery::Done(id) => forget(id),
        }
    }
}

/// Stores what has changed, and has the screens follow.
fn show(latest: Vec<Followed>, latest_status: Status) {
    let known = untrack(games);
    for game in latest.iter().filter(|game| !known.contains(game)) {
        saves::report(saves::store(|store| store.set_mailbox(game.id, Some(game))));
    }
    if known != latest {
        GAMES.with(|games| games.set(latest));
    }
    if untrack(status) != latest_status {
        STATUS.with(|status| status.set(latest_status));
    }
}

/// Checks a turn against the saved game as a pasted link is checked, and saves it if it goes on from there.
async fn take_turn<G: Playable>(mut record: Record<G>, game: Followed) {
    let saved = match saves::load(game.id).await.map(AnyRecord::of_game::<G>) {
        Ok(Some(saved)) => saved,
        Err(Error::Missing) => return forget(game.id),
        _ => return,
    };
    let is_later = record.moves_made() > saved.moves_made();
    match record.join_delivered(saved.clone(), game.seat()) {
        Arrival::Forked => return,
        Arrival::Joins if is_later => saves::save(&record),
        Arrival::Begins => saves::begin_stretch(&record),
        // Another tab has taken it, or it has come by hand.
        _ => record = saved,
    }
    follow(game, false);
    DELIVERED.with(|delivered| delivered.set(Some(record.into())));
}
