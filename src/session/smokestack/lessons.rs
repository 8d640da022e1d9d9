//! The lessons of Smokestack. Lotte has seat 1, and Femi seat 2.

use super::Remark;
use crate::cards::{ACE, CardSet, KING};
use crate::record::notation::read_cards;
use crate::rules::smokestack::{Action, Options, Position, State, View};
use crate::session::lesson::Cue::{Beaten, Learner, Rival};
use crate::session::lesson::{Cue, Lesson, Taught};

const CALL: &[Cue] = &[Learner("0 0 call")];
const LOTTE: &str = "AC 4D 8S QS";
const FEMI: &str = "2S 7D TH KS";

impl Taught for State {
    const LESSONS: &[Lesson<State>] = LESSONS;
    const CORE_LESSONS: usize = 7;

    /// For a grab, any set will do.
    fn objection(view: &View, action: Action, wanted: Option<Action>) -> Option<Remark> {
        let points = |action| match action {
            Some(Action::Swap { give, take }) => {
                view.board.options.points(view.hand.without(give).with(take))
            }
            _ => 0,
        };
        match action {
            Action::Grab(_) => None,
            _ if Some(action) == wanted => None,
            Action::Swap { .. } if points(Some(action)) == 0 => Some(Remark::SwapMakesNoSet),
            _ if (1..points(wanted)).contains(&points(Some(action))) => Some(Remark::WorthLess),
            _ => Some(Remark::NotNeeded),
        }
    }

    fn blunder(view: &View, action: Action) -> Option<Remark> {
        let (cards, remark) = match action {
            Action::Grab(_) => (action.cards(), Remark::GrabIsNoSet),
            Action::Call => (view.hand, Remark::NoSetYet),
            _ => return None,
        };
        view.board.options.set_of(cards).is_none().then_some(remark)
    }
}

const LESSONS: &[Lesson<State>] = &[
    Lesson {
        id: "lesson-swap",
        start: || position(["2H 7H JH KC", LOTTE, FEMI], "9H 4S QD 5C", "3C 6S 9D QH"),
        steps: &[&[Learner("0 0 swap KC 9H")], CALL],
    },
    Lesson {
        id: "lesson-straight",
        start: || position(["5S 6H 6D QC", LOTTE, FEMI], "KD 2H TS 7C", "3C 6S 9D QH"),
        steps: &[&[Learner("0 0 swap QC 7C")], CALL],
    },
    Lesson {
        id: "lesson-double",
        start: || position(["9S 9H 9D 3C", LOTTE, FEMI], "KH 9C 5D AS", "2C 6S JD QH"),
        steps: &[&[Learner("0 0 swap 3C 9C")], CALL],
    },
    Lesson {
        id: "lesson-race",
        start: || position(["3D 8D QD 6S", "KH KC 2C TD", FEMI], "JC 5H KD 9S", "3C 7S 9D QH"),
        steps: &[&[Beaten("0 0 swap 6S KD", "0 1 swap TD KD")], &[Learner("0 0 swap 6S TD")], CALL],
    },
    Lesson {
        id: "lesson-sweep",
        start: || position(["AS 5H 9D KC", "JS JH JD JC", FEMI], "3H 7S TC QD", "3C 6S 9H QH"),
        steps: &[&[Learner("0 0 sweep")], CALL],
    },
    Lesson {
        id: "lesson-replenish",
        start: || position(["2C 6C TC KH", LOTTE, FEMI], "4S 8D QH AD", "JC 3H"),
        steps: &[&[Rival("0 1 replenish"), Rival("0 2 replenish"), Learner("0 0 replenish")]],
    },
    Lesson {
        id: "lesson-mad-grab",
        start: || position(["4S 5H JD JC", "4H 6D JS 6C", "5S 4D JH 6H"], "4C 5D 5C 6S", ""),
        steps: &[
            &[Rival("3000 wait"), Learner("3000 0 madgrab")],
            &[Learner("3000 0 grab JS JH JD JC")],
        ],
    },
    Lesson {
        id: "lesson-runs",
        start: || position(["5H 6H 7H KC", LOTTE, FEMI], "JH 8D 2D QC", "3C 6S 9D QH"),
        steps: &[&[Learner("0 0 swap KC 8D")], CALL],
    },
];

/// The rest of the cards follow `deck`. With none there, the deck is spent and they have been won.
fn position(hands: [&str; 3], square: &str, deck: &str) -> State {
    let cards = |text| read_cards(text).expect("well-written cards");
    let mut position = Position {
        hands: hands.map(cards).into(),
        won: vec![Vec::new(); hands.len()],
        square: cards(square),
        deck: cards(deck),
        ..Position::default()
    };
    let rest = CardSet::DECK - position.cards().into_iter().collect();
    if position.deck.is_empty() {
        let ranks =
            (ACE..=KING).map(|rank| rest & CardSet::of_rank(rank)).filter(|set| !set.is_empty());
        for (index, set) in ranks.enumerate() {
            position.won[index % hands.len()].extend(set);
        }
    } else {
        position.deck.extend(rest);
    }
    State::from_position(Options::default(), &position, 1).expect("a possible position")
}
