use super::{Card, Move, Rules};

/// All that one seat may know. It never holds a seed, the deck's order or another hand.
///
/// Lists by seat count from 0. A field that the game does not have is empty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// What is played.
    pub rules: Rules,
    /// Whose view it is.
    pub seat: usize,
    /// That seat's cards.
    pub hand: Vec<Card>,
    /// By seat.
    pub hand_sizes: Vec<usize>,
    /// How many cards the deck holds.
    pub deck_size: usize,
    /// By seat: the tallest stack's height, or the points.
    pub scores: Vec<u8>,
    /// STACKED!, by seat.
    pub stacks: Vec<Vec<Stack>>,
    /// STACKED!: the discard pile, top card first.
    pub discard: Vec<Card>,
    /// STACKED!: killed stacks and spent blockers.
    pub out: Vec<Card>,
    /// Smokestack: the four cards in the middle, the one that has lain longest first.
    pub square: Vec<Card>,
    /// Smokestack: the Mad Grab's cards.
    pub pile: Vec<Card>,
    /// Smokestack, by seat: the sets won, four cards each.
    pub won: Vec<Vec<Card>>,
    /// The game's clock. It stays at 0 in a game of turns.
    pub time_ms: u64,
    /// Each seat's moves, oldest first: for a [`Bot`](crate::Bot) since it was last asked in this game, or else all.
    pub events: Vec<(usize, Move)>,
    /// What the seat may do now. A call or a grab that is no set is left out, though real time allows and punishes it.
    pub legal: Vec<Move>,
}

/// A stack of STACKED!, which runs from the Ace of its suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stack {
    /// Its highest card, not counting a blocker.
    pub top: Card,
    /// Whether the next card lies across it.
    pub blocked: bool,
}
