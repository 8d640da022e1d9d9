mod backup;
pub mod device;
mod faults;
mod frozen;
mod games;
mod library;
mod live;
mod migration;
mod puzzles;
mod results;
mod settings;

use futures::executor::block_on;
use serde_json::{Value, json};

use super::*;
use crate::players::{Level, Player};
use crate::progress::{Best, CUSTOM, Daily, Outcome, Progress, Tally, Tried};
use crate::record::{About, AnyRecord, Day, Mode, Played, Record, Series, Written};
use crate::rules::{Game, GameKind, smokestack, stacked};
use device::{Device, Tab};

/// On 15 January 2027.
const NOW: u64 = 1_800_000_000_000;

type Stacked = Record<stacked::State>;

fn dealt_with<G: Game>(options: G::Options, id: u64) -> Record<G> {
    let players =
        vec![Player::person("Zoë <b>"), Player::bot(0, Level::Easy), Player::bot(1, Level::Normal)];
    Record::new(G::deal(options, 3, id), About { id, players, deal: Some(id), ..About::default() })
}

fn dealt<G: Game>(id: u64) -> Record<G> {
    dealt_with(Default::default(), id)
}

/// Plays up to `moves` more moves.
fn advance(record: &mut Stacked, moves: usize) {
    for _ in 0..moves {
        let Some(seat) = record.now().to_move() else { return };
        let mv = crate::bots::stacked::choose(Level::Yardstick, &record.now().view(seat), 0);
        record.play(mv, &mut |_| {}).unwrap();
    }
}

fn played(id: u64, moves: usize) -> Stacked {
    let mut record = dealt(id);
    advance(&mut record, moves);
    record
}

fn finished(id: u64) -> Stacked {
    played(id, usize::MAX)
}

fn finished_with(options: stacked::Options, id: u64) -> Stacked {
    let mut record = dealt_with(options, id);
    advance(&mut record, usize::MAX);
    record
}

/// A finished game that takes little time and room.
fn resigned(id: u64) -> Stacked {
    with(played(id, 3), |about| about.resigned = true)
}

/// One more move of a Smokestack game that nobody is trying to end.
fn wait(record: &mut Record<smokestack::State>) {
    record
        .play(smokestack::Move::Wait { at: 10_000 + record.moves().len() as u64 }, &mut |_| {})
        .unwrap();
}

fn with<G: Game>(mut record: Record<G>, change: impl FnOnce(&mut About)) -> Record<G> {
    change(&mut record.about);
    record
}

/// Played on its day.
fn daily(record: Stacked, date: &str) -> Stacked {
    let played = Played { first: day(date), last: day(date) };
    with(record, |about| (about.daily, about.played) = (Some(date.into()), Some(played)))
}

fn any<G: Written>(record: &Record<G>) -> AnyRecord {
    record.clone().into()
}

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn daily_named(name: &str) -> Daily {
    name.to_owned().try_into().unwrap()
}

fn ids(rows: &[Row]) -> Vec<u64> {
    rows.iter().map(|row| row.game.about.id).collect()
}
