//! How STACKED! is packed.

use super::bits::{Reader, Writer};
use super::{Fault, Packed};
use crate::cards::Suit;
use crate::record::Error;
use crate::rules::stacked::{MAX_SEATS, Move, Options, Position, Stack, State};

/// The verbs other than draw and discard, which make up most of a game and get shorter codes.
const RARE_VERBS: usize = 7;

impl Packed for State {
    fn unpack_version_1_options(bits: &mut Reader) -> Result<Options, Fault> {
        Ok(if bits.flag()? { Options::BRISK } else { Options::CLASSIC })
    }

    fn pack_position(&self, bits: &mut Writer) {
        let position = self.position();
        for (hand, stacks) in position.hands.iter().zip(&position.stacks) {
            bits.cards(hand);
            bits.number(stacks.len() as u64);
            for stack in stacks {
                bits.card(stack.top);
                bits.flag(stack.blocked);
            }
        }
        for pile in [&position.deck, &position.discard, &position.out] {
            bits.cards(pile);
        }
        bits.number(position.turn as u64);
        bits.number(position.quiet.into());
    }

    fn unpack_position(
        options: Options,
        seats: usize,
        seed: u64,
        bits: &mut Reader,
    ) -> Result<State, Error> {
        let mut position = Position::default();
        for _ in 0..seats {
            position.hands.push(bits.cards()?);
            let mut stacks = Vec::new();
            for _ in 0..bits.count(Suit::ALL.len())? {
                stacks.push(Stack { top: bits.card()?, blocked: bits.flag()? });
            }
            position.stacks.push(stacks);
        }
        for pile in [&mut position.deck, &mut position.discard, &mut position.out] {
            *pile = bits.cards()?;
        }
        position.turn = bits.count(MAX_SEATS)?;
        position.quiet = bits.count(u8::MAX.into())? as u8;
        State::from_position(options, &position, seed).map_err(Error::ImpossibleLink)
    }

    fn pack_move(mv: Move, _: Option<Move>, bits: &mut Writer) {
        let (verb, cards) = match mv {
            Move::Draw => return bits.flag(false),
            Move::Discard(card) => {
                bits.bits(0b10, 2);
                return bits.card(card);
            }
            Move::Take => (0, &[][..]),
            Move::Play(card) => (1, &[card][..]),
            Move::Restart(card) => (2, &[card][..]),
            Move::Unblock(first, second) => (3, &[first, second][..]),
            Move::Block(_, card) => (4, &[card][..]),
            Move::TakeCard(card) => (5, &[card][..]),
            Move::UnblockOne(card) => (6, &[card][..]),
        };
        bits.bits(0b11, 2);
        bits.below(verb, RARE_VERBS);
        if let Move::Block(target, _) = mv {
            bits.below(target, MAX_SEATS);
        }
        for &card in cards.iter() {
            bits.card(card);
        }
    }

    fn unpack_move(_: Option<Move>, bits: &mut Reader) -> Result<Move, Fault> {
        if !bits.flag()? {
            return Ok(Move::Draw);
        }
        if !bits.flag()? {
            return Ok(Move::Discard(bits.card()?));
        }
        Ok(match bits.below(RARE_VERBS)? {
            0 => Move::Take,
            1 => Move::Play(bits.card()?),
            2 => Move::Restart(bits.card()?),
            3 => Move::Unblock(bits.card()?, bits.card()?),
            4 => Move::Block(bits.below(MAX_SEATS)?, bits.card()?),
            5 => Move::TakeCard(bits.card()?),
            _ => Move::UnblockOne(bits.card()?),
        })
    }
}
