use crate::cards::{Card, CardSet};
use crate::rules::stacked::{Legal, Move};

/// A building move, and how far the run in hand goes on from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build {
    pub mv: Move,
    pub first: Card,
    pub top: Card,
}

pub fn builds(legal: &Legal, hand: CardSet) -> impl Iterator<Item = Build> + use<> {
    legal
        .builds()
        .filter_map(move |mv| mv.card().map(|first| Build { mv, first, top: hand.run_from(first) }))
}
