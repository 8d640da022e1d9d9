use crate::cards::Bag;
use crate::rules::stacked::View;

/// Where the cards outside a seat's hand are, as far as that seat can tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Census {
    /// In stacks or lying across them. A reshuffle does not bring these back.
    pub stacked: Bag,
    pub discarded: Bag,
    /// In the deck or in rivals' hands.
    pub unseen: Bag,
}

impl Census {
    pub fn of(view: &View) -> Census {
        let (stacked, discarded) = (stacked(view), view.board.discard.iter().copied().collect());
        let seen = stacked.plus(discarded).plus(view.board.out).plus(view.hand);
        Census { stacked, discarded, unseen: view.board.options.cards().minus(seen) }
    }
}

pub fn stacked(view: &View) -> Bag {
    let each = view.board.stacks.iter().map(|stacks| Bag::of_each(stacks.cards(), 1));
    each.fold(Bag::EMPTY, Bag::plus)
}
