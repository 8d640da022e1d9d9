//! The tutorial of STACKED!: set positions, and a script that the real rules play out.

mod script;
#[cfg(test)]
mod tests;

pub use script::{CORE, LESSONS};

use super::fast_forward::passing_move;
use crate::cards::{Bag, CardSet};
use crate::record::notation::read_cards;
use crate::record::{Written, read_stacks};
use crate::rules::stacked::{Event, Move, Options, Position, State, View};
use crate::rules::{Game, Seat};

pub const LEARNER: Seat = 0;
const RIVAL_HAND: &str = "2S 8H 6D 8D QD 7C KC";

/// Cards, stacks and moves are written as in records.
pub struct Lesson {
    pub title: &'static str,
    hand: &'static str,
    stacks: [&'static str; 2],
    /// The top of the deck.
    deck: &'static str,
    discard: &'static str,
    first: Seat,
    steps: &'static [Step],
    pub moral: &'static str,
}

pub struct Step {
    pub tell: &'static str,
    pub ask: &'static str,
    /// Moves with commas between. `discard` is any discard, and `idle` is fast-forward until the learner can play.
    moves: &'static str,
}

impl Lesson {
    const PLAIN: Lesson = Lesson {
        title: "",
        hand: "",
        stacks: ["", ""],
        deck: "",
        discard: "KD",
        first: LEARNER,
        steps: &[],
        moral: "",
    };

    fn start(&self) -> Option<State> {
        let mut position = Position {
            hands: vec![read_cards(self.hand).ok()?, read_cards(RIVAL_HAND).ok()?],
            stacks: vec![read_stacks(self.stacks[0]).ok()?, read_stacks(self.stacks[1]).ok()?],
            deck: read_cards(self.deck).ok()?,
            discard: read_cards(self.discard).ok()?,
            turn: self.first,
            ..Position::default()
        };
        let placed = position.cards().into_iter().collect();
        position.deck.extend(Options::CLASSIC.cards().minus(placed).iter());
        State::from_position(Options::CLASSIC, &position, 0).ok()
    }
}

/// A lesson under way.
pub struct Practice {
    game: State,
    /// The steps still to do, and how many moves of the first have been made.
    steps: &'static [Step],
    made: usize,
}

impl Practice {
    pub fn of(lesson: &Lesson) -> Option<Practice> {
        Some(Practice { game: lesson.start()?, steps: lesson.steps, made: 0 })
    }

    pub fn view(&self) -> View {
        self.game.view(LEARNER)
    }

    /// `None` once the lesson is passed.
    pub fn step(&self) -> Option<&'static Step> {
        self.steps.first()
    }

    fn wanted(&self) -> Option<&'static str> {
        self.step()?.moves.split(',').nth(self.made)
    }

    /// The move that the script goes on with, whoever's turn it is.
    pub fn scripted_move(&self) -> Option<Move> {
        let view = self.game.view(self.game.to_move()?);
        State::read_move(self.wanted()?).ok().or_else(|| passing_move(&view, CardSet::EMPTY))
    }

    /// Makes the move, or says why it is not the one to make. A lesson that is passed takes any legal move.
    pub fn play(&mut self, mv: Move, is_forwarding: bool) -> Result<Vec<Event>, String> {
        let (wanted, mut game, mut events) = (self.wanted(), self.game, Vec::new());
        game.play(mv, &mut |event| events.push(event)).map_err(|refusal| refusal.to_string())?;
        let fits = match wanted {
            None => true,
            Some("idle") => is_forwarding || !self.view().is_my_turn(),
            Some("discard") => matches!(mv, Move::Discard(_)),
            Some(_) => self.scripted_move() == Some(mv),
        };
        if !fits {
            return Err(objection(mv, wanted == Some("idle")).into());
        }
        self.game = game;
        self.made += usize::from(match wanted {
            Some("idle") => !self.view().legal().playable().is_empty(),
            _ => wanted.is_some(),
        });
        if wanted.is_some() && self.wanted().is_none() {
            (self.steps, self.made) = (&self.steps[1..], 0);
        }
        Ok(events)
    }
}

/// What is wrong with a move that the rules allow.
fn objection(mv: Move, should_forward: bool) -> &'static str {
    match mv {
        _ if should_forward => "That works, but your card may be many turns away.",
        Move::Draw => "A draw would pass up the very card that you need.",
        Move::Discard(_) => "A discard would end your turn while you still have a card to play.",
        _ => "The rules allow that, but this lesson is about another move.",
    }
}
