//! One seat's game of Smokestack, in exact facts.

use std::cmp::Ordering;

use crate::bots::smokestack::completing_swaps;
use crate::cards::CardSet;
use crate::rules::smokestack::{Action, MAX_SEATS, Move, Ms, Stage, State, View};
use crate::rules::{Game, Seat};
use crate::session::replay::{Replay, Sign, Study};

/// In real time, a set that was to be had for less than this is not counted as missed.
const TIME_TO_SEE: Ms = 2_000;

/// A stretch of time in which a set was one swap away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening {
    pub position: usize,
    /// The best one, as it began.
    pub set: CardSet,
    pub lasted: Ms,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Openings that ended in a set, and those that did not.
    pub made: u32,
    pub missed: u32,
    swaps: u32,
    /// With a hand, before the Mad Grab.
    trading: Ms,
}

impl Tally {
    /// `None` with no clock, or no swap.
    pub fn time_per_swap(self) -> Option<Ms> {
        self.trading.checked_div(self.swaps.into()).filter(|&time| time > 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grab {
    pub position: usize,
    pub cards: usize,
    /// What everybody took from it, and what this seat did.
    pub points: u8,
    pub own_points: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    seat: Seat,
    pub own: Tally,
    /// Added up over this many.
    pub rivals: Tally,
    pub rival_count: usize,
    pub missed: Vec<Opening>,
    /// Two-point sets that were one swap away when the seat went for one point.
    pub passed: Vec<Opening>,
    pub grab: Option<Grab>,
    /// By seat.
    open: [Option<Opening>; MAX_SEATS],
    /// The two-point set that the seat's last swap passed up.
    passing: Option<Opening>,
    lead: Option<Ordering>,
    turn: Option<usize>,
}

/// The best set that is one swap away, with its points.
fn opening(view: &View, position: usize) -> Option<(u8, Opening)> {
    let (give, take, kind) = completing_swaps(view).into_iter().max_by_key(|it| it.2.points())?;
    Some((kind.points(), Opening { position, set: view.hand.without(give).with(take), lasted: 0 }))
}

impl Study<State> for Review {
    fn new(seat: Seat) -> Review {
        Review { seat, ..Review::default() }
    }

    fn seat(&self) -> Seat {
        self.seat
    }

    fn add(&mut self, replay: &Replay<State>, position: usize) {
        let game = replay.game_at(position);
        self.rival_count = game.seats() - 1;
        self.follow_lead(&game, position);
        let Some(mv) = replay.move_at(position) else { return self.open.fill(None) };
        let next = replay.game_at(position + 1);
        for seat in game.board().holders.iter().filter(|_| game.board().stage == Stage::Trading) {
            self.follow_openings(&game.view(seat), mv, &next.view(seat), position);
        }
        self.follow_passes(&game.view(self.seat), mv, position);
        if game.board().stage == Stage::MadGrab {
            let cards = game.board().pile.len();
            let grab = self.grab.get_or_insert(Grab { position, cards, points: 0, own_points: 0 });
            let gain = |seat| next.score(seat) - game.score(seat);
            grab.points += (0..game.seats()).map(gain).sum::<u8>();
            grab.own_points += gain(self.seat);
        }
    }

    fn marks(&self) -> Vec<(usize, Sign)> {
        let missed = self.missed.iter().map(|it| (it.position, Sign::Missed));
        missed.chain(self.passed.iter().map(|it| (it.position, Sign::Lapse))).collect()
    }

    fn chances(&self) -> &[(usize, f32)] {
        &[]
    }

    fn turn(&self) -> Option<usize> {
        self.turn
    }
}

impl Review {
    /// The game turned where the seat last gained or lost the lead.
    fn follow_lead(&mut self, game: &State, position: usize) {
        let best_rival =
            (0..game.seats()).filter(|&it| it != self.seat).map(|it| game.score(it)).max();
        let lead = Some(game.score(self.seat)).cmp(&best_rival);
        if self.lead.replace(lead).is_some_and(|before| before != lead) {
            self.turn = Some(position);
        }
    }

    fn follow_openings(&mut self, view: &View, mv: Move, next: &View, position: usize) {
        let (is_own, time) = (view.seat == self.seat, next.board.now - view.board.now);
        let has_swapped =
            matches!(mv, Move::Act { seat, action: Action::Swap { .. }, .. } if seat == view.seat);
        let tally = if is_own { &mut self.own } else { &mut self.rivals };
        tally.swaps += u32::from(has_swapped);
        tally.trading += time;

        let to_be_had = |view: &View| {
            opening(view, position).filter(|_| view.set_in_hand().is_none()).map(|it| it.1)
        };
        let Some(mut open) = self.open[view.seat].take().or_else(|| to_be_had(view)) else {
            return;
        };
        open.lasted += time;
        if has_swapped && next.set_in_hand().is_some() {
            tally.made += 1;
        } else if to_be_had(next).is_some() {
            self.open[view.seat] = Some(open);
        } else if open.lasted >= TIME_TO_SEE || view.board.turns.is_some() {
            tally.missed += 1;
            self.missed.extend(is_own.then_some(open));
        }
    }

    fn follow_passes(&mut self, view: &View, mv: Move, position: usize) {
        let Move::Act { seat, action, .. } = mv else { return };
        let worth_two = opening(view, position).filter(|it| it.0 == 2).map(|it| it.1);
        match action {
            Action::Sweep => self.passing = None,
            Action::Swap { .. } if seat == self.seat => self.passing = worth_two,
            Action::Call if seat == self.seat => {
                let passed = self.passing.take().or(worth_two);
                self.passed.extend(passed.filter(|_| view.board.options.points(view.hand) == 1));
            }
            _ => {}
        }
    }

    /// The set that was not made at a position.
    pub fn set_at(&self, position: usize) -> Option<CardSet> {
        self.passed.iter().chain(&self.missed).find(|it| it.position == position).map(|it| it.set)
    }
}
