//! Smokestack in the harness of random games.

use super::{Action, HAND, Move, Ms, State};
use crate::bots::smokestack::decide;
use crate::cards::{Card, CardSet, Shuffler};
use crate::players::Level;
use crate::rules::playout::{Explored, pick};
use crate::rules::{Game, Seat};

/// Steps of time that land on, just before and far from the ends of the rules' timers.
const STEPS: [Ms; 10] = [0, 0, 1, 499, 500, 1_000, 1_999, 2_000, 3_000, 15_000];

impl Explored for State {
    fn random_move(&self, dice: &mut Shuffler) -> Move {
        // Blind moves alone would hardly ever make a set.
        let at = if self.options().turns { 0 } else { self.board.now + pick(&STEPS[..9], dice) };
        let seat = self.to_move().unwrap_or(dice.below(self.seats()));
        let sensible = decide(Level::Yardstick, &self.view(seat), at, dice.below(1 << 30) as u64);
        if let Some(action) = sensible.filter(|_| dice.below(4) > 0) {
            return Move::Act { at, seat, action };
        }
        let mut moves = self.candidates(dice);
        moves.retain(|&mv| self.lists(mv));
        pick(&moves, dice)
    }

    fn candidates(&self, dice: &mut Shuffler) -> Vec<Move> {
        let now = self.board.now;
        let any: Vec<_> = (CardSet::DECK | CardSet::JOKERS).iter().collect();
        let card = |likely: CardSet, dice: &mut Shuffler| {
            let likely: Vec<_> = likely.iter().collect();
            pick(if likely.is_empty() || dice.below(8) == 0 { &any } else { &likely }, dice)
        };
        let mut moves = Vec::new();
        for at in [now, now.saturating_sub(1), now + pick(&STEPS, dice)] {
            moves.push(Move::Wait { at });
            for seat in [self.to_move().unwrap_or(0), dice.below(self.seats() + 1)] {
                let give = card(self.hands.get(seat).copied().unwrap_or_default(), dice);
                let swap = Action::Swap { give, take: card(self.board.square_cards(), dice) };
                let grab = Action::Grab([(); HAND].map(|()| card(self.board.pile, dice)));
                let plain =
                    [Action::Call, Action::Sweep, Action::Replenish, Action::MadGrab, Action::Pass];
                moves.extend(plain.into_iter().chain([swap, grab]).map(|action| Move::Act {
                    at,
                    seat,
                    action,
                }));
            }
        }
        moves
    }

    fn lists(&self, mv: Move) -> bool {
        let Move::Act { at, seat, action } = mv else {
            return !self.is_over() && !self.options().turns && mv.at() >= self.board.now;
        };
        if seat >= self.seats() {
            return false;
        }
        let legal = self.view(seat).legal(at);
        match action {
            Action::Swap { give, take } => legal.gives.contains(give) && legal.takes.contains(take),
            Action::Call => legal.call,
            Action::Sweep => legal.sweep,
            Action::Replenish => legal.replenish,
            Action::MadGrab => legal.mad_grab,
            Action::Pass => legal.pass,
            Action::Grab(cards) => {
                let cards = cards.into_iter().collect::<CardSet>() & legal.grabs;
                cards.len() == HAND
                    && (!self.options().turns || self.options().set_of(cards).is_some())
            }
        }
    }

    fn cards(&self) -> Vec<Card> {
        assert_eq!(self.deck.len(), self.board.deck_size);
        self.position().cards()
    }

    fn with_hidden_cards_shuffled(&self, seat: Seat, dice: &mut Shuffler) -> State {
        let mut game = *self;
        let rivals = (0..self.seats()).filter(|&rival| rival != seat);
        for rival in rivals.clone() {
            game.deck.extend(self.hands[rival]);
        }
        dice.shuffle(&mut game.deck);
        for rival in rivals {
            game.hands[rival] =
                (0..self.hands[rival].len()).filter_map(|_| game.deck.pop()).collect();
        }
        game.seed ^= 1;
        game
    }
}
