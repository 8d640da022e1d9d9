//! One way of thinking, with a set of weights for each level.

use super::{Dice, is_stuck, judge, pile, swaps};
use crate::cards::{Card, CardSet};
use crate::players::Level;
use crate::rules::smokestack::{Action, Board, Legal, Ms, Options, View};

/// The arrays are indexed by points.
#[derive(Clone, Copy)]
pub struct Style {
    /// A set in hand.
    pub set: [i32; 3],
    /// Each card in play that would complete a set.
    pub out: [i32; 3],
    /// The best such card that lies in the square.
    pub next: [i32; 3],
    /// Two cards of the hand with ranks close together.
    pub near_rank: i32,
    /// Two cards of the hand of one suit.
    pub same_suit: i32,
    /// Whether it remembers that cards in sets are gone.
    pub counts_cards: bool,
    /// How much it minds putting down a card that rivals can use.
    pub caution: i32,
    /// It may sweep when no swap makes its hand worth this much…
    pub sweep_below: i32,
    /// …and then does so this often, in percent.
    pub sweep_chance: usize,
    /// The share of swaps that it fails to see, in percent.
    pub overlooks: usize,
    /// How many sets of the pile it compares.
    pub looks: usize,
}

const EASY: Style = Style {
    set: [0, 1000, 1000],
    out: [0; 3],
    next: [0; 3],
    near_rank: 1,
    same_suit: 8,
    counts_cards: false,
    caution: 0,
    sweep_below: 0,
    sweep_chance: 0,
    overlooks: 35,
    looks: 1,
};

const NORMAL: Style = Style {
    set: [0, 1000, 2000],
    out: [0, 10, 10],
    near_rank: 2,
    same_suit: 4,
    sweep_below: 60,
    sweep_chance: 30,
    overlooks: 20,
    looks: 2,
    ..EASY
};

pub const EXPERT: Style = Style {
    set: [0, 700, 2000],
    out: [0, 5, 18],
    next: [0, 100, 500],
    near_rank: 2,
    same_suit: 1,
    counts_cards: true,
    caution: 4,
    sweep_below: 190,
    sweep_chance: 65,
    overlooks: 0,
    looks: 16,
};

/// In real time a bot leaves the table alone for this long before it swaps at random…
const PATIENCE: Ms = 10_000;
/// …and this long after anybody's sweep before it sweeps.
const SWEEP_GAP: Ms = 15_000;

impl Style {
    /// `None` for the yardstick.
    pub fn of(level: Level) -> Option<Style> {
        Some(match level {
            Level::Yardstick => return None,
            Level::Easy | Level::Ines => EASY,
            Level::Normal | Level::Jun => NORMAL,
            Level::Expert | Level::Edith => EXPERT,
            Level::Lotte => Style { overlooks: 60, ..EASY },
            Level::Femi => Style { overlooks: 80, ..EASY },
            // The chance is halved at a table of two, and he never lets one go.
            Level::Hugo => Style { sweep_below: 400, sweep_chance: 200, ..NORMAL },
            Level::Greta => Style { set: [0, 100, 2000], sweep_chance: 0, ..EXPERT },
            Level::Kit => Style { overlooks: 10, ..EXPERT },
        })
    }

    pub fn decide(&self, view: &View, legal: &Legal, at: Ms, dice: &mut Dice) -> Option<Action> {
        self.best_move(view, legal, at, dice).or_else(|| {
            let quiet = legal.pass || at >= view.board.last_trade.saturating_add(PATIENCE);
            (is_stuck(view, at) && quiet && dice.percent(20)).then(|| dice.swap(legal))?
        })
    }

    /// The move that gains most, if any gains.
    pub fn best_move(&self, view: &View, legal: &Legal, at: Ms, dice: &mut Dice) -> Option<Action> {
        let board = &view.board;
        if let Some(set) = pile::best_set(board.options, legal.grabs, self.looks, dice) {
            return Action::grab(set);
        }
        let square = board.square_cards();
        let held = self.worth(board, view.hand, square);
        let mut best = None;
        let (mut most, mut reachable) = (i32::MIN, held);
        for (give, take) in swaps(legal) {
            if dice.percent(self.overlooks) {
                continue;
            }
            let hand = view.hand.without(give).with(take);
            let worth = self.worth(board, hand, square.without(take).with(give));
            let net = (worth - self.danger(view, give)) * 16 + dice.below(16) as i32;
            if worth > held && net > most {
                (best, most, reachable) = (Some(Action::Swap { give, take }), net, worth);
            }
        }
        let has_set = legal.call && view.set_in_hand().is_some();
        if has_set && (best.is_none() || !self.counts_cards) {
            return Some(Action::Call);
        }
        // The neighbour has been choosing cards, so their hand is likely to beat a poor one.
        let poor = !board.options.ranks_only && reachable < self.sweep_below;
        // At a small table the hand would soon be swept back.
        let chance = self.sweep_chance * board.holders.len().min(4) / 4;
        if poor && legal.sweep && sweep_is_welcome(board, at) && dice.percent(chance) {
            return Some(Action::Sweep);
        }
        best
    }

    /// How well `card` goes with the cards that rivals may hold.
    fn danger(&self, view: &View, card: Card) -> i32 {
        let unseen = judge::in_play(&view.board) - view.hand - view.board.square_cards();
        self.caution * self.kin(view.board.options, card, unseen) * 12 / unseen.len().max(1) as i32
    }
}

/// Sweeps that follow each other, or that put off the end of a standstill, only annoy.
fn sweep_is_welcome(board: &Board, at: Ms) -> bool {
    let rest = board.options.sweep_rest_ms;
    let long_ago =
        |&until: &Ms| until == 0 || at >= until.saturating_sub(rest).saturating_add(SWEEP_GAP);
    let waiting = board.votes.len() + board.turns.map_or(0, |turns| turns.idle);
    !board.deck_is_spent()
        && waiting + 1 < board.holders.len()
        && board.sweep_rest_until.iter().all(long_ago)
}

impl Style {
    /// The worth of holding `hand` beside `square`.
    pub fn worth(&self, board: &Board, hand: CardSet, square: CardSet) -> i32 {
        let options = board.options;
        let points = usize::from(options.points(hand));
        if points > 0 {
            return self.set[points];
        }
        let live = if self.counts_cards { judge::in_play(board) } else { options.cards() } - hand;
        let (mut outs, mut next) = (0, 0);
        for card in live {
            let points = usize::from(judge::points_with(options, hand, card));
            outs += self.out[points];
            if square.contains(card) {
                next = next.max(self.next[points]);
            }
        }
        let kinship: i32 =
            hand.iter().map(|card| self.kin(options, card, hand.without(card))).sum();
        outs * 48 / live.len().max(1) as i32 + next + kinship
    }

    /// How well `card` goes with `others`.
    pub fn kin(&self, options: Options, card: Card, others: CardSet) -> i32 {
        let pair = |other: Card| {
            let apart = card.rank().abs_diff(other.rank());
            if card.is_joker() || other.is_joker() {
                self.near_rank * 3 + self.same_suit
            } else if options.suits_only {
                i32::from(card.suit() == other.suit()) * (self.near_rank * 2 + self.same_suit)
            } else if options.ranks_only {
                i32::from(apart == 0) * (self.near_rank * 2 + self.same_suit)
            } else {
                [2, 2, 1].get(usize::from(apart)).unwrap_or(&0) * self.near_rank
                    + i32::from(card.suit() == other.suit()) * self.same_suit
            }
        };
        others.iter().map(pair).sum()
    }
}
