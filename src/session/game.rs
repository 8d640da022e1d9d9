//! What a game supplies to the session, beyond its rules.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lesson::Lesson;
use super::replay::Mark;
use super::{History, Ms, Notice, Preferences};
use crate::cards::{Card, CardSet};
use crate::players::Level;
use crate::puzzles::Puzzled;
use crate::record::link::Packed;
use crate::rules::Seat;

/// A value that a screen can hold and compare.
pub trait Plain: Clone + PartialEq + Debug + Send + Sync + 'static {}
impl<T: Clone + PartialEq + Debug + Send + Sync + 'static> Plain for T {}

pub trait Playable: Packed + Puzzled {
    /// A move as a person makes it, with no seat and no time.
    type Action: Plain + Copy + Serialize + DeserializeOwned;
    /// A tap, a drag or a key at this game's table.
    type Input: Plain;
    /// All that this game's table shows.
    type Table: Plain;
    type Hint: Plain;
    /// Something that only this game has to tell a player.
    type Remark: Plain;
    type Controls: Controls<Self>;

    /// Whether the first to finish wins, so that a quicker win is a better one.
    const IS_RACE: bool;
    const HAS_FAST_FORWARD: bool = false;
    const LESSONS: &[Lesson<Self>];
    /// After this many lessons the learner knows enough to play.
    const CORE_LESSONS: usize;

    fn make_move(action: Self::Action, seat: Seat, at: Ms) -> Self::Move;

    /// `None` for a move that no seat makes.
    fn action_of(mv: Self::Move) -> Option<Self::Action>;

    fn check(view: &Self::View, action: Self::Action, at: Ms) -> Result<(), Self::Refusal>;

    /// The view after the action, or `None` if it cannot be known without the referee.
    fn foresee(view: &Self::View, action: Self::Action, at: Ms) -> Option<Self::View>;

    fn hand(view: &Self::View) -> Vec<Card>;

    /// The seat whose turn the event ends.
    fn ends_turn(event: Self::Event) -> Option<Seat>;

    /// A bot's move in a game of turns.
    fn bot_action(level: Level, view: &Self::View, seed: u64) -> Self::Action;
    /// Whether the bot plays by the expert's weights, which the page downloads.
    fn needs_expert(_level: Level) -> bool {
        false
    }

    /// How long a bot waits after the `last` event, so that its move can be followed.
    fn bot_pause(last: Option<Self::Event>, preferences: Preferences) -> Ms;

    fn hint(view: &Self::View, at: Ms) -> Result<Self::Hint, Self::Remark>;

    /// Whether a hint that was given for the view `then` is still true.
    fn hint_holds(hint: &Self::Hint, then: &Self::View, now: &Self::View, at: Ms) -> bool;

    /// The way back to just before the seat's last move.
    fn undo_point(history: &History<Self>, seat: Seat) -> Option<Undo>;

    /// What is wrong with a legal action in a lesson that asks for `wanted`, or with `None` for fast-forward.
    fn objection(
        view: &Self::View,
        action: Self::Action,
        wanted: Option<Self::Action>,
    ) -> Option<Self::Remark>;

    /// What is wrong with a legal action that would earn a wait. A lesson's clock stands still, so it would never end.
    fn blunder(_view: &Self::View, _action: Self::Action) -> Option<Self::Remark> {
        None
    }

    /// The tip that explains the event to somebody who meets its like for the first time.
    fn tip(event: Self::Event) -> Option<Tip>;

    /// In a replay of turns, how long playback waits before the move.
    fn replay_pause(mv: Self::Move) -> Ms;

    /// If a replay stops at the event, on whose line it lies and how it is marked.
    fn moment(event: Self::Event) -> Option<(Seat, Option<Mark>)>;

    /// Fast-forward's move, if the seat has nothing to decide that it had not already at `declined`.
    fn idle_action(
        _view: &Self::View,
        _pinned: CardSet,
        _declined: Option<&Self::View>,
    ) -> Option<Self::Action> {
        None
    }

    /// Whether the action passes up a play.
    fn declines(_view: &Self::View, _action: Self::Action) -> bool {
        false
    }

