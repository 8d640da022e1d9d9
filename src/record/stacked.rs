//! How STACKED! is written.

use serde::Serialize;
use serde_json::{Value, json};

use super::notation::{read_card, read_seat, write_card, write_cards};
use super::{AnyRecord, Error, Fields, Record, Written};
use crate::rules::GameKind;
use crate::rules::stacked::{Move, Options, Position, Refusal, Stack, State};

#[derive(Serialize)]
struct WrittenPosition {
    hands: Vec<String>,
    stacks: Vec<String>,
    deck: String,
    discard: String,
    out: String,
    turn: usize,
    quiet: u8,
}

impl Written for State {
    const ALWAYS_WRITTEN: &[&str] = &["draw"];

    fn into_any(record: Record<State>) -> AnyRecord {
        AnyRecord::Stacked(Box::new(record))
    }

    fn from_any(record: AnyRecord) -> Option<Record<State>> {
        if let AnyRecord::Stacked(record) = record { Some(*record) } else { None }
    }

    fn refused(refusal: Refusal) -> Error {
        Error::Stacked(refusal)
    }

    fn read_position(options: Options, fields: Fields, seed: u64) -> Result<State, Error> {
        let stacks: Result<_, _> = fields.texts("stacks")?.into_iter().map(read_stacks).collect();
        let position = Position {
            hands: fields.card_lists("hands")?,
            stacks: stacks.map_err(|cause| fields.within("stacks", cause))?,
            deck: fields.cards("deck")?,
            discard: fields.cards("discard")?,
            out: fields.cards("out")?,
            turn: fields.small("turn")?,
            quiet: fields.small_or_zero("quiet")?.try_into().unwrap_or(u8::MAX),
        };
        Ok(State::from_position(options, &position, seed)?)
    }

    fn write_position(&self) -> Value {
        let position = self.position();
        json!(WrittenPosition {
            hands: position.hands.iter().map(|hand| write_cards(hand)).collect(),
            stacks: position.stacks.iter().map(|stacks| write_stacks(stacks)).collect(),
            deck: write_cards(&position.deck),
            discard: write_cards(&position.discard),
            out: write_cards(&position.out),
            turn: position.turn,
            quiet: position.quiet,
        })
    }

    fn read_move(text: &str) -> Result<Move, Error> {
        let lower = text.to_ascii_lowercase();
        Ok(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["draw"] => Move::Draw,
            ["take"] => Move::Take,
            ["take", card] => Move::TakeCard(read_card(card)?),
            ["play", card] => Move::Play(read_card(card)?),
            ["restart", card] => Move::Restart(read_card(card)?),
            ["unblock", first, second] => Move::Unblock(read_card(first)?, read_card(second)?),
            ["unblock", card] => Move::UnblockOne(read_card(card)?),
            ["block", seat, card] => Move::Block(read_seat(seat)?, read_card(card)?),
            ["discard", card] => Move::Discard(read_card(card)?),
            _ => return Err(Error::NotAMove(GameKind::Stacked, text.into())),
        })
    }

    fn write_move(mv: Move) -> String {
        match mv {
            Move::Draw => "draw".into(),
            Move::Take => "take".into(),
            Move::TakeCard(card) => format!("take {}", write_card(card)),
            Move::Play(card) => format!("play {}", write_card(card)),
            Move::Restart(card) => format!("restart {}", write_card(card)),
            Move::Unblock(first, second) => format!("unblock {}", write_cards(&[first, second])),
            Move::UnblockOne(card) => format!("unblock {}", write_card(card)),
            Move::Block(seat, card) => format!("block {seat} {}", write_card(card)),
            Move::Discard(card) => format!("discard {}", write_card(card)),
        }
    }
}

pub fn read_stacks(text: &str) -> Result<Vec<Stack>, Error> {
    let read = |word: &str| {
        let blocked = word.strip_suffix('!');
        Ok(Stack { top: read_card(blocked.unwrap_or(word))?, blocked: blocked.is_some() })
    };
    text.split_whitespace().map(read).collect()
}

fn write_stacks(stacks: &[Stack]) -> String {
    let write = |stack: &Stack| write_card(stack.top) + if stack.blocked { "!" } else { "" };
    stacks.iter().map(write).collect::<Vec<_>>().join(" ")
}
