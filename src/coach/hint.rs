//! The expert's move, and the plainest fact on the table that speaks for it.

use super::Tracker;
use crate::bots::stacked::{choose, winning_move};
use crate::cards::{Card, CardSet, Suit};
use crate::players::Level;
use crate::rules::Seat;
use crate::rules::stacked::{Move, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub mv: Move,
    pub reason: Reason,
    /// Why some other card stays in the hand.
    pub aside: Option<Reason>,
    /// For a build, the last card of its run.
    pub up_to: Option<Card>,
}

/// A fact about the cards before the move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The cards for a win this turn are there.
    Wins,
    NothingToTake,
    /// A draw brings this many cards, where a take brings one that must be played.
    BetterThanTaking {
        cards: usize,
    },
    /// The expert builds on up to `reach`. With `safe`, no rival can hold the card above that, or take it.
    Builds {
        reach: Card,
        safe: bool,
    },
    /// Blocks `rival`, who then needs another `card`, and with it whatever else `Board::needs` says.
    Blocks {
        rival: Seat,
        card: Card,
    },
    /// The hand holds a second copy of the discard.
    Duplicate,
    /// The seat's stack of this suit has the discard's rank already.
    AlreadyBuilt(Suit),
    /// The discard's suit needs this card, and no copy can come before a reshuffle.
    SuitLacks(Card),
    /// The active stack is of this suit, and the discard is not.
    OtherSuit(Suit),
    /// So many cards below the discard are neither built nor held.
    Gaps(usize),
    /// The discard could be built, but its suit lacks so many cards.
    SuitIsShort(usize),
    /// `rival` needs `card`, and can get none but the one in this hand: ever, or before a reshuffle.
    Denies {
        rival: Seat,
        card: Card,
        for_good: bool,
    },
    /// The next player's active stack needs this card now.
    WouldFeed {
        rival: Seat,
        card: Card,
    },
    /// This card could be built now.
    HoldsBuild(Card),
    /// This card could block `rival` now.
    HoldsBlock {
        rival: Seat,
        card: Card,
    },
}

/// `None` unless it is this seat's turn.
pub fn hint(view: &View) -> Option<Hint> {
    view.is_my_turn().then(|| explain(view, choose(Level::Expert, view, 0), view.hand.faces()))
}

/// The aside is about one of `kept`, if there is something to say.
pub fn explain(view: &View, mv: Move, kept: CardSet) -> Hint {
    let aside = match mv {
        Move::Discard(card) => why_keep(view, kept.without(card)),
        _ => None,
    };
    Hint { mv, reason: why(view, mv), aside, up_to: run_end(view, mv) }
}

fn why(view: &View, mv: Move) -> Reason {
    if winning_move(view) == Some(mv) {
        return Reason::Wins;
    }
    match mv {
        Move::Draw if view.legal().can_take() => {
            Reason::BetterThanTaking { cards: view.board.draw_size() }
        }
        Move::Draw => Reason::NothingToTake,
        Move::Take | Move::TakeCard(_) => match view.after(mv) {
            Ok(taken) => why(&taken, choose(Level::Expert, &taken, 0)),
            Err(_) => Reason::NothingToTake,
        },
        Move::Play(card)
        | Move::Restart(card)
        | Move::Unblock(card, _)
        | Move::UnblockOne(card) => {
            let reach = run_end(view, mv).unwrap_or(card);
            // Each rival who takes a discard brings one more within reach.
            let mut takeable = view
                .board
                .discard
                .top_first()
                .take(usize::from(view.board.options.reach) + view.board.seats);
            let safe = reach.rank() < view.board.options.goal
                && Tracker::of(view).copies(reach.above()).unseen == 0
                && takeable.all(|it| it != reach.above());
            Reason::Builds { reach, safe }
        }
        Move::Block(rival, card) => Reason::Blocks { rival, card },
        Move::Discard(card) => why_discard(view, card),
    }
}

/// The last card that the expert builds in one go, if it begins with `opening`.
fn run_end(view: &View, opening: Move) -> Option<Card> {
    let (Move::Play(last) | Move::Restart(last) | Move::Unblock(_, last) | Move::UnblockOne(last)) =
        opening
    else {
        return None;
    };
    let after = view.after(opening).ok()?;
    let next = after.is_my_turn().then(|| choose(Level::Expert, &after, 0));
    next.filter(|mv| matches!(mv, Move::Play(card) if card.suit() == last.suit()))
        .map_or(Some(last), |mv| run_end(&after, mv))
}

fn why_discard(view: &View, card: Card) -> Reason {
    let (stacks, suit) = (view.stacks(), card.suit());
    let missing = view.board.still_needed(view.seat, suit) - view.hand.faces();
    let active = stacks.active().map(|stack| stack.top.suit());
    if card.rank() <= stacks.height(suit) {
        Reason::AlreadyBuilt(suit)
    } else if view.hand.count(card) > 1 {
        Reason::Duplicate
    } else if let Some(stalled) = Tracker::of(view).stall(view.seat, suit) {
        Reason::SuitLacks(stalled.card)
    } else if let Some(active) = active.filter(|&active| active != suit) {
        Reason::OtherSuit(active)
    } else {
        match missing.iter().take_while(|&gap| gap < card).count() {
            0 => Reason::SuitIsShort(missing.len()),
            gaps => Reason::Gaps(gaps),
        }
    }
}

fn why_keep(view: &View, kept: CardSet) -> Option<Reason> {
    let (legal, next) = (view.legal(), view.seat_after(1));
    let builds = legal.plays | legal.unblocks;
    let block = legal.blocking_moves().find_map(|mv| match mv {
        Move::Block(rival, card) if kept.contains(card) => Some(Reason::HoldsBlock { rival, card }),
        _ => None,
    });
    let feed = (view.board.stacks[next].wanted & kept).first();
    denial(view, kept)
        .or((builds & kept).first().map(Reason::HoldsBuild))
        .or(block)
        .or(feed.map(|card| Reason::WouldFeed { rival: next, card }))
}

/// The card of `kept` that starves the tallest rival stack.
fn denial(view: &View, kept: CardSet) -> Option<Reason> {
    // A stack is worth a word once it is more than a third of the way.
    let (tracker, mut best, mut tallest) = (Tracker::of(view), None, view.board.options.goal / 3);
    for rival in (1..view.board.seats).map(|step| view.seat_after(step)) {
        let stacks = view.board.stacks[rival];
        for card in kept {
            let (copies, height) = (tracker.copies(card), stacks.height(card.suit()));
            let needed = card.rank() > height && height > tallest;
            if needed && copies.unseen == 0 && !view.board.within_reach().any(|other| other == card)
            {
                let for_good =
                    copies.held + copies.stacked == usize::from(view.board.options.decks);
                (best, tallest) = (Some(Reason::Denies { rival, card, for_good }), height);
            }
        }
    }
    best
}
