use crate::rules::Seat;
use crate::rules::stacked::{Event, Move, State};
use crate::table::Table;

/// A way back to just before a seat's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    moves: usize,
    /// Whether it goes back past a draw or another player's turn, which marks the game as assisted.
    pub assisted: bool,
}

impl Table<State> {
    /// Within the turn anyone may go back as far as the draw. Against bots alone there is no limit.
    pub fn undo_for(&self, seat: Seat) -> Option<Undo> {
        let &(moves, _) = self.log().iter().rev().find(|(_, event)| mover(*event) == Some(seat))?;
        let since = &self.record().moves()[moves..];
        let assisted = since.len() > 1 || since[0] == Move::Draw || self.to_move() != Some(seat);
        (!self.is_over() && (!assisted || self.about().solo().is_some()))
            .then_some(Undo { moves, assisted })
    }

    pub fn undo(&mut self, undo: Undo) {
        self.rewind(undo.moves);
        self.about_mut().assisted |= undo.assisted;
    }
}

fn mover(event: Event) -> Option<Seat> {
    match event {
        Event::Drew { seat, .. }
        | Event::Took { seat, .. }
        | Event::Built { seat, .. }
        | Event::Blocked { seat, .. }
        | Event::Discarded { seat, .. } => Some(seat),
        _ => None,
    }
}
