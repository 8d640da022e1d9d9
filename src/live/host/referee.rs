//! The game on the host's table, whichever it is.

use serde_json::Value;

use super::LineId;
use super::race::Race;
use crate::live::Ms;
use crate::live::message::{AnySight, Breach, Clock, Moves, Play, Setup, Sight};
use crate::live::wire::MAX_ITEMS;
use crate::record::{About, AnyRecord};
use crate::rules::stacked::{self, Move};
use crate::rules::{Game, Seat};
use crate::table::Table;
use crate::table::smokestack::Speed;

/// How many past events are told to someone who sits down in mid-game.
const RECAP: usize = 200;
/// A bot of STACKED! lingers over a play, and hurries through drawing and discarding.
const PLAY_PAUSE: Ms = 700;
const IDLE_PAUSE: Ms = 200;

/// The sender of a move.
#[derive(Clone, Copy)]
pub struct Mover {
    pub line: LineId,
    pub number: u64,
    pub seat: Seat,
    pub leeway: Ms,
}

pub struct Ruling {
    /// `None` for a bot, and for the clock.
    pub mover: Option<Mover>,
    pub refusal: Option<String>,
}

pub enum Referee {
    Stacked { table: Box<Table<stacked::State>>, bot_due: Ms },
    Smokestack(Box<Race>),
}

/// Evaluates an expression for the table of either game.
macro_rules! on_table {
    ($referee:expr, $table:ident => $body:expr) => {
        match $referee {
            Referee::Stacked { table: $table, .. } => $body,
            Referee::Smokestack(race) => {
                let Race { table: $table, .. } = race.as_ref();
                $body
            }
        }
    };
}

impl Referee {
    pub fn new(record: AnyRecord, speed: Speed, now: Ms) -> Referee {
        match record {
            AnyRecord::Stacked(record) => {
                let table = Box::new(Table::resume(*record));
                Referee::Stacked { table, bot_due: now + PLAY_PAUSE }
            }
            AnyRecord::Smokestack(record) => {
                Referee::Smokestack(Box::new(Race::new(Table::resume(*record), speed)))
            }
        }
    }

    pub fn setup(&self) -> Setup {
        match self {
            Referee::Stacked { table, .. } => Setup::Stacked(table.record().now().options()),
            Referee::Smokestack(race) => Setup::Smokestack(race.table.record().now().options()),
        }
    }

    pub fn about(&self) -> &About {
        on_table!(self, table => table.about())
    }

    pub fn about_mut(&mut self) -> &mut About {
        match self {
            Referee::Stacked { table, .. } => table.about_mut(),
            Referee::Smokestack(race) => race.table.about_mut(),
        }
    }

    pub fn is_over(&self) -> bool {
        on_table!(self, table => table.is_over())
    }

    pub fn move_count(&self) -> usize {
        on_table!(self, table => table.record().moves().len())
    }

    pub fn event_count(&self) -> usize {
        on_table!(self, table => table.log().len())
    }

    pub fn to_json(&self) -> Value {
        on_table!(self, table => table.record().to_json())
    }

    pub fn moves(&self) -> Moves {
        match self {
            Referee::Stacked { table, .. } => Moves::Stacked(table.record().moves().to_vec()),
            Referee::Smokestack(race) => Moves::Smokestack(race.table.record().moves().to_vec()),
        }
    }

    /// The seat's view, with the events after the first `told`.
    pub fn sight(&self, seat: Seat, told: Option<usize>) -> AnySight {
        let first = told.unwrap_or(self.event_count().saturating_sub(RECAP));
        match self {
            Referee::Stacked { table, .. } => AnySight::Stacked(sight(table, seat, first)),
            Referee::Smokestack(race) => AnySight::Smokestack(sight(&race.table, seat, first)),
        }
    }

    pub fn clock(&self, now: Ms) -> Clock {
        match self {
            Referee::Stacked { .. } => Clock { at: 0, runs_in: Some(0) },
            Referee::Smokestack(race) => race.clock(now),
        }
    }

    /// Returns whether the clock has changed. A game of turns has none: it waits by itself.
    pub fn set_running(&mut self, running: bool, now: Ms) -> bool {
        match self {
            Referee::Stacked { .. } => false,
            Referee::Smokestack(race) => race.set_running(running, now),
        }
    }

    /// Takes a person's move. One in a race is ruled on later.
    pub fn enter(&mut self, mover: Mover, play: Play, now: Ms) -> Result<Option<Ruling>, Breach> {
        if self.move_count() >= MAX_ITEMS {
            return Err(Breach::TooLong);
        }
        match (self, play) {
            (Referee::Stacked { table, bot_due }, Play::Stacked(mv)) => {
                let outcome = table.view(mover.seat).check(mv).and_then(|()| table.play(mv));
                if outcome.is_ok() {
                    *bot_due = now + pause_after(mv);
                }
                let refusal = outcome.err().map(|refusal| refusal.to_string());
                Ok(Some(Ruling { mover: Some(mover), refusal }))
            }
            (Referee::Smokestack(race), Play::Smokestack { action, at, hand }) => {
                race.enter(mover, (action, at, hand), now).map(|()| None)
            }
            _ => Err(Breach::OtherGame),
        }
    }

    /// Judges the next move that is due.
    pub fn rule(&mut self, window: Ms, now: Ms) -> Option<Ruling> {
        if self.move_count() >= MAX_ITEMS {
            return None;
        }
        match self {
            Referee::Stacked { bot_due, .. } if now < *bot_due => None,
            Referee::Stacked { table, bot_due } => {
                let mv = table.bot_move()?;
                *bot_due = now + pause_after(mv);
                let refusal = table.play(mv).err().map(|refusal| refusal.to_string());
                Some(Ruling { mover: None, refusal })
            }
            Referee::Smokestack(race) => race.rule(window, now),
        }
    }
}

fn sight<G: Game>(table: &Table<G>, seat: Seat, first_event: usize) -> Box<Sight<G>> {
    let events = table.log().iter().skip(first_event).map(|&(_, event)| event).collect();
    Box::new(Sight { view: table.view(seat), events })
}

fn pause_after(mv: Move) -> Ms {
    if matches!(mv, Move::Draw | Move::Discard(_)) { IDLE_PAUSE } else { PLAY_PAUSE }
}
