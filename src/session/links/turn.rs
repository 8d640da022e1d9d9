//! What the next link of a game holds.

use crate::record::link::Kind;
use crate::record::{About, Record};
use crate::rules::Seat;
use crate::session::{History, InTurns, Playable};

/// The most characters that a turn link has after its `#`, unless the names alone take more.
pub const MAX_TURN_LINK: usize = 500;
/// The room for a recap in a link that is over that limit anyway.
const SPARE_CHARS: usize = 100;

impl<G: Playable> History<G> {
    /// How many of the record's moves had been made when the person's last turn ended. 0 if that is not in it.
    pub fn end_of_last_turn(&self, seat: Seat) -> usize {
        let (about, player) = (self.about(), &self.about().players[seat]);
        let has_played = player.post.turn > 0 || player.seen > Some(about.skipped);
        let Some(began) =
            player.seen.filter(|_| has_played).and_then(|it| it.checked_sub(about.skipped))
        else {
            return 0;
        };
        self.turn_starts().find(|&start| start > began).unwrap_or(self.record().moves().len())
    }

    /// What happened in the person's last turn.
    pub fn last_turn(&self, seat: Seat) -> &[G::Event] {
        let began =
            self.about().players[seat].seen.unwrap_or(0).saturating_sub(self.about().skipped);
        let start = self.turn_starts().rfind(|&start| start <= began).unwrap_or(0);
        let (from, after) =
            (self.events_from(start), self.events_from(self.end_of_last_turn(seat)));
        &from[..from.len().saturating_sub(after.len())]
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
