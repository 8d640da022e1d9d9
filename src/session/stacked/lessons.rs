//! The lessons of STACKED! Ada has seat 1.

use super::Remark;
use crate::record::notation::read_cards;
use crate::record::read_stacks;
use crate::rules::Seat;
use crate::rules::stacked::{Move, Options, Position, State, View};
use crate::session::lesson::Cue::{Idle, Learner, Rival};
use crate::session::lesson::{Cue, Lesson, Taught};

const DRAW: &[Cue] = &[Learner("draw")];

impl Taught for State {
    const LESSONS: &[Lesson<State>] = LESSONS;
    const CORE_LESSONS: usize = 6;

    fn objection(_: &View, action: Move, wanted: Option<Move>) -> Option<Remark> {
        match (action, wanted) {
            (_, None) => Some(Remark::TooSlow),
            (Move::Discard(_), Some(Move::Discard(_))) => None,
            _ if Some(action) == wanted => None,
            (Move::Draw, _) => Some(Remark::DrawPassesUpCard),
            (Move::Discard(_), _) => Some(Remark::DiscardEndsTurn),
            _ => Some(Remark::OtherMove),
        }
    }

    fn blunder(_: &View, _: Move) -> Option<Remark> {
        None
    }
}

const LESSONS: &[Lesson<State>] = &[
    Lesson {
        id: "lesson-start",
        start: || position("9S 3H 4H 5H JD 6C", ["", "2S"], "AH", "KD", 0),
        steps: &[DRAW, &[Learner("play AH")], &[Learner("discard 9S")]],
    },
    Lesson {
        id: "lesson-run",
        start: || position("9S 3H 4H 5H JD 6C", ["AH", "4S"], "2H", "KD", 0),
        steps: &[
            DRAW,
            &[Learner("play 2H"), Learner("play 3H"), Learner("play 4H"), Learner("play 5H")],
        ],
    },
    Lesson {
        id: "lesson-take",
        start: || position("9S 7H QH 4D JD 6C", ["5H", "6S"], "", "6H", 0),
        steps: &[&[Learner("take")], &[Learner("play 6H"), Learner("play 7H")]],
    },
    Lesson {
        id: "lesson-block",
        start: || position("JS 2H QH 4D JD 6C", ["7H", "TS"], "9C", "KD", 0),
        steps: &[DRAW, &[Learner("block 1 JS")]],
    },
    Lesson {
        id: "lesson-unblock",
        start: || position("3S 8H QH 4D JD 6C", ["7H", "TS!"], "5C 9H", "KD", 1),
        steps: &[
            &[Rival("draw"), Rival("block 0 8H"), Rival("discard 2S")],
            DRAW,
            &[Learner("unblock 8H 9H")],
        ],
    },
    Lesson {
        id: "lesson-fast-forward",
        start: || {
            position("3S JH QH 4D JD 6C", ["9H", "TS!"], "2C 3D 8C 5D 2S 3C 7D 9C TH", "KD", 0)
        },
        steps: &[&[Idle], &[Learner("play TH"), Learner("play JH"), Learner("play QH")]],
    },
    Lesson {
        id: "lesson-change-suit",
        start: || position("3S QH 2D 3D 4D 6C", ["3H!", "5S"], "AD", "KD", 0),
        steps: &[
            DRAW,
            &[Learner("play AD"), Learner("play 2D"), Learner("play 3D"), Learner("play 4D")],
        ],
    },
    Lesson {
        id: "lesson-kill",
        start: || position("9S 8H JD 2C 3C 9C", ["2C!", "5S"], "AC", "KD", 0),
        steps: &[DRAW, &[Learner("restart AC"), Learner("play 2C"), Learner("play 3C")]],
    },
    Lesson {
        id: "lesson-stealth",
        start: || position("3S 7S 2H 9D JD 6C", ["QH! 4D", "JS"], "KH", "KD", 0),
        steps: &[DRAW, &[Learner("play KH")]],
    },
];

/// The rest of the cards follow `deck`.
fn position(hand: &str, stacks: [&str; 2], deck: &str, discard: &str, turn: Seat) -> State {
    let cards = |text| read_cards(text).expect("well-written cards");
    let mut position = Position {
        hands: vec![cards(hand), cards("2S 8H 6D 8D QD 7C KC")],
        stacks: stacks.map(|text| read_stacks(text).expect("well-written stacks")).into(),
        deck: cards(deck),
        discard: cards(discard),
        turn,
        ..Position::default()
    };
    let placed = position.cards().into_iter().collect();
    position.deck.extend(Options::CLASSIC.cards().minus(placed).iter());
    State::from_position(Options::CLASSIC, &position, 0).expect("a possible position")
}
