//! The lessons of STACKED!, by the rules of the ladder to which they lead. The rival has seat 1.

use super::Remark;
use crate::coach::Reason;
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

    fn objection(view: &View, action: Move, wanted: Option<Move>) -> Option<Remark> {
        match (action, wanted) {
            (_, None) => Some(Remark::TooSlow),
            _ if Some(action) == wanted => None,
            (_, Some(spare @ Move::Discard(_))) => {
                let other = (!matches!(action, Move::Discard(_))).then_some(Remark::OtherMove);
                Reason::between(view, spare, action).map(Remark::Flawed).or(other)
            }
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
        start: || position("9S 3H 4H 5H 7D 6C", ["", "2S"], "AH 8C 7S", "9D", 0),
        steps: &[DRAW, &[Learner("play AH")], &[Learner("discard 9S")]],
    },
    Lesson {
        id: "lesson-run",
        start: || position("9S 3H 4H 5H 7D 6C", ["AH", "4S"], "2H 8C 7S", "9D", 0),
        steps: &[
            DRAW,
            &[Learner("play 2H"), Learner("play 3H"), Learner("play 4H"), Learner("play 5H")],
        ],
    },
    Lesson {
        id: "lesson-take",
        start: || position("9S 7H 2C 4D 7D 6C", ["5H", "6S"], "", "6H", 0),
        steps: &[&[Learner("take")], &[Learner("play 6H"), Learner("play 7H")]],
    },
    Lesson {
        id: "lesson-block",
        start: || position("7S 7H 3C 4D 7D 6C", ["4H", "6S"], "9C 2D 8C", "9D", 0),
        steps: &[DRAW, &[Learner("block 1 7S")]],
    },
    Lesson {
        id: "lesson-unblock",
        start: || position("3S 5H 9H 4D 7D 6C", ["4H", "6S!"], "5C 2D 8C 6H 2C 8S", "9D", 1),
        steps: &[
            &[Rival("draw"), Rival("block 0 5H"), Rival("discard 2S")],
            DRAW,
            &[Learner("unblock 5H 6H")],
        ],
    },
    Lesson {
        id: "lesson-fast-forward",
        start: || {
            let deck = "2C 3D 8C 4C 2D 9D 2S 3C 9S 4S 3D 5C 6H 2D 4C";
            position("3S 7H 8H 4D 7D 6C", ["5H", "6S!"], deck, "9D", 0)
        },
        steps: &[&[Idle], &[Learner("play 6H"), Learner("play 7H"), Learner("play 8H")]],
    },
    Lesson {
        id: "lesson-block-seldom",
        start: || position("3S 5H 6H 8D 7D 6C", ["3H", "2S"], "9C 2D 8C", "9D", 0),
        steps: &[DRAW, &[Learner("discard 9C")]],
    },
    Lesson {
        id: "lesson-build-late",
        start: || {
            position("AH 2H 3H 5H 6H 7H 8H", ["", "4S"], "9H 8C 7C 2D 3D 4C 4H 2C 3C", "9D", 0)
        },
        steps: &[
            DRAW,
            &[Learner("discard 8C")],
            &[Rival("draw"), Rival("discard 2D"), Learner("draw")],
            &[
                Learner("play AH"),
                Learner("play 2H"),
                Learner("play 3H"),
                Learner("play 4H"),
                Learner("play 5H"),
                Learner("play 6H"),
                Learner("play 7H"),
                Learner("play 8H"),
                Learner("play 9H"),
            ],
        ],
    },
    Lesson {
        id: "lesson-keep",
        start: || position("4H 5H 7H 8H 8H", ["2H", "4S"], "6H 4H 9H", "9D", 0),
        steps: &[DRAW, &[Learner("discard 8H")]],
    },
    Lesson {
        id: "lesson-change-suit",
        start: || position("3S 8H 2D 3D 4D 6C", ["3H!", "5S"], "AD 8C 9S", "9D", 0),
        steps: &[
            DRAW,
            &[Learner("play AD"), Learner("play 2D"), Learner("play 3D"), Learner("play 4D")],
        ],
    },
    Lesson {
        id: "lesson-kill",
        start: || position("9S 8H 7D 2C 3C 9C", ["2C!", "5S"], "AC 8S 2H", "9D", 0),
        steps: &[DRAW, &[Learner("restart AC"), Learner("play 2C"), Learner("play 3C")]],
    },
    Lesson {
        id: "lesson-stealth",
        start: || position("3S 5S 2H 9D 7D 6C", ["8H! 4D", "5S"], "9H 2C 8C", "9D", 0),
        steps: &[DRAW, &[Learner("play 9H")]],
    },
];

/// The rest of the cards follow `deck`.
fn position(hand: &str, stacks: [&str; 2], deck: &str, discard: &str, turn: Seat) -> State {
    let cards = |text| read_cards(text).expect("well-written cards");
    let mut position = Position {
        hands: vec![cards(hand), cards("2S 5H 6D 8D 5D 7C 9C")],
        stacks: stacks.map(|text| read_stacks(text).expect("well-written stacks")).into(),
        deck: cards(deck),
        discard: cards(discard),
        turn,
        ..Position::default()
    };
    let placed = position.cards().into_iter().collect();
    position.deck.extend(Options::DUEL.cards().minus(placed).iter());
    State::from_position(Options::DUEL, &position, 0).expect("a possible position")
}
