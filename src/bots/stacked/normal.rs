//! An attentive friend: it watches the stacks, and remembers no discard.

use super::census::stacked;
use super::plain::Style;
use super::urgent::urgent_move;
use crate::cards::{Card, CardSet, Rank, Shuffler};
use crate::rules::stacked::{COPIES, Move, Stacks, View};

/// A rival's stack is worth blocking and starving from this height.
const THREAT: Rank = 6;
/// From this height it also keeps the rival's next card.
const DANGER: Rank = 9;
const KEEP: u8 = 0;
const STYLE: Style = Style { distance, blocks_from: THREAT };

pub fn choose(view: &View, dice: &mut Shuffler) -> Move {
    urgent_move(view).unwrap_or_else(|| STYLE.choose(view, dice))
}

/// A sensible discard for a turn that plays itself. `None` if every card is pinned.
pub fn spare_card(view: &View, pinned: CardSet) -> Option<Card> {
    STYLE.furthest(view, view.hand.faces() - pinned, &mut Shuffler::new(0))
}

fn distance(view: &View, card: Card) -> u8 {
    let (stacks, stacked, suit) = (view.stacks(), stacked(view), card.suit());
    let holds_the_rest = stacked.count(card) + view.hand.count(card) == COPIES;
    let would_help = |rival: Stacks| {
        let height = rival.height(suit);
        (height >= DANGER && card.rank() == height + 1)
            || (holds_the_rest && (THREAT..card.rank()).contains(&height))
    };
    if (1..view.board.seats).any(|step| would_help(view.board.stacks[view.seat_after(step)])) {
        return KEEP;
    }
    if stacks.height(suit) >= card.rank() || view.hand.count(card) > 1 {
        return u8::MAX;
    }
    let gaps = stacks.still_needed(suit) - view.hand.faces();
    if !(gaps & stacked.more_than(COPIES - 1)).is_empty() {
        return u8::MAX - 1;
    }
    let gaps_below = gaps.iter().take_while(|&gap| gap < card).count();
    let scarce_gaps = (gaps & stacked.faces()).len();
    let elsewhere = stacks.active().is_some_and(|stack| stack.top.suit() != suit);
    let loose_copies = COPIES - stacked.count(card);
    (2 * gaps_below + scarce_gaps + 6 * usize::from(elsewhere) + 4 * loose_copies) as u8
}
