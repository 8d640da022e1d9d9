//! A game in progress. Time is passed in, intents come in, and one [`Screen`] goes out.
//!
//! A way to play is a choice of seats: see `seating.rs`. Lessons, puzzles, replays and games by link wrap a session.

mod activity;
mod clock;
mod curtain;
mod guest;
mod help;
mod history;
mod intent;
mod lesson;
pub mod links;
mod moves;
pub mod new_game;
mod next_game;
mod notice;
mod play_out;
mod playable;
#[cfg(test)]
pub mod probe;
mod real_time;
mod referee;
mod remote;
pub mod replay;
mod screen;
mod seating;
pub mod smokestack;
mod solving;
pub mod stacked;
mod standings;
mod tap_guard;
#[cfg(test)]
pub mod tests;
mod turns;

pub use activity::Activity;
pub use history::History;
pub use intent::Intent;
pub use lesson::{Guide, Learning, Taught};
pub use moves::{Ticket, TooLate};
pub use next_game::{Suggestion, match_goes_on, next_game, rematch, retry, sequel, suggestion};
pub use playable::{InTurns, Notice, Playable, Rejection, Tip};
pub use remote::{Sent, Update};
pub use screen::{Common, Mood, News, Overlay, Screen};
pub use solving::{Solving, TryState};
pub use standings::Standing;
pub use tap_guard::{Tap, TapGuard};

use std::ops::Range;

use crate::players::{Level, Speed};
use crate::record::{About, Day, Record};
use crate::rules::{Seat, SeatView};

use real_time::RealTime;
use referee::Referee;

use turns::TurnPacer;

pub use crate::rules::Ms;

/// One call to [`Session::advance`] makes at most this many moves of a game in turns, so that a page keeps answering.
const BATCH: usize = 48;

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Controller {
    /// A person at this device.
    Here,
    /// Somebody on another device.
    Away,
    Bot(Level),
    /// Whatever wraps the session.
    Script,
}

/// Decides when a move that needs no person is made.
enum Scheduler<G: Playable> {
    Turns(TurnPacer<G>),
    RealTime(RealTime<G>),
}

/// Has the last word on a person's legal move, and may act on the session first.
type Vet<'a, G> = &'a mut dyn FnMut(&mut Session<G>, <G as Playable>::Action) -> bool;

/// The settings that bear on play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// A bot's usual pause between its moves, in a game that has no speeds of its own.
    pub beat: Ms,
    pub speed: Speed,
    /// For the arena: in real time every bot is as quick as the yardstick.
    pub yardstick_speed: bool,
    /// Whether to mark the moves that score.
    pub aid: bool,
    pub reduced_motion: bool,
    /// The expert's weights have not come.
    pub lacks_expert: bool,
}

pub struct Session<G: Playable> {
    pub preferences: Preferences,
    /// The device's date, which a daily game notes.
    pub today: Option<Day>,
    /// Whether a dialog covers the table, so that fast-forward must wait.
    pub is_held: bool,
    /// Whether a live table's host has given this seat hints.
    pub is_given_hints: bool,
    /// Whether a `normal` bot plays for the expert while that is lacking.
    has_stand_in: bool,
    /// The moves that each press of several has made, so that one undo takes them back.
    presses: Vec<Range<usize>>,
    referee: Referee<G>,
    seats: Vec<Controller>,
    scheduler: Scheduler<G>,
    /// The game's time while it has no clock of its own, if that is after its last move.
    still_time: Ms,
    /// Whether every hand is face up.
    has_open_hands: bool,
    /// As [`Context::is_unaided`](playable::Context::is_unaided).
    is_unaided: bool,
    /// The seat that the table is drawn for.
    front: Seat,
    /// Whether that seat's hand is shown. Where people take turns at one device, it is not between their turns.
    shows_hand: bool,
    /// Whether the person who has just lifted the curtain has yet to read what they missed.
    shows_recap: bool,
    controls: G::Controls,
    notices: Vec<Option<notice::Posted<G>>>,
    /// A rival's lost race, until the next move.
    too_late: Option<TooLate>,
    news: Vec<News<G>>,
    /// The tips that have come up in this game. The page remembers those of earlier ones.
    tips: Vec<Tip>,
    is_saved: bool,
    /// The next game of a match, dealt as this one ends.
    next_game: Option<Record<G>>,
    now: Ms,
}

impl<G: Playable> Session<G> {
    fn advance_vetted(&mut self, now: Ms, vet: Vet<G>) {
        self.now = self.now.max(now);
        let mut left = if self.real_time().is_some() { usize::MAX } else { BATCH };
        while left > 0 && self.step(vet) {
            left -= 1;
        }
        self.take_back_unanswered();
        self.drop_stale_notices();
    }

    /// Makes the next move if it is due, and returns whether it was.
    fn step(&mut self, vet: Vet<G>) -> bool {
        match self.scheduler {
            _ if self.is_over() => self.flush_queue(),
            Scheduler::Turns(_) => self.step_turns(vet),
            Scheduler::RealTime(_) => self.step_real_time(),
        }
    }

    fn wake_time(&self) -> Option<Ms> {
        let scheduled = match self.scheduler {
            _ if self.is_over() => None,
            Scheduler::Turns(_) => self.move_is_due(),
            Scheduler::RealTime(_) => self.next_real_time_wake(),
        };
        let wakes = [scheduled, self.next_notice_expiry(), self.answer_deadline()];
        wakes.into_iter().flatten().min().map(|wake| wake.max(self.now))
    }

    /// The latest time that was passed in.
    pub fn now(&self) -> Ms {
        self.now
    }

    /// What has happened since the last call, for motion, sound and announcements.
    pub fn take_news(&mut self) -> Vec<News<G>> {
        std::mem::take(&mut self.news)
    }

    fn save_changes(&mut self, save: &mut dyn FnMut(&Record<G>)) {
        let has_changed = !std::mem::replace(&mut self.is_saved, true);
        if let Some(history) = self.history().filter(|_| has_changed && !self.is_scripted()) {
            save(history.record());
        }
        if let Some(record) = self.next_game.take() {
            save(&record);
        }
    }

    /// `None` at a table that another device referees.
    pub fn history(&self) -> Option<&History<G>> {
        self.referee.history()
    }

    pub fn about(&self) -> &About {
        self.referee.about()
    }

    /// Changes the record's details, and has them saved.
    fn about_mut(&mut self) -> &mut About {
        self.is_saved = false;
        self.referee.about_mut()
    }

    pub fn is_over(&self) -> bool {
        self.about().resigned || !self.referee.winners().is_empty()
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.referee.to_move().filter(|_| !self.about().resigned)
    }

    /// The front seat's view, without its hand unless that may be seen.
    fn front_view(&self) -> G::View {
        let view = self.referee.view(self.front);
        if self.shows_hand { view } else { view.without_hand() }
    }

    fn people_here(&self) -> Vec<Seat> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat] == Controller::Here).collect()
    }

    /// The seats that can be played from the screen now: everyone round a tabletop, or whoever has the device.
    fn seats_in_play(&self) -> Vec<Seat> {
        let mut seats = self.people_here();
        if self.real_time().is_none() {
            seats.retain(|&seat| seat == self.front && self.shows_hand);
        }
        seats
    }

    /// Whether this device deals and referees the game, and somebody plays it here.
    fn is_local(&self) -> bool {
        self.history().is_some() && !self.is_scripted() && self.seats.contains(&Controller::Here)
    }

    fn is_scripted(&self) -> bool {
        self.seats.contains(&Controller::Script)
    }
}