    /// Whether fast-forward lingers on the event.
    fn is_notable(_event: Self::Event) -> bool {
        true
    }

    /// The game's clock at its last move. `None` in a game of turns.
    fn time(_view: &Self::View) -> Option<Ms> {
        None
    }

    /// The part of the game that runs in real time, if it has one.
    fn real_time(_seed: u64) -> Option<Box<dyn RealTimeGame<Self>>> {
        None
    }

    /// If the action is for cards that have gone: the public ones that it reached for, and where they went.
    fn lost_race(
        _view: &Self::View,
        _events: &[Self::Event],
        _action: Self::Action,
    ) -> Option<(CardSet, Self::Remark)> {
        None
    }
}

/// The id of a tip's message, which is also how a tip that has been seen is remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    /// How many moves stay.
    pub moves: usize,
    /// Whether it goes back past something that has been revealed since.
    pub assisted: bool,
}

/// A move that no person makes, with its time. The seat is missing if it is the clock's.
pub type Timed<G> = (Ms, Option<Seat>, <G as crate::rules::Game>::Move);

pub trait RealTimeGame<G: Playable> {
    /// The game's time at which to call [`due`](RealTimeGame::due) next.
    fn next_wake(&self, history: &History<G>) -> Option<Ms>;

    /// The next move of a bot or of the clock that is due by `at`, once.
    fn due(&mut self, history: &History<G>, at: Ms, preferences: Preferences) -> Option<Timed<G>>;

    /// The move, no earlier than the game's last.
    fn in_order(&self, game: &G, mv: G::Move) -> G::Move;

    /// Whether the move was meant for a hand that has since changed. A person's comes with the hand that they saw.
    fn is_stale(&self, game: &G, mv: G::Move, seen: Option<CardSet>) -> bool;

    /// A move that records the time, if a reload would otherwise hand some of it back.
    fn time_mark(&self, game: &G, at: Ms) -> Option<G::Move>;
}

/// What the people at a table are in the middle of, such as a picked card. All else on screen is derived.
pub trait Controls<G: Playable>: Default {
    fn input(&mut self, input: G::Input, context: &Context<G>) -> Vec<Request<G>>;

    /// The position has changed.
    fn follow(&mut self, context: &Context<G>) -> Vec<Request<G>>;

    fn show(&self, context: &Context<G>) -> G::Table;
}

/// All that a game's controls know. No hidden card is in it.
pub struct Context<'a, G: Playable> {
    /// The front seat's. It has no hand while the device is being passed on.
    pub view: G::View,
    /// The other seats whose hands are open, round a tabletop or in a replay.
    pub open: Vec<G::View>,
    /// The seats that can be played from the screen now.
    pub in_play: Vec<Seat>,
    pub events: &'a [G::Event],
    /// By seat.
    pub notices: Vec<Option<Notice<G>>>,
    /// The moves that a live table's host has yet to judge.
    pub unjudged: Vec<G::Action>,
    /// The device's time.
    pub now: Ms,
    /// The game's time.
    pub time: Ms,
    /// Whether a pause or a countdown has turned every card over.
    pub is_covered: bool,
    /// Whether the result has taken the hand's place.
    pub shows_result: bool,
    /// Whether other people take their turns at this device too.
    pub is_shared: bool,
    /// Whether fast-forward is on, and whether it is running.
    pub fast_forward: bool,
    pub is_racing: bool,
    pub pinned: CardSet,
    pub aid: bool,
    /// In a puzzle the table picks no card for the player.
    pub is_puzzle: bool,
    pub is_resigned: bool,
}

/// What the controls ask of the session.
pub enum Request<G: Playable> {
    Act(Seat, G::Action),
    Tell(Seat, G::Remark),
    /// Like `Tell`, for a try that has failed.
    Refuse(Seat, G::Remark),
    /// The seat reached for cards that had just gone.
    Miss(Seat, CardSet, G::Remark),
    /// Takes away what the seat was last told.
    Dismiss(Seat),
    Pin(CardSet),
}
