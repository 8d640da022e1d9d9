//! An attentive friend: it watches the stacks, and remembers no discard.

use super::census::stacked;
use super::plain::{Style, furthest};
use super::urgent::urgent_move;
use crate::cards::{Card, CardSet, KING, Rank, Shuffler};
use crate::rules::stacked::{Move, Stacks, View};

/// From this height, a rival's stack is worth keeping cards from.
const THREAT: Rank = 4;

pub fn choose(view: &View, dice: &mut Shuffler) -> Move {
    // In Brisk a low stack is soon unblocked or replaced.
    let blocks_from = match (view.board.options.draw, view.board.seats) {
        (3.., _) => view.board.options.goal * 2 / 3,
        (_, 2) => view.board.options.goal / 2,
        _ => 2,
    };
    // A single rival seldom forces a change of suit.
    let distance =
        |view: &View, card| distance(view, card, if view.board.seats == 2 { 6 } else { 1 });
    let style = Style { distance, blocks_from };
    urgent_move(view).unwrap_or_else(|| style.choose(view, dice))
}

/// A sensible discard for a turn that plays itself. `None` if every card is pinned.
pub fn spare_card(view: &View, pinned: CardSet) -> Option<Card> {
    // People expect the suit that they are building to be kept.
    let distance = |view: &View, card| distance(view, card, 20);
    furthest(view, view.hand.faces() - pinned, distance, &mut Shuffler::new(0))
}

/// `loyalty` is added for a card outside the active stack's suit.
fn distance(view: &View, card: Card, loyalty: u8) -> u8 {
    let (stacks, stacked, suit) = (view.stacks(), stacked(view), card.suit());
    let decks = usize::from(view.board.options.decks);
    let loose_copies = decks - stacked.count(card);
    let would_help = |rival: Stacks| {
        let height = rival.height(suit);
        (THREAT..card.rank()).contains(&height)
            && (card.rank() == height + 1 || view.hand.count(card) == loose_copies)
    };
    if (1..view.board.seats).any(|step| would_help(view.board.stacks[view.seat_after(step)])) {
        return KING - card.rank();
    }
    if stacks.height(suit) >= card.rank() || view.hand.count(card) > 1 {
        return u8::MAX;
    }
    let gaps = view.board.still_needed(view.seat, suit) - view.hand.faces();
    if !(gaps & stacked.more_than(decks - 1)).is_empty() {
        return u8::MAX - 1;
    }
    let gaps_below = gaps.iter().take_while(|&gap| gap < card).count();
    let elsewhere = stacks.active().is_some_and(|stack| stack.top.suit() != suit);
    KING + (2 * gaps_below + 3 * loose_copies) as u8 + if elsewhere { loyalty } else { 0 }
}
