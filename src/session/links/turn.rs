//! Who is playing a game by link, and what its next link holds.

use crate::record::link::Kind;
use crate::record::{About, Mode, Record};
use crate::rules::{Game, Seat};
use crate::session::{History, InTurns, Playable};

/// The most characters that a turn link has after its `#`, unless the names alone take more.
pub const MAX_TURN_LINK: usize = 500;
/// The room for a recap in a link that is over that limit anyway.
const SPARE_CHARS: usize = 100;

/// What happened since a person last played.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap<G: Game> {
    pub events: Vec<G::Event>,
    /// Whether the oldest of it did not fit in the link.
    pub is_cut: bool,
}

impl About {
    /// The person who took up a turn last.
    pub fn sender(&self) -> Option<Seat> {
        let seen = |seat: Seat| Some((self.players[seat].seen?, seat));
        self.people().into_iter().filter_map(seen).max().map(|(_, seat)| seat)
    }

    /// The person whose device this is, as far as is known.
    pub fn owner(&self) -> Seat {
        self.own_seat.or(self.sender()).or(self.people().first().copied()).unwrap_or(0)
    }
}

impl<G: Playable> History<G> {
    /// The person whose turn it is has confirmed that they are at this device.
    pub fn take_up_turn(&mut self) {
        let (Some(seat), made) = (self.game().to_move(), self.record().moves_made()) else {
            return;
        };
        let about = self.about_mut();
        (about.players[seat].seen, about.own_seat) = (Some(made), Some(seat));
    }

    /// In a game by link, the person whose turn it is, once they have taken it up on this device.
    pub fn playing(&self) -> Option<Seat> {
        let about = self.about();
        let seat = self.game().to_move().filter(|_| about.mode == Mode::Link)?;
        let since = about.players[seat].seen?.checked_sub(about.skipped)?;
        self.turn_starts().all(|start| start <= since).then_some(seat)
    }

    pub fn recap(&self, seat: Seat) -> Recap<G> {
        let seen = self.about().players[seat].seen;
        let since = seen.unwrap_or(0).checked_sub(self.about().skipped);
        let mut events = self.events_from(since.unwrap_or(0));
        if seen.and(since).is_some() {
            let mut turns = events.splitn(2, |&event| G::Turns::ended_by(event).is_some());
            events = turns.nth(1).unwrap_or_default();
        }
        Recap { events: events.to_vec(), is_cut: since.is_none() }
    }

    /// The link for whoever is next, from its `#` on. It starts at the oldest turn that somebody has yet to
    /// see, or as near to that as fits.
    pub fn turn_link(&self) -> String {
        let (record, about) = (self.record(), self.about());
        let seen = about.people().into_iter().map(|seat| about.players[seat].seen.unwrap_or(0));
        let wanted = seen.min().unwrap_or(0).saturating_sub(about.skipped);
        let (mut link, mut limit) = (String::new(), MAX_TURN_LINK);
        for start in self.turn_starts().rev() {
            let game = record.replay(start, &mut |_, _| {});
            let mut stretch =
                Record::new(game, About { skipped: about.skipped + start, ..about.clone() });
            stretch.extend(&record.moves()[start..]);
            let longer = stretch.to_link(Kind::Turn);
            let length = longer.len() - "#".len();
            if length > limit {
                if !link.is_empty() {
                    break;
                }
                limit = length + SPARE_CHARS;
            }
            link = longer;
            if start <= wanted {
                break;
            }
        }
        link
    }

    /// How many of the record's moves had been made as each turn began.
    fn turn_starts(&self) -> impl DoubleEndedIterator<Item = usize> {
        let ends = self
            .events()
            .iter()
            .enumerate()
            .filter(|(_, event)| G::Turns::ended_by(**event).is_some());
        [0].into_iter().chain(ends.map(|(index, _)| self.cause_of(index) + 1))
    }
}
