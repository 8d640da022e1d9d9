//! The move generator. A property test holds it against the validator in `refusal`.

use super::{Board, MAX_SEATS, Move, Options, Phase, SHORT_HAND, View};
use crate::cards::{Card, CardSet};

/// Every legal move, as sets of the cards that make them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Legal {
    pub draw: bool,
    /// Whether the top discard may be taken.
    pub take: bool,
    /// The other faces within reach that may be taken.
    pub deeper_takes: CardSet,
    pub plays: CardSet,
    pub restarts: CardSet,
    /// The first card of each unblock.
    pub unblocks: CardSet,
    /// Whether that card unblocks by itself.
    pub one_card_unblocks: bool,
    /// By the seat that would be blocked.
    pub blocks: [CardSet; MAX_SEATS],
    pub discards: CardSet,
}

impl Legal {
    /// The cards that begin a build or a block.
    #[inline]
    pub fn playable(&self) -> CardSet {
        let [a, b, c, d] = self.blocks;
        self.plays | self.restarts | self.unblocks | a | b | c | d
    }

    /// The moves that take a discard, each once.
    pub fn takes(&self) -> impl Iterator<Item = Move> + use<> {
        self.take
            .then_some(Move::Take)
            .into_iter()
            .chain(self.deeper_takes.iter().map(Move::TakeCard))
    }

    /// Whether any discard may be taken.
    pub fn can_take(&self) -> bool {
        self.take || !self.deeper_takes.is_empty()
    }

    /// The moves that build, each once.
    pub fn builds(&self) -> impl Iterator<Item = Move> + use<> {
        let plays = self.plays.iter().map(Move::Play);
        let alone = self.one_card_unblocks;
        let unblocks = self.unblocks.iter().map(move |first| {
            if alone { Move::UnblockOne(first) } else { Move::Unblock(first, first.above()) }
        });
        plays.chain(unblocks).chain(self.restarts.iter().map(Move::Restart))
    }

    pub fn blocking_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.blocks
            .into_iter()
            .enumerate()
            .filter_map(|(target, cards)| Some(Move::Block(target, cards.first()?)))
    }

    /// Every move, each once.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        moves.extend(self.draw.then_some(Move::Draw));
        moves.extend(self.takes());
        for mv in self.builds() {
            moves.push(mv);
        }
        for mv in self.blocking_moves() {
            moves.push(mv);
        }
        for card in self.discards.iter() {
            moves.push(Move::Discard(card));
        }
        moves
    }

    /// Keeps the plays that use `owed`, lead up to it, or win at once.
    #[inline(always)]
    fn toward(mut self, owed: Card, hand: CardSet, options: Options) -> Legal {
        let (run, goals) = (hand.run_up_to(owed), options.goals());
        let winning_unblocks =
            if self.one_card_unblocks { CardSet::EMPTY } else { goals.one_lower() };
        self.plays = self.plays & (run | goals);
        self.restarts = self.restarts & run;
        self.unblocks = self.unblocks & (run | winning_unblocks);
        self.blocks = self.blocks.map(|cards| cards & CardSet::of(owed));
        self
    }
}

impl View {
    /// Nothing, unless it is this seat's turn.
    pub fn legal(&self) -> Legal {
        if self.is_my_turn() { self.board.legal(self.hand.faces()) } else { Legal::default() }
    }
}

impl Board {
    /// The moves of the player whose turn it is, who holds `hand`.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn legal(&self, hand: CardSet) -> Legal {
        match (self.phase, self.owed) {
            (Phase::Draw, _) => Legal {
                draw: true,
                take: self.may_take(hand),
                deeper_takes: if self.options.reach > 1 {
                    self.deeper_takes(hand)
                } else {
                    CardSet::EMPTY
                },
                ..Legal::default()
            },
            (Phase::Play | Phase::Building, Some(owed)) => {
                self.plays(hand).toward(owed, hand, self.options)
            }
            (Phase::Play | Phase::Building, None) => Legal { discards: hand, ..self.plays(hand) },
            (Phase::Discard, _) => Legal { discards: hand, ..Legal::default() },
            (Phase::Over, _) => Legal::default(),
        }
    }

    #[inline]
    fn may_take(&self, hand: CardSet) -> bool {
        self.hand_sizes[self.turn] >= SHORT_HAND
            && self.discard.top().is_some_and(|top| self.could_play(hand, top))
    }

    #[inline(never)]
    fn deeper_takes(&self, hand: CardSet) -> CardSet {
        let Some(top) = self.discard.top().filter(|_| self.hand_sizes[self.turn] >= SHORT_HAND)
        else {
            return CardSet::EMPTY;
        };
        let faces = self.within_reach().collect::<CardSet>().without(top);
        faces.iter().filter(|&card| self.could_play(hand, card)).collect()
    }

    /// Whether `card`, added to `hand`, could be played this turn.
    #[inline]
    pub(super) fn could_play(&self, hand: CardSet, card: Card) -> bool {
        let hand = hand.with(card);
        // A quick no for most cards: any play starts with an Ace or with the next card of some stack.
        let awaited = self.stacks.iter().fold(CardSet::ACES, |all, stacks| all | stacks.wanted);
        let starts = awaited | self.stacks[self.turn].blockers;
        !(starts & hand.run_up_to(card)).is_empty() && self.plays_reach(hand, card)
    }

    #[inline(never)]
    fn plays_reach(&self, hand: CardSet, card: Card) -> bool {
        let Legal { plays, restarts, unblocks, blocks, .. } = self.plays(hand);
        !((plays | restarts | unblocks) & hand.run_up_to(card)).is_empty()
            || blocks.iter().any(|cards| cards.contains(card))
    }

    /// The builds and blocks that `hand` would give the player whose turn it is, after a draw.
    #[inline(always)]
    pub fn plays(&self, hand: CardSet) -> Legal {
        let own = self.stacks[self.turn];
        let mut legal = Legal {
            plays: hand & (own.wanted | (own.blockers & self.options.goals())),
            ..Legal::default()
        };
        if own.wanted.is_empty() {
            let aces = hand & CardSet::ACES;
            legal.restarts = aces & own.blockers.aces_of_suits();
            legal.plays = legal.plays | (aces - legal.restarts);
            legal.one_card_unblocks = self.options.unblock == 1;
            let firsts = if legal.one_card_unblocks {
                hand - self.options.goals()
            } else {
                hand & hand.one_lower()
            };
            legal.unblocks = own.blockers & firsts;
        }
        if self.phase != Phase::Building {
            legal.blocks = std::array::from_fn(|seat| {
                if seat == self.turn { CardSet::EMPTY } else { self.stacks[seat].wanted & hand }
            });
        }
        legal
    }
}
