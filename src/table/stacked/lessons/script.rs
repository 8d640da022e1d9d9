//! The lessons of STACKED! The learner has seat 0, and Ada seat 1.

use super::{Lesson, Step};

/// After these the learner knows enough to play.
pub const CORE: usize = 6;

const fn draw(tell: &'static str) -> Step {
    Step { tell, ask: "Press Draw.", moves: "draw" }
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        title: "Start a stack",
        hand: "9S 3H 4H 5H JD 6C",
        stacks: ["", "2S"],
        deck: "AH",
        steps: &[
            draw(
                "The first to build one suit from Ace to King wins. Every turn opens with a draw.",
            ),
            Step {
                tell: "An Ace! Every stack starts with one. Cards that you can play are raised.",
                ask: "Press Play.",
                moves: "play AH",
            },
            Step {
                tell: "Your hearts now need the 2, which you lack. A discard ends your turn.",
                ask: "Pick a spare card and press Discard.",
                moves: "discard",
            },
        ],
        moral: "That was a whole turn: draw, play if you can, discard.",
        ..Lesson::PLAIN
    },
    Lesson {
        title: "Play a run",
        hand: "9S 3H 4H 5H JD 6C",
        stacks: ["AH", "4S"],
        deck: "2H",
        steps: &[
            draw("You have kept the 3, 4 and 5 of hearts. Only the 2 is missing."),
            Step {
                tell: "There it is. One turn can play as many cards as follow on.",
                ask: "Press Play 2–5, or drag the 5 to your stack.",
                moves: "play 2H,play 3H,play 4H,play 5H",
            },
        ],
        moral: "Four rungs at once. Save the cards that come next in your suit.",
        ..Lesson::PLAIN
    },
    Lesson {
        title: "Take the discard",
        hand: "9S 7H QH 4D JD 6C",
        stacks: ["5H", "6S"],
        discard: "6H",
        steps: &[
            Step {
                tell: "Ada threw away your 6 of hearts. Instead of drawing, you may take a discard that you can play.",
                ask: "Tap the 6 on the discard pile.",
                moves: "take",
            },
            Step {
                tell: "A card that you take must be played this turn.",
                ask: "Play the 6 and the 7.",
                moves: "play 6H,play 7H",
            },
        ],
        moral: "Taking needs five cards or more in hand. With fewer, your draw fills the hand to seven.",
        ..Lesson::PLAIN
    },
    Lesson {
        title: "Block a rival",
        hand: "JS 2H QH 4D JD 6C",
        stacks: ["7H", "TS"],
        deck: "9C",
        steps: &[
            draw(
                "Ada is three cards from winning, and you hold the Jack of spades that she needs.",
            ),
            Step {
                tell: "Instead of building, you can lay a rival’s next card sideways on their stack.",
                ask: "Press Block Ada, or drag the Jack to her stack.",
                moves: "block 1 JS",
            },
        ],
        moral: "Now Ada needs another Jack and the Queen together. There are only three of each card.",
        ..Lesson::PLAIN
    },
    Lesson {
        title: "Get unblocked",
        hand: "3S 8H QH 4D JD 6C",
        stacks: ["7H", "TS!"],
        deck: "5C 9H",
        first: 1,
        steps: &[
            Step {
                tell: "Rivals can block you too.",
                ask: "Watch Ada.",
                moves: "draw,block 0 8H,discard",
            },
            draw(
                "Ada has blocked your hearts. To free them you need the next two cards at once: your 8, and a 9.",
            ),
            Step { tell: "You have both.", ask: "Press Play 8–9.", moves: "unblock 8H 9H" },
        ],
        moral: "The blocker is out of play, and your hearts can climb again.",
        ..Lesson::PLAIN
    },
    Lesson {
        title: "Fast-forward",
        hand: "3S JH QH 4D JD 6C",
        stacks: ["9H", "TS!"],
        deck: "2C 3D 8C 5D 2S 3C 7D 9C TH",
        steps: &[
            Step {
                tell: "Most turns have nothing to play. The table can draw and discard for you until you have a real choice.",
                ask: "Press Fast-forward.",
                moves: "idle",
            },
            Step {
                tell: "It stopped, because you drew the 10.",
                ask: "Play your run.",
                moves: "play TH,play JH,play QH",
            },
        ],
        moral: "Any tap stops fast-forward, and it never discards a card that you have pinned.",
        ..Lesson::PLAIN
    },
    Lesson {
        title: "Change suit",
        hand: "3S QH 2D 3D 4D 6C",
        stacks: ["3H!", "5S"],
        deck: "AD",
        steps: &[
            draw(
                "You must stay on one stack until it is blocked. Your hearts are, so you may move on.",
            ),
            Step {
                tell: "An Ace of another suit starts a second stack.",
                ask: "Play your diamonds.",
                moves: "play AD,play 2D,play 3D,play 4D",
            },
        ],
        moral: "Your hearts wait. You can unblock them only once your diamonds are blocked in turn.",
        ..Lesson::PLAIN
    },
    Lesson {
        title: "Kill a stack",
        hand: "9S 8H JD 2C 3C 9C",
        stacks: ["2C!", "5S"],
        deck: "AC",
        steps: &[
            draw("Your clubs are blocked low down, and you have no 4 to free them."),
            Step {
                tell: "An Ace of the same suit kills a blocked stack and starts it afresh.",
                ask: "Press Restart.",
                moves: "restart AC,play 2C,play 3C",
            },
        ],
        moral: "The old stack and its blocker are out of play until the deck is reshuffled.",
        ..Lesson::PLAIN
    },
    Lesson {
        title: "The stealth win",
        hand: "3S 7S 2H 9D JD 6C",
        stacks: ["QH! 4D", "JS"],
        deck: "KH",
        steps: &[
            draw(
                "Your hearts were blocked on the Queen, so you moved to diamonds. Ada thinks she is safe.",
            ),
            Step {
                tell: "A stack blocked on its Queen needs only the King, even while another is active.",
                ask: "Play the King.",
                moves: "play KH",
            },
        ],
        moral: "Ace to King: you win!",
        ..Lesson::PLAIN
    },
];
