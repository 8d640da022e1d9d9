use serde::{Deserialize, Serialize};

use super::{GRAB_WINDOW, HAND, MAX_CARDS, MAX_SEATS, Ms, Options, QUIET_WAIT, SCORELESS_WAIT};
use super::{SetKind, Turns};
use crate::cards::{Card, CardSet};
use crate::rules::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Trading,
    MadGrab,
    Over,
}

/// The Grand Smokestack. A card keeps its place for as long as it lies there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub places: [Card; HAND],
    /// Indices of `places`, the one whose card has lain longest first.
    pub by_age: [u8; HAND],
}

impl Square {
    pub(super) fn new(oldest_first: [Card; HAND]) -> Square {
        Square { places: oldest_first, by_age: [0, 1, 2, 3] }
    }

    pub fn cards(self) -> CardSet {
        self.places.into_iter().collect()
    }

    pub fn oldest_first(self) -> [Card; HAND] {
        self.by_age.map(|place| self.places[usize::from(place)])
    }

    pub(super) fn replace(&mut self, old: Card, new: Card) {
        let Some(age) = self.oldest_first().iter().position(|&card| card == old) else { return };
        let place = self.by_age[age];
        self.places[usize::from(place)] = new;
        self.by_age.copy_within(age + 1.., age);
        self.by_age[HAND - 1] = place;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WonSet {
    pub seat: Seat,
    pub cards: CardSet,
    pub kind: SetKind,
}

/// Everything that is public.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub options: Options,
    pub seats: usize,
    pub stage: Stage,
    /// The seats with cards in hand.
    pub holders: Seats,
    /// Gone once the Mad Grab starts.
    pub square: Option<Square>,
    pub deck_size: usize,
    /// The Mad Grab's cards.
    pub pile: CardSet,
    /// Oldest first.
    pub won: [Option<WonSet>; MAX_CARDS / HAND],
    /// Who wants to replenish.
    pub votes: Seats,
    /// The time of the last accepted move.
    pub now: Ms,
    /// The time of the last swap or scoring call.
    pub last_trade: Ms,
    /// The time of the last set, or of the Mad Grab's start if that is later.
    pub last_score: Ms,
    pub locked_until: [Ms; MAX_SEATS],
    pub sweep_rest_until: [Ms; MAX_SEATS],
    /// Only in the turn-based variant.
    pub turns: Option<Turns>,
}

impl Board {
    pub fn sets_of(&self, seat: Seat) -> impl Iterator<Item = WonSet> {
        self.won.iter().flatten().copied().filter(move |set| set.seat == seat)
    }

    pub fn score(&self, seat: Seat) -> u8 {
        let won: u8 = self.sets_of(seat).map(|set| set.kind.points()).sum();
        self.options.head_start.get(seat) + won
    }

    pub fn winners(&self) -> Seats {
        if self.stage == Stage::Over {
            Seats::best(self.seats, |seat| self.score(seat))
        } else {
            Seats::NONE
        }
    }

    pub fn seat_to_move(&self) -> Option<Seat> {
        self.turns.filter(|_| self.stage != Stage::Over).map(|turns| turns.turn)
    }

    pub fn square_cards(&self) -> CardSet {
        self.square.map_or(CardSet::EMPTY, Square::cards)
    }

    /// Whether the deck can no longer deal a hand.
    pub fn deck_is_spent(&self) -> bool {
        self.deck_size < HAND
    }

    /// When the Mad Grab may be called, if nothing else happens and the deck is spent.
    pub fn mad_grab_opens(&self) -> Ms {
        self.last_trade
            .saturating_add(QUIET_WAIT)
            .min(self.last_score.saturating_add(SCORELESS_WAIT))
    }

    /// When a Mad Grab in real time runs out, unless somebody scores.
    pub fn mad_grab_closes(&self) -> Ms {
        self.last_score.saturating_add(GRAB_WINDOW)
    }

    pub(super) fn swap(&mut self, hand: &mut CardSet, give: Card, take: Card) {
        *hand = hand.without(give).with(take);
        if let Some(square) = &mut self.square {
            square.replace(take, give);
        }
        self.votes = Seats::NONE;
        self.last_trade = self.now;
    }

    pub(super) fn put_aside(&mut self, set: WonSet) {
        if let Some(free) = self.won.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(set);
        }
    }
}
