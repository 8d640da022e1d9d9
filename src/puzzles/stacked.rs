//! The puzzles of STACKED! Each is one turn.

use super::{Goal, Puzzle, PuzzleRules, Revealed};
use crate::bots::stacked::{Census, choose, spare_card};
use crate::cards::{CardSet, Suit};
use crate::coach::Decision;
use crate::players::Level;
use crate::rules::Game;
use crate::rules::stacked::{Move, Phase, State};

impl PuzzleRules for State {
    fn verdict(puzzle: &Puzzle<State>) -> Option<bool> {
        let &Puzzle { ref game, seat, goal } = puzzle;
        match goal {
            Goal::Improve(verdict) => verdict,
            _ if game.is_over() => Some(game.winners().contains(seat)),
            Goal::Height { height } if game.score(seat) >= height => Some(true),
            // Nothing can be built after a discard.
            Goal::Win | Goal::Height { .. } if game.board().phase == Phase::Discard => Some(false),
            _ if game.to_move() == Some(seat) => None,
            // A rival who can win is left to do so, which shows what was missed.
            Goal::Stop => winning_move(game).is_none().then_some(true),
            Goal::Starve { suit } => Some(!puzzle.locked_up(suit).is_empty()),
            _ => Some(false),
        }
    }

    fn reply(puzzle: &Puzzle<State>) -> Option<Move> {
        let is_rivals_turn = puzzle.game.to_move() != Some(puzzle.seat);
        (is_rivals_turn && puzzle.goal == Goal::Stop).then(|| winning_move(&puzzle.game))?
    }

    fn candidates(puzzle: &Puzzle<State>) -> Vec<Move> {
        match puzzle.goal {
            Goal::Improve(_) => vec![choose(Level::Expert, &puzzle.game.view(puzzle.seat), 0)],
            _ => puzzle.game.legal().moves(),
        }
    }

    /// The uppermost discard that is lit, the tallest stack, and the discard that the table suggests.
    fn obvious(puzzle: &Puzzle<State>) -> Option<Move> {
        let view = puzzle.game.view(puzzle.seat);
        let (board, legal) = (&view.board, view.legal());
        if legal.draw {
            let mut takes = board.within_reach().map(|card| board.take_of(card));
            return takes.find(|&take| view.check(take).is_ok()).or(Some(Move::Draw));
        }
        let build = legal.builds().max_by_key(|mv| mv.card().map(|card| card.rank()));
        let block = legal.blocking_moves().next();
        let play = match puzzle.goal {
            Goal::Stop | Goal::Starve { .. } => block.or(build),
            _ => build.or(block),
        };
        play.or_else(|| {
            view.is_my_turn().then(|| spare_card(&view, CardSet::EMPTY))?.map(Move::Discard)
        })
    }

    fn goal_after(puzzle: &Puzzle<State>, mv: Move) -> Option<Goal> {
        Some(match puzzle.goal {
            Goal::Improve(_) => {
                let view = puzzle.game.view(puzzle.seat);
                Goal::Improve(Some(Decision::of(0, &view, mv).is_none_or(|it| !it.is_lapse(&view))))
            }
            goal => goal,
        })
    }

    fn revealed(puzzle: &Puzzle<State>) -> Revealed {
        let (game, board) = (&puzzle.game, puzzle.game.board());
        let (is_own_turn, is_due) = (board.turn == puzzle.seat, board.phase == Phase::Draw);
        let is_open = puzzle.goal == Goal::Stop;
        let draws = match puzzle.goal {
            Goal::Improve(_) => 0,
            _ if is_own_turn => usize::from(is_due) + usize::from(is_open),
            _ => usize::from(is_due && is_open),
        };
        let mut deck = game.position().deck;
        // Every hand in a puzzle is large enough to get the usual draw.
        deck.truncate(draws * usize::from(board.options.draw));
        let rival = game.view(game.view(puzzle.seat).seat_after(1));
        Revealed { deck, rivals_hand: rival.hand.iter().filter(|_| is_open).collect() }
    }
}

impl Puzzle<State> {
    /// The cards that the rival's stack of `suit` needs, and of which every copy is in a stack or in the player's hand.
    pub(super) fn locked_up(&self, suit: Suit) -> CardSet {
        let view = self.game.view(self.seat);
        let copies = usize::from(view.board.options.decks);
        let locked = Census::of(&view).stacked.plus(view.hand).more_than(copies - 1);
        locked & view.board.still_needed(view.seat_after(1), suit)
    }
}

/// The next move of a win in this turn, for a player who knows what the draw will bring.
fn winning_move(game: &State) -> Option<Move> {
    let legal = game.legal();
    let mut moves = legal.takes().chain(legal.draw.then_some(Move::Draw)).chain(legal.builds());
    moves.find(|&mv| {
        let mut next = *game;
        next.play_unchecked(mv, &mut |_| {});
        next.is_over() || (next.to_move() == game.to_move() && winning_move(&next).is_some())
    })
}
