//! How Smokestack is packed.

use super::bits::{Reader, Writer};
use super::{Fault, Packed};
use crate::record::Error;
use crate::rules::smokestack::{Action, MAX_SEATS, Move, Options, Position, State, Turns};

/// The seven actions, and waiting.
const VERBS: usize = 8;
const WAIT: usize = 7;
/// Far above any count of turns that the rules accept in a position.
const MAX_COUNT: usize = 255;

impl Packed for State {
    fn unpack_version_1_options(bits: &mut Reader) -> Result<Options, Fault> {
        Ok(Options {
            jokers: bits.flag()?,
            ranks_only: bits.flag()?,
            sweep_rest_ms: bits.number()?,
            turns: bits.flag()?,
            ..Options::ORIGINAL
        })
    }

    fn pack_position(&self, bits: &mut Writer) {
        let position = self.position();
        for (hand, won) in position.hands.iter().zip(&position.won) {
            bits.cards(hand);
            bits.cards(won);
        }
        for cards in [&position.square, &position.deck, &position.pile] {
            bits.cards(cards);
        }
        if let Some(Turns { turn, idle, scoreless, .. }) = position.turns {
            for count in [turn, idle, scoreless] {
                bits.number(count as u64);
            }
        }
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
            position.won.push(bits.cards()?);
        }
        for cards in [&mut position.square, &mut position.deck, &mut position.pile] {
            *cards = bits.cards()?;
        }
        if options.turns {
            let turns = Turns::starting_with(bits.count(MAX_SEATS)?);
            let (idle, scoreless) = (bits.count(MAX_COUNT)?, bits.count(MAX_COUNT)?);
            position.turns = Some(Turns { idle, scoreless, ..turns });
        }
        State::from_position(options, &position, seed).map_err(Error::ImpossibleLink)
    }

    fn pack_move(mv: Move, previous: Option<Move>, bits: &mut Writer) {
        bits.number(mv.at() - previous.map_or(0, Move::at));
        let Move::Act { seat, action, .. } = mv else { return bits.below(WAIT, VERBS) };
        let (verb, cards) = match action {
            Action::Swap { give, take } => (0, &[give, take][..]),
            Action::Call => (1, &[][..]),
            Action::Sweep => (2, &[][..]),
            Action::Replenish => (3, &[][..]),
            Action::MadGrab => (4, &[][..]),
            Action::Grab(ref cards) => (5, &cards[..]),
            Action::Pass => (6, &[][..]),
        };
        bits.below(verb, VERBS);
        for &card in cards.iter() {
            bits.card(card);
        }
        bits.below(seat, MAX_SEATS);
    }

    fn unpack_move(previous: Option<Move>, bits: &mut Reader) -> Result<Move, Fault> {
        let at = bits.number()?.checked_add(previous.map_or(0, Move::at)).ok_or(Fault::Nonsense)?;
        let action = match bits.below(VERBS)? {
            0 => Action::Swap { give: bits.card()?, take: bits.card()? },
            1 => Action::Call,
            2 => Action::Sweep,
            3 => Action::Replenish,
            4 => Action::MadGrab,
            5 => Action::Grab([bits.card()?, bits.card()?, bits.card()?, bits.card()?]),
            6 => Action::Pass,
            _ => return Ok(Move::Wait { at }),
        };
        Ok(Move::Act { at, seat: bits.below(MAX_SEATS)?, action })
    }
}
