//! Weighs outlooks and picks discards, working out each suit only once in a turn.

use super::features;
use super::net::{self, Net, Vector, add_scaled};
use super::outlook::{Outlook, Setting, SuitOutlook};
use crate::cards::{Card, CardSet};
use crate::rules::stacked::{SHORT_HAND, View};

/// Weighing an outlook whose suits are known is one step, and working out a suit is this many.
const SUIT_STEPS: usize = 16;
/// In log-odds: more than the network ever puts between two discards.
const LOSING_GIFT: f32 = 20.0;

pub struct Judge<'a> {
    net: &'a Net,
    pub setting: Setting,
    /// The cards with which the next player would win.
    losing_gifts: CardSet,
    /// Cards that it must not discard, by which the tuner makes it try others.
    pub pinned: CardSet,
    /// The second-best discard of the last choice.
    pub runner_up: CardSet,
    known: [Vec<(SuitOutlook, Vector)>; 4],
    /// The effort so far.
    pub steps: usize,
}

impl<'a> Judge<'a> {
    pub fn new(net: &'a Net, view: &View) -> Self {
        let next = view.seat_after(1);
        let (stacks, may_take) =
            (view.board.stacks[next], view.board.hand_sizes[next] >= SHORT_HAND);
        let awaited = if may_take { stacks.wanted | stacks.blockers } else { CardSet::EMPTY };
        let losing_gifts = awaited & view.board.options.goals();
        Judge {
            net,
            setting: Setting::of(view),
            losing_gifts,
            pinned: CardSet::EMPTY,
            runner_up: CardSet::EMPTY,
            known: Default::default(),
            steps: 0,
        }
    }

    /// Takes over the suits that `earlier` worked out, if they still hold.
    #[cfg(feature = "tuner")]
    pub fn after(self, earlier: Option<Self>) -> Self {
        match earlier {
            Some(Judge { setting, known, .. }) if setting == self.setting => {
                Judge { known, ..self }
            }
            _ => self,
        }
    }

    /// The chance of winning after a turn that leaves `top` on the discard pile.
    pub fn chance(&mut self, outlook: &mut Outlook, top: Option<Card>) -> f32 {
        let mut penalty = 0.0;
        if let Some(card) = top {
            outlook.leave_on_top(card);
            penalty = self.penalty(card);
        }
        let (sum, _) = self.sum(outlook, outlook.hand_size);
        net::chance(self.net.verdict(sum) - penalty)
    }

    fn penalty(&self, top: Card) -> f32 {
        if self.losing_gifts.contains(top) { LOSING_GIFT } else { 0.0 }
    }

    /// Discards the `due` cards that matter least, and returns them in order, with the chance that is left.
    pub fn shed(
        &mut self,
        outlook: &mut Outlook,
        due: usize,
        allowed: CardSet,
    ) -> (Vec<Card>, f32) {
        let final_size = outlook.hand_size - due;
        let (mut cards, mut log_odds) = (Vec::new(), 0.0);
        for _ in 0..due {
            let choices = (outlook.faces() & allowed) - self.pinned;
            let Some(best) = self.best_change(outlook, final_size, choices, true, due == 1) else {
                break;
            };
            outlook.discard(best.0);
            cards.push(best.0);
            log_odds = best.1;
        }
        // Only the last discard can be taken, so the safest one goes last.
        if due > 1
            && let Some(best) =
                self.best_change(outlook, final_size, cards.iter().copied().collect(), false, true)
            && let Some(index) = cards.iter().rposition(|&card| card == best.0)
        {
            cards.remove(index);
            cards.push(best.0);
            log_odds = best.1;
        }
        if let Some(&last) = cards.last() {
            outlook.leave_on_top(last);
        }
        (cards, net::chance(log_odds))
    }

    /// The best of `choices` to discard, or to leave on top of the pile, or both, with its log-odds.
    fn best_change(
        &mut self,
        outlook: &Outlook,
        hand_size: usize,
        choices: CardSet,
        discard: bool,
        on_top: bool,
    ) -> Option<(Card, f32)> {
        let (whole, parts) = self.sum(outlook, hand_size);
        let (mut best, mut second) = (None, None);
        for card in choices {
            let index = card.suit() as usize;
            let (mut suit, mut sum) = (outlook.suits[index], whole);
            if discard {
                suit.discard(card, outlook.reaches_discards);
            }
            if on_top {
                suit.top = card.rank();
            }
            add_scaled(&mut sum, &parts[index], -1.0);
            add_scaled(&mut sum, &self.part(index, &suit), 1.0);
            let log_odds = self.net.verdict(sum) - if on_top { self.penalty(card) } else { 0.0 };
            let beats = |other: Option<(Card, f32)>| other.is_none_or(|other| log_odds > other.1);
            if beats(best) {
                second = best.replace((card, log_odds));
            } else if beats(second) {
                second = Some((card, log_odds));
            }
        }
        if discard {
            self.runner_up = second.map_or(CardSet::EMPTY, |(card, _)| CardSet::of(card));
        }
        best
    }

    fn sum(&mut self, outlook: &Outlook, hand_size: usize) -> (Vector, [Vector; 4]) {
        let table = features::table(outlook, hand_size, &self.setting);
        let mut sum = self.net.apply(net::TABLE, &table);
        let mut parts = [sum; 4];
        for (index, part) in parts.iter_mut().enumerate() {
            *part = self.part(index, &outlook.suits[index]);
            add_scaled(&mut sum, part, 1.0);
        }
        (sum, parts)
    }

    fn part(&mut self, index: usize, suit: &SuitOutlook) -> Vector {
        self.steps += 1;
        let known = &mut self.known[index];
        if let Some((_, part)) = known.iter().rfind(|(other, _)| other == suit) {
            return *part;
        }
        self.steps += SUIT_STEPS;
        let part = self.net.suit(suit, &self.setting);
        known.push((*suit, part));
        part
    }
}
