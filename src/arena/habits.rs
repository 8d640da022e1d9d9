//! What is counted to show a player's style.

use crate::record::Record;
use crate::rules::{Game, Seat, smokestack, stacked};
use crate::session::Playable;

pub trait Habits: Playable {
    const HABITS: &[&str];

    /// How often the seat did each of [`HABITS`](Habits::HABITS).
    fn habits(record: &Record<Self>, seat: Seat) -> Vec<usize>;
}

impl Habits for stacked::State {
    const HABITS: &[&str] = &["blocks", "takes", "builds_put_off", "needed_cards_kept"];

    fn habits(record: &Record<Self>, seat: Seat) -> Vec<usize> {
        use stacked::Move;
        let (mut game, mut counts) = (*record.start(), [0; 4]);
        for &mv in record.moves() {
            let (view, is_own) = (game.view(seat), game.to_move() == Some(seat));
            game.play_unchecked(mv, &mut |_| {});
            let is_first_discard =
                matches!(mv, Move::Discard(_)) && view.board.phase != stacked::Phase::Discard;
            let rival = game.board().stacks[view.seat_after(1)];
            let done = [
                matches!(mv, Move::Block(..)),
                matches!(mv, Move::Take | Move::TakeCard(_)),
                is_first_discard && view.legal().builds().next().is_some(),
                game.to_move() != Some(seat)
                    && !(game.view(seat).hand.faces() & (rival.wanted | rival.blockers)).is_empty(),
            ];
            for (count, it) in counts.iter_mut().zip(done) {
                *count += usize::from(is_own && it);
            }
        }
        counts.into()
    }
}

impl Habits for smokestack::State {
    const HABITS: &[&str] = &["swaps", "sweeps", "one_point_sets", "two_point_sets"];

    fn habits(record: &Record<Self>, of: Seat) -> Vec<usize> {
        use smokestack::Event;
        let mut counts = vec![0; 4];
        record.replay(record.moves().len(), &mut |_, event| match event {
            Event::Swapped { seat, .. } if seat == of => counts[0] += 1,
            Event::Swept { seat } if seat == of => counts[1] += 1,
            Event::Scored { set, .. } if set.seat == of => {
                counts[1 + usize::from(set.kind.points())] += 1
            }
            _ => {}
        });
        counts
    }
}
