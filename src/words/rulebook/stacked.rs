use std::ops::RangeInclusive;

use super::Block::{self, *};
use super::Rulebook;
use crate::cards::{Card, Rank, Suit};
use crate::rules::stacked::Options;
use crate::words::{rank_name, t};

fn run(suit: Suit, ranks: RangeInclusive<Rank>) -> Vec<Card> {
    ranks.map(|rank| Card::new(rank, suit)).collect()
}

impl Rulebook for Options {
    fn blocks(self) -> Vec<Block> {
        let (Options { draw, decks, hand, reach, unblock, .. }, classic) = (self, Options::CLASSIC);
        let [goal, last, second] = [0, 1, 2].map(|below| rank_name(self.goal - below));
        let house = |is_changed: bool, text| is_changed.then_some(HouseRule(text));
        // The example's unblock must stop short of the goal.
        let blocker = 4.min(self.goal - 2);

        let mut page = vec![
            Lede(t!("rulebook-stacked-lede", goal = goal.clone())),
            Cards(run(Suit::Hearts, 1..=5)),
            Credit(t!("rulebook-stacked-credit")),
            Heading(t!("rulebook-deal")),
            Text(t!("rulebook-stacked-take-out", top = self.goal, goal = goal.clone())),
            Text(t!("rulebook-stacked-deal", decks = decks, hand = hand)),
        ];
        page.extend(house(
            self.goal != classic.goal,
            t!("rulebook-stacked-house-goal", goal = goal.clone()),
        ));
        page.extend(house(
            decks != classic.decks,
            t!("rulebook-stacked-house-decks", decks = decks),
        ));
        page.extend(house(hand != classic.hand, t!("rulebook-stacked-house-hand", hand = hand)));
        page.extend([
            Ruling(t!("rulebook-stacked-seats")),
            Heading(t!("rulebook-stacked-turn")),
            Steps(vec![
                t!("rulebook-stacked-draw", draw = draw, reach = reach),
                t!("rulebook-stacked-play"),
                t!("rulebook-stacked-discard", hand = hand),
            ]),
        ]);
        page.extend(house(draw != classic.draw, t!("rulebook-stacked-house-draw", draw = draw)));
        page.extend(house(reach != classic.reach, t!("rulebook-stacked-house-reach")));
        page.extend([
            Ruling(t!("rulebook-stacked-take")),
            Ruling(t!("rulebook-stacked-optional")),
            Heading(t!("rulebook-stacked-building")),
            Text(t!("rulebook-stacked-build")),
            Heading(t!("rulebook-stacked-blocking")),
            Text(t!("rulebook-stacked-block", blocker = blocker, top = blocker - 1)),
            Blocked(run(Suit::Spades, 1..=blocker)),
            Text(t!("rulebook-stacked-ways")),
            Points(vec![
                t!(
                    "rulebook-stacked-unblock",
                    unblock = unblock,
                    blocker = blocker,
                    after = blocker + 1
                ),
                t!("rulebook-stacked-change-suit"),
                t!("rulebook-stacked-kill"),
            ]),
        ]);
        page.extend(house(unblock != classic.unblock, t!("rulebook-stacked-house-unblock")));
        page.extend([
            Ruling(t!("rulebook-stacked-one-active")),
            Heading(t!("rulebook-stacked-why-kill")),
            Text(t!("rulebook-stacked-kill-to-move")),
            Text(t!("rulebook-stacked-kill-to-starve", decks = decks)),
            Heading(t!("rulebook-stacked-winning")),
            Text(t!("rulebook-stacked-win", goal = goal.clone(), last = last.clone())),
            Blocked(run(Suit::Clubs, self.goal - 3..=self.goal)),
            Ruling(t!(
                "rulebook-stacked-stealth",
                unblock = unblock,
                goal = goal.clone(),
                last = last.clone(),
                second = second.clone()
            )),
            Heading(t!("rulebook-stacked-deck-out")),
            Text(t!("rulebook-stacked-reshuffle")),
            Ruling(t!("rulebook-stacked-reshuffle-when")),
            Ruling(t!("rulebook-stacked-hoarding")),
            EndOfSheet,
            Heading(t!("rulebook-stacked-pace")),
            Text(t!("rulebook-stacked-presets")),
        ]);
        page
    }
}
