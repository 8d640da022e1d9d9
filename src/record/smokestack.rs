//! How Smokestack is written.

use serde::Serialize;
use serde_json::{Value, json};

use super::notation::{read_card, read_number, read_seat, write_cards};
use super::{AnyRecord, Error, Expected, Fields, Record, Written};
use crate::rules::GameKind;
use crate::rules::smokestack::{Action, Move, Options, Position, Refusal, State, Turns};

#[derive(Serialize)]
struct WrittenPosition {
    hands: Vec<String>,
    won: Vec<String>,
    square: String,
    deck: String,
    pile: String,
    #[serde(flatten)]
    turns: Option<WrittenTurns>,
}

#[derive(Serialize)]
struct WrittenTurns {
    turn: usize,
    idle: usize,
    scoreless: usize,
}

impl Written for State {
    const ALWAYS_WRITTEN: &[&str] = &["jokers", "ranks_only", "sweep_rest_ms", "turns"];

    fn into_any(record: Record<State>) -> AnyRecord {
        AnyRecord::Smokestack(Box::new(record))
    }

    fn from_any(record: AnyRecord) -> Option<Record<State>> {
        if let AnyRecord::Smokestack(record) = record { Some(*record) } else { None }
    }

    fn refused(refusal: Refusal) -> Error {
        Error::Smokestack(refusal)
    }

    fn read_position(options: Options, fields: Fields, seed: u64) -> Result<State, Error> {
        let position = Position {
            hands: fields.card_lists("hands")?,
            won: fields.card_lists("won")?,
            square: fields.cards("square")?,
            deck: fields.cards("deck")?,
            pile: if fields.has("pile") { fields.cards("pile")? } else { Vec::new() },
            turns: if options.turns { Some(read_turns(fields)?) } else { None },
        };
        // Only a position written in mid-game has `idle`, without which a Mad Grab cannot be taken up.
        if !position.pile.is_empty() && !fields.has("idle") {
            return Err(fields.must_be("pile", Expected::EmptyPile));
        }
        Ok(State::from_position(options, &position, seed)?)
    }

    fn write_position(&self) -> Value {
        let position = self.position();
        json!(WrittenPosition {
            hands: position.hands.iter().map(|hand| write_cards(hand)).collect(),
            won: position.won.iter().map(|sets| write_cards(sets)).collect(),
            square: write_cards(&position.square),
            deck: write_cards(&position.deck),
            pile: write_cards(&position.pile),
            turns: position.turns.map(|Turns { turn, idle, scoreless, .. }| WrittenTurns {
                turn,
                idle,
                scoreless
            }),
        })
    }

    fn read_move(text: &str) -> Result<Move, Error> {
        let lower = text.to_ascii_lowercase();
        let time = |word| read_number(word, Error::NotATime);
        let unreadable = || Error::NotAMove(GameKind::Smokestack, text.into());
        match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [at, "wait"] => Ok(Move::Wait { at: time(at)? }),
            [at, seat, ref words @ ..] => {
                let action = match *words {
                    ["swap", give, take] => {
                        Action::Swap { give: read_card(give)?, take: read_card(take)? }
                    }
                    ["call"] => Action::Call,
                    ["sweep"] => Action::Sweep,
                    ["replenish"] => Action::Replenish,
                    ["madgrab"] => Action::MadGrab,
                    ["grab", a, b, c, d] => {
                        Action::Grab([read_card(a)?, read_card(b)?, read_card(c)?, read_card(d)?])
                    }
                    ["pass"] => Action::Pass,
                    _ => return Err(unreadable()),
                };
                Ok(Move::Act { at: time(at)?, seat: read_seat(seat)?, action })
            }
            _ => Err(unreadable()),
        }
    }

    fn write_move(mv: Move) -> String {
        let Move::Act { at, seat, action } = mv else { return format!("{} wait", mv.at()) };
        let words = match action {
            Action::Swap { give, take } => &format!("swap {}", write_cards(&[give, take])),
            Action::Call => "call",
            Action::Sweep => "sweep",
            Action::Replenish => "replenish",
            Action::MadGrab => "madgrab",
            Action::Grab(cards) => &format!("grab {}", write_cards(&cards)),
            Action::Pass => "pass",
        };
        format!("{at} {seat} {words}")
    }
}

fn read_turns(fields: Fields) -> Result<Turns, Error> {
    Ok(Turns {
        idle: fields.small_or_zero("idle")?,
        scoreless: fields.small_or_zero("scoreless")?,
        ..Turns::starting_with(fields.small("turn")?)
    })
}
