//! How a game is played and what scores, in a few pictures.

use super::{by_link, t};
use crate::cards::{Card, Suit};
use crate::record::notation::read_cards;
use crate::rules::{Setup, smokestack, stacked};

pub struct Picture {
    pub cards: Vec<Card>,
    /// Whether the last card lies sideways.
    pub is_blocked: bool,
    pub title: String,
    pub text: String,
}

/// A sentence on how it is played, and the pictures.
pub fn how_to_play(setup: Setup) -> (String, Vec<Picture>) {
    match setup.options::<stacked::State>() {
        Some(options) => (t!("how-stacked-turn"), race(setup, options)),
        None => scramble(setup.options_of::<smokestack::State>()),
    }
}

fn race(setup: Setup, options: stacked::Options) -> Vec<Picture> {
    let run = |suit, top| Vec::from_iter((1..=top).map(|rank| Card::new(rank, suit)));
    let blocker = 3.min(options.goal - 2);
    let picture = |cards, is_blocked, title, text| Picture { cards, is_blocked, title, text };
    let freeing = (blocker..blocker + options.unblock).map(|rank| Card::new(rank, Suit::Spades));
    vec![
        picture(
            run(Suit::Hearts, 4),
            false,
            t!("how-stacked-build"),
            by_link::how_it_is_won(setup),
        ),
        picture(
            run(Suit::Spades, blocker),
            true,
            t!("how-stacked-block"),
            t!("how-stacked-block-text"),
        ),
        picture(
            freeing.collect(),
            false,
            t!("how-stacked-free"),
            t!("how-stacked-free-text", unblock = options.unblock),
        ),
    ]
}

fn scramble(options: smokestack::Options) -> (String, Vec<Picture>) {
    let set = |cards, title, text| Picture {
        cards: read_cards(cards).unwrap_or_default(),
        is_blocked: false,
        title,
        text,
    };
    let suit =
        set("2H 6H 9H KH", t!("rulebook-smokestack-one-point"), t!("rulebook-smokestack-suit"));
    let rank = |title| set("8S 8H 8D 8C", title, t!("rulebook-smokestack-rank"));
    let pictures = match (options.suits_only, options.ranks_only) {
        (true, _) => vec![suit],
        (_, true) => vec![rank(t!("rulebook-smokestack-one-point"))],
        _ => {
            let run = set(
                "5S 5H 5D 6C",
                t!("rulebook-smokestack-straight-title"),
                t!("rulebook-smokestack-straight"),
            );
            vec![suit, run, rank(t!("rulebook-smokestack-double-title"))]
        }
    };
    let lede = if options.turns {
        t!("rulebook-smokestack-lede-turns")
    } else {
        t!("rulebook-smokestack-lede")
    };
    (
        super::sentences(
            [lede].into_iter().chain(options.jokers.then(|| t!("how-smokestack-jokers"))),
        ),
        pictures,
    )
}
