//! The tutorial's lessons: set positions, and the moves that the learner in seat 0 is asked for.

use crate::cards::{ACE, CardSet, KING};
use crate::record::Written;
use crate::record::notation::read_cards;
use crate::rules::smokestack::{Action, Move, Options, Position, State, View};

pub struct Lesson {
    pub title: &'static str,
    /// Three hands, the square and the top of the deck. With no top, the deck is spent.
    cards: [&'static str; 5],
    pub steps: &'static [Step],
    pub done: &'static str,
}

pub struct Step {
    pub ask: &'static str,
    /// The move that is wanted. For a grab, any set will do.
    wanted: &'static str,
    /// What the rivals have done by the time the learner is asked.
    before: &'static [&'static str],
    /// A rival's move that gets in ahead of the learner's.
    ahead: &'static [&'static str],
}

const fn step(ask: &'static str, wanted: &'static str) -> Step {
    Step { ask, wanted, before: &[], ahead: &[] }
}

const CALL: &str = "0 0 call";
const ADA: &str = "AC 4D 8S QS";
const BASIL: &str = "2S 7D TH KS";

pub const LESSONS: [Lesson; 7] = [
    Lesson {
        title: "Swap and call",
        cards: ["2H 7H JH KC", ADA, BASIL, "9H 4S QD 5C", "3C 6S 9D QH"],
        steps: &[
            step(
                "Four of a suit make a Smokestack, and you hold three hearts. Pick your king of clubs, then the 9 of hearts, to swap them.",
                "0 0 swap KC 9H",
            ),
            step("Four hearts! A set scores only when you shout it, so press Call.", CALL),
        ],
        done: "One point, and four new cards. There are no turns: in a game, everyone swaps at once.",
    },
    Lesson {
        title: "A Straight Stack",
        cards: ["5S 6H 6D QC", ADA, BASIL, "KD 2H TS 7C", "3C 6S 9D QH"],
        steps: &[
            step(
                "Ranks with no gap make a Straight Stack, in any suits, and repeats are fine. Swap your queen for the 7.",
                "0 0 swap QC 7C",
            ),
            step("5, 6, 6, 7 has no gap. Call it.", CALL),
        ],
        done: "Two points. The ace is low, so a run never goes on past the king.",
    },
    Lesson {
        title: "A Double Smokestack",
        cards: ["9S 9H 9D 3C", ADA, BASIL, "KH 9C 5D AS", "2C 6S JD QH"],
        steps: &[
            step(
                "Four of a rank make a Double Smokestack. Swap your 3 for the last 9.",
                "0 0 swap 3C 9C",
            ),
            step("Four 9s. Call them.", CALL),
        ],
        done: "Two points again. Those are all three kinds of set.",
    },
    Lesson {
        title: "Losing a race",
        cards: ["3D 8D QD 6S", "KH KC 2C TD", BASIL, "JC 5H KD 9S", "3C 7S 9D QH"],
        steps: &[
            Step {
                ahead: &["0 1 swap TD KD"],
                ..step(
                    "Everyone reaches for the same square. Quick: swap your 6 for the king of diamonds.",
                    "0 0 swap 6S KD",
                )
            },
            step(
                "Ada got there first, and you keep your hand. But look what she left: swap your 6 for the 10 of diamonds.",
                "0 0 swap 6S TD",
            ),
            step("Four diamonds after all. Call them.", CALL),
        ],
        done: "Every card that a rival takes leaves another in its place.",
    },
    Lesson {
        title: "The Chimney Sweep",
        cards: ["AS 5H 9D KC", "JS JH JD JC", BASIL, "3H 7S TC QD", "3C 6S 9H QH"],
        steps: &[
            step(
                "Your hand is hopeless, and Ada looks pleased with hers. Press Sweep: every hand passes to the right.",
                "0 0 sweep",
            ),
            step(
                "Ada had not called her jacks yet, so they are yours. Call before someone sweeps again.",
                CALL,
            ),
        ],
        done: "Anyone may sweep at any time, so never sit on a set.",
    },
    Lesson {
        title: "Replenish",
        cards: ["2C 6C TC KH", ADA, BASIL, "4S 8D QH AD", "JC 3H"],
        steps: &[Step {
            before: &["0 1 replenish", "0 2 replenish"],
            ..step(
                "Nobody wants these four cards. Ada and Basil have voted for fresh ones: press Replenish to agree.",
                "0 0 replenish",
            )
        }],
        done: "When everyone has voted, the two oldest cards are replaced. And there is your fourth club.",
    },
    Lesson {
        title: "The Mad Grab",
        cards: ["4S 5H JD JC", "4H 6D JS 6C", "5S 4D JH 6H", "4C 5D 5C 6S", ""],
        steps: &[
            Step {
                before: &["3000 wait"],
                ..step(
                    "The deck is spent, and the trading has stopped. Press Mad Grab: all cards go into the middle.",
                    "3000 0 madgrab",
                )
            },
            step(
                "Pick any four cards that make a set, such as the four jacks.",
                "3000 0 grab JS JH JD JC",
            ),
        ],
        done: "In a game, rivals grab too. When no set is left, or nobody finds one for 15 seconds, most points wins.",
    },
];

fn moves(texts: &[&str]) -> Vec<Move> {
    texts.iter().filter_map(|text| State::read_move(text).ok()).collect()
}

impl Lesson {
    pub fn start(&self) -> Option<State> {
        let [you, ada, basil, square, deck] =
            self.cards.map(|cards| read_cards(cards).unwrap_or_default());
        let mut position = Position {
            hands: vec![you, ada, basil],
            won: vec![Vec::new(); 3],
            square,
            deck,
            ..Position::default()
        };
        let rest = CardSet::DECK - position.cards().into_iter().collect();
        if position.deck.is_empty() {
            let ranks = (ACE..=KING)
                .map(|rank| rest & CardSet::of_rank(rank))
                .filter(|set| !set.is_empty());
            ranks.enumerate().for_each(|(index, set)| position.won[index % 3].extend(set));
        } else {
            position.deck.extend(rest);
        }
        State::from_position(Options::default(), &position, 1).ok()
    }
}

impl Step {
    pub fn wanted(&self) -> Option<Action> {
        match State::read_move(self.wanted) {
            Ok(Move::Act { action, .. }) => Some(action),
            _ => None,
        }
    }

    pub fn before(&self) -> Vec<Move> {
        moves(self.before)
    }

    pub fn ahead(&self) -> Vec<Move> {
        moves(self.ahead)
    }

    /// What is wrong with the learner's `action`, if anything.
    pub fn fault(&self, view: &View, action: Action) -> Option<String> {
        let set_of = |cards| view.board.options.set_of(cards);
        if let Err(refusal) = view.check(view.board.now, action) {
            return Some(refusal.to_string());
        }
        Some(match action {
            _ if Some(action) == self.wanted() => return None,
            Action::Grab(_) if set_of(action.cards()).is_some() => return None,
            Action::Grab(_) => "Those four are no set.".into(),
            Action::Call if view.set_in_hand().is_none() => "You hold no set yet.".into(),
            Action::Swap { give, take } if set_of(view.hand.without(give).with(take)).is_none() => {
                "That swap leaves you with no set.".into()
            }
            _ => "That is allowed, but not needed here.".into(),
        })
    }
}
