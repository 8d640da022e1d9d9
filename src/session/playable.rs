//! What a game supplies to the session, beyond its rules.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{History, Ms, Preferences};
use crate::cards::CardSet;
use crate::players::Level;
use crate::record::link::Packed;
use crate::rules::{Game, Seat};

/// A value that a screen can hold and compare.
pub trait Plain: Clone + PartialEq + Debug + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Debug + Send + Sync + 'static> Plain for T {}

/// What a table needs, in turns or in real time.
pub trait Playable: Packed {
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
    type Turns: InTurns<Self>;
    const FAST_FORWARD: Option<&dyn FastForward<Self>>;
    const REAL_TIME: Option<&dyn InRealTime<Self>>;

    fn make_move(action: Self::Action, seat: Seat, at: Ms) -> Self::Move;
    /// `None` for a move that no seat makes.
    fn action_of(mv: Self::Move) -> Option<Self::Action>;
    fn check(view: &Self::View, action: Self::Action, at: Ms) -> Result<(), Self::Refusal>;
    /// The view after the action, or `None` if it cannot be known without the referee.
    fn foresee(view: &Self::View, action: Self::Action, at: Ms) -> Option<Self::View>;
    fn hint(view: &Self::View, at: Ms) -> Result<Self::Hint, Self::Remark>;
    /// Whether a hint that was given for the view `then` is still true.
    fn hint_holds(hint: &Self::Hint, then: &Self::View, now: &Self::View, at: Ms) -> bool;
    /// The tip that explains the event to somebody who meets its like for the first time.
    fn tip(event: Self::Event) -> Option<Tip>;
}

/// What taking turns needs.
pub trait InTurns<G: Playable> {
    /// The seat whose turn the event ends.
    fn ended_by(event: G::Event) -> Option<Seat>;
    fn bot_action(level: Level, view: &G::View, seed: u64) -> G::Action;
    /// Whether the bot plays by the expert's weights, which the page downloads.
    fn needs_expert(level: Level) -> bool;
    /// How long a bot waits after the `last` event, so that its move can be followed.
    fn bot_pause(last: Option<G::Event>, preferences: Preferences) -> Ms;
    /// The way back to just before the seat's last move.
    fn undo_point(history: &History<G>, seat: Seat) -> Option<Undo>;
}

/// Idle turns that play themselves.
pub trait FastForward<G: Playable> {
    /// The move to make, if the seat has nothing to decide that it had not already at `declined`.
    fn idle_action(
        &self,
        view: &G::View,
        pinned: CardSet,
        declined: Option<&G::View>,
    ) -> Option<G::Action>;
    /// Whether the action passes up a play.
    fn declines(&self, view: &G::View, action: G::Action) -> bool;
    /// Whether it lingers on the event.
    fn is_notable(&self, event: G::Event) -> bool;
}

/// What real time needs.
pub trait InRealTime<G: Playable> {
    fn movers(&self, seed: u64) -> Box<dyn Movers<G>>;
    /// The move, no earlier than the game's last.
    fn in_order(&self, game: &G, mv: G::Move) -> G::Move;
    /// Whether the move was meant for a hand that has since changed. A person's comes with the hand that they saw.
    fn is_stale(&self, game: &G, mv: G::Move, seen: Option<CardSet>) -> bool;
    /// A move that records the time, if a reload would otherwise hand some of it back.
    fn time_mark(&self, game: &G, at: Ms) -> Option<G::Move>;
    /// If the action is for cards that have gone: the public ones that it reached for, and where they went.
    fn lost_race(
        &self,
        view: &G::View,
        events: &[G::Event],
        action: G::Action,
    ) -> Option<(CardSet, G::Remark)>;
}

/// A move that no person makes, with its time. The seat is missing if it is the clock's.
pub type Timed<G> = (Ms, Option<Seat>, <G as Game>::Move);

/// The bots and the clock of a game in real time.
pub trait Movers<G: Playable> {
    /// The game's time at which to call [`due`](Movers::due) next.
    fn next_wake(&self, history: &History<G>) -> Option<Ms>;
    /// The next move that is due by `at`, once.
    fn due(&mut self, history: &History<G>, at: Ms, preferences: Preferences) -> Option<Timed<G>>;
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
    /// Whether the table picks and marks no card for the player, and offers only the moves that score.
    pub is_unaided: bool,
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

/// What a player is told in place of the prompt.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice<G: Playable> {
    Rejected(G::Action, Rejection<G::Refusal>),
    Hint(G::Hint),
    /// Why there is no hint.
    NoHint(G::Remark),
    Undone {
        assisted: bool,
    },
    NothingToUndo,
    /// A legal move that is not the one which a lesson wants.
    Objection {
        remark: G::Remark,
        wanted: Option<G::Action>,
    },
    /// A puzzle's hint: the next move, or that no line from here reaches the goal.
    Step(G::Action),
    DeadEnd,
    /// A legal move that the puzzle does not allow.
    Barred,
    Remark(G::Remark),
}

/// Why a person's move is not made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rejection<R> {
    Rules(R),
    Paused,
    /// It was meant for a hand that changed while it was on its way.
    HandChanged,
    Unanswered,
}
