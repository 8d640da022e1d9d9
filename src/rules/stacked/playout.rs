//! STACKED! in the harness of random games.

use super::{MAX_SEATS, Move, State};
use crate::bots::stacked::choose;
use crate::cards::{Card, CardSet, Shuffler};
use crate::players::Level;
use crate::rules::playout::{Explored, pick};
use crate::rules::{Game, Seat};

impl Explored for State {
    fn random_move(&self, dice: &mut Shuffler) -> Move {
        // With blind moves alone few stacks would grow tall.
        if dice.below(3) == 0 {
            return pick(&self.legal().moves(), dice);
        }
        choose(Level::Yardstick, &self.view(self.board.turn), dice.below(1 << 30) as u64)
    }

    fn candidates(&self, dice: &mut Shuffler) -> Vec<Move> {
        let faces: Vec<_> = (CardSet::DECK | CardSet::JOKERS).iter().collect();
        let hand = self.hands[self.board.turn].faces();
        let mut moves = self.legal().moves();
        moves.extend([Move::Draw, Move::Take]);
        let discards = self.board.discard.top_first().take(usize::from(self.options().reach) + 2);
        moves.extend(
            discards.collect::<CardSet>().with(pick(&faces, dice)).iter().map(Move::TakeCard),
        );
        for card in hand.with(pick(&faces, dice)) {
            moves.extend([
                Move::UnblockOne(card),
                Move::Play(card),
                Move::Restart(card),
                Move::Discard(card),
            ]);
            moves.extend((0..=MAX_SEATS).map(|target| Move::Block(target, card)));
            let seconds = hand.with(pick(&faces, dice)).with(card.above()) & CardSet::DECK;
            moves.extend(seconds.iter().map(|second| Move::Unblock(card, second)));
        }
        moves
    }

    fn lists(&self, mv: Move) -> bool {
        self.legal().moves().contains(&mv)
    }

    fn cards(&self) -> Vec<Card> {
        let position = self.position();
        assert_eq!(position.deck.len(), self.board.deck_size);
        let sizes = position.hands.iter().map(Vec::len);
        assert!(sizes.eq(self.board.hand_sizes.into_iter().take(self.seats())));
        position.cards()
    }

    fn with_hidden_cards_shuffled(&self, seat: Seat, dice: &mut Shuffler) -> State {
        let mut game = *self;
        let rivals = (0..self.seats()).filter(|&rival| rival != seat);
        for rival in rivals.clone() {
            game.deck.extend(self.hands[rival].iter());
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
