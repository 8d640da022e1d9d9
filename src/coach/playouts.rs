//! Checks each kind of reason: the expert plays on from both moves, on the same hidden cards.

use rayon::prelude::*;

use super::{Decision, Reason};
use crate::bots::deal_of_series;
use crate::bots::stacked::choose;
use crate::cards::{ACE, Shuffler};
use crate::players::Level;
use crate::rules::playout::Explored;
use crate::rules::stacked::{Event, Move, Options, State};
use crate::rules::{Game, Seat};

/// A lapse that has a reason: the game, the better move and the one played.
type Case = (Reason, State, [Move; 2]);

/// The first of each kind in a Duel or a Sprint among middling players.
fn cases(seed: u64, index: u32) -> Vec<Case> {
    let (options, seats) = [(Options::DUEL, 2), (Options::SPRINT, 4)][index as usize % 2];
    let (mut game, mut cases) =
        (State::deal(options, seats, deal_of_series(seed, index)), Vec::<Case>::new());
    let mut dice = Shuffler::new(index.into());
    while let Some(seat) = game.to_move() {
        let view = game.view(seat);
        let played =
            choose([Level::Hugo, Level::Ines][seat % 2], &view, dice.below(1 << 30) as u64);
        let is_new = |reason: &Reason| cases.iter().all(|it| it.0.id() != reason.id());
        // Ranking is slow, so it is only for a move with a flaw.
        if Reason::between(&view, Move::Draw, played).as_ref().is_some_and(is_new)
            && let Some(lapse) = Decision::of(0, &view, played).filter(|it| it.is_lapse(&view))
            && let Some(reason) = Reason::between(&view, lapse.best().0, played)
        {
            cases.push((
                reason,
                game.with_hidden_cards_shuffled(seat, &mut dice),
                [lapse.best().0, played],
            ));
        }
        game.play_unchecked(played, &mut |_| {});
    }
    cases
}

/// Whether what the reason warns of came about.
fn came_true(reason: Reason, seat: Seat, events: &[Event]) -> bool {
    let happened = |test: &dyn Fn(Event) -> bool| events.iter().copied().any(test);
    match reason {
        Reason::Wins => events.contains(&Event::TurnEnded { seat }),
        Reason::Irreplaceable(card) => !events.contains(&Event::Built { seat, card }),
        Reason::Blockable(suit) => happened(
            &|it| matches!(it, Event::Blocked { target, card, .. } if target == seat && card.suit() == suit),
        ),
        Reason::Frees(rival) => happened(
            &|it| matches!(it, Event::Built { seat, card } if seat == rival && card.rank() == ACE),
        ),
        Reason::Feeds(rival, card) => events.contains(&Event::Took { seat: rival, card }),
    }
}

/// Whether the mover wins, and whether the warning comes true.
fn play_out(reason: Reason, mut game: State, first: Move) -> [bool; 2] {
    let (seat, mut events, mut next) = (game.board().turn, Vec::new(), Some(first));
    while let Some(mv) = next {
        game.play_unchecked(mv, &mut |event| events.push(event));
        next = game.to_move().map(|mover| choose(Level::Expert, &game.view(mover), 0));
    }
    [game.winners().contains(seat), came_true(reason, seat, &events)]
}

/// A win that is passed up needs no playout.
fn check(seed: u64, games: u32) {
    let cases =
        Vec::from_par_iter((0..games).into_par_iter().flat_map_iter(|index| cases(seed, index)));
    for &kind in &Reason::IDS[1..] {
        let of_kind = cases.par_iter().filter(|it| it.0.id() == kind);
        let ends = Vec::from_par_iter(
            of_kind.map(|&(reason, game, moves)| moves.map(|mv| play_out(reason, game, mv))),
        );
        let percent = |mv: usize, what: usize| {
            100 * ends.iter().filter(|it| it[mv][what]).count() / ends.len().max(1)
        };
        let [won, warned] = [0, 1].map(|what| [0, 1].map(|mv| percent(mv, what)));
        println!(
            "{kind}: {} cases; better and worse move win {won:?}%, and meet the harm {warned:?}%",
            ends.len()
        );
        assert!(won[0] > won[1] && warned[0] < warned[1], "{kind}");
    }
}

#[test]
fn the_worse_move_wins_less_and_meets_the_harm_that_its_reason_names() {
    check(7, 200);
}

#[test]
#[ignore = "a measurement"]
fn the_reasons_in_playouts() {
    check(2027, 2_000);
}
