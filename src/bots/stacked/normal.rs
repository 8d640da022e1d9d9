//! A good host: it collects the suit that it lacks least of, blocks with what it can spare, and hoards nothing.
//! It watches the stacks, and remembers no discard.

use super::census::stacked;
use super::plain::{Style, furthest};
use super::urgent::urgent_move;
use crate::cards::{Card, CardSet, Rank, Shuffler, Suit};
use crate::rules::stacked::{Move, View};

/// It keeps the card that the next player needs next, once their stack lacks no more than this.
const THREAT: Rank = 4;

pub fn choose(view: &View, dice: &mut Shuffler) -> Move {
    let style = Style { distance: |view, card| distance(view, card, 10), blocks_with };
    urgent_move(view).unwrap_or_else(|| style.choose(view, dice))
}

/// A sensible discard for a turn that plays itself. `None` if every card is pinned.
pub fn spare_card(view: &View, pinned: CardSet) -> Option<Card> {
    // People expect the suit that they are building to be kept.
    let distance = |view: &View, card| distance(view, card, 80);
    furthest(view, view.hand.faces() - pinned, distance, &mut Shuffler::new(0))
}

/// Whether the card is a second copy, is played already, or belongs to a suit that can no longer be finished.
pub fn is_useless(view: &View, card: Card) -> bool {
    distance(view, card, 0) >= u8::MAX - 1
}

/// A stack that is at least half way is worth any card, and a lower one only a card that it can spare.
fn blocks_with(view: &View, card: Card) -> bool {
    let best_suit = Suit::ALL.into_iter().min_by_key(|&suit| gaps(view, suit).len());
    let active_suit = view.stacks().active().map(|stack| stack.top.suit());
    2 * card.rank() > view.board.options.goal + 1
        || view.hand.count(card) > 1
        || ![best_suit, active_suit].contains(&Some(card.suit()))
}

/// `loyalty` is added for a card outside the active stack's suit.
fn distance(view: &View, card: Card, loyalty: u8) -> u8 {
    let (options, stacks, suit) = (view.board.options, view.stacks(), card.suit());
    let next_player = view.board.stacks[view.seat_after(1)];
    if (next_player.wanted | next_player.blockers).contains(card)
        && options.goal - card.rank() < THREAT
    {
        return options.goal - card.rank();
    }
    if stacks.height(suit) >= card.rank() || view.hand.count(card) > 1 {
        return u8::MAX;
    }
    let (gaps, stacked, decks) = (gaps(view, suit), stacked(view), usize::from(options.decks));
    if !(gaps & stacked.more_than(decks - 1)).is_empty() {
        return u8::MAX - 1;
    }
    let gaps_below = gaps.iter().take_while(|&gap| gap < card).count();
    let loose_copies = decks - stacked.count(card);
    let elsewhere = stacks.active().is_some_and(|stack| stack.top.suit() != suit);
    let by_gaps = (3 * (gaps_below + gaps.len()) + loose_copies) as u8;
    THREAT + by_gaps + 2 * card.rank() + if elsewhere { loyalty } else { 0 }
}

/// The cards that it needs to finish `suit`, and does not hold.
fn gaps(view: &View, suit: Suit) -> CardSet {
    view.board.still_needed(view.seat, suit) - view.hand.faces()
}
