//! A game that is passed on by turn links: who is playing, what plays itself, and what the next link holds.

mod arrival;
mod challenge;
#[cfg(test)]
mod tests;

pub use arrival::Arrival;

use super::smokestack::Happening;
use super::stacked::fast_forward::{Declined, idle_move};
use super::stacked::story;
use super::{Cast, Table};
use crate::record::link::{Kind, Packed};
use crate::record::{About, Mode, Record};
use crate::rules::{Game, Seat, smokestack, stacked};

/// The most characters that a turn link has after its `#`, unless the names alone take more.
pub const MAX_TURN_LINK: usize = 500;
/// The room for a recap in a link that is over that limit anyway.
const SPARE_CHARS: usize = 100;

/// What links need to know of a game beyond how it is packed.
pub trait Relayed: Packed {
    fn ends_turn(event: Self::Event) -> bool;
    /// The move of a bot, or of a person who lets idle turns play themselves and has nothing to decide.
    fn automatic_move(table: &Table<Self>) -> Option<Self::Move>;
    /// Events as sentences, oldest first.
    fn tell(events: &[Self::Event], cast: Cast) -> Vec<String>;
}

impl Relayed for stacked::State {
    fn ends_turn(event: stacked::Event) -> bool {
        matches!(event, stacked::Event::TurnEnded { .. })
    }

    fn automatic_move(table: &Table<Self>) -> Option<stacked::Move> {
        table.bot_move().or_else(|| {
            let seat = table.to_move().filter(|&seat| table.player(seat).auto)?;
            idle_move(&table.view(seat), table.player(seat).pinned, &Declined::default())
        })
    }

    fn tell(events: &[stacked::Event], cast: Cast) -> Vec<String> {
        let lines = story::lines(events, cast.players.len(), usize::MAX);
        lines.iter().rev().map(|line| line.tell(cast)).collect()
    }
}

impl Relayed for smokestack::State {
    fn ends_turn(event: smokestack::Event) -> bool {
        matches!(event, smokestack::Event::TurnEnded { .. })
    }

    fn automatic_move(table: &Table<Self>) -> Option<smokestack::Move> {
        table.bot_move()
    }

    fn tell(events: &[smokestack::Event], cast: Cast) -> Vec<String> {
        let tell = |&event| super::smokestack::story::tell(Happening::Event(event), cast);
        events.iter().filter_map(tell).collect()
    }
}

/// What happened since a person last played.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap<G: Game> {
    pub events: Vec<G::Event>,
    /// Whether the oldest of it did not fit in the link.
    pub is_cut: bool,
}

impl About {
    /// The person who took up a turn last, or else the first person at the table.
    pub fn sender(&self) -> Seat {
        self.people().into_iter().rev().max_by_key(|&seat| self.players[seat].seen).unwrap_or(0)
    }
}

impl<G: Game> Record<G> {
    /// The person whose turn it is has confirmed that they are at this device.
    pub fn take_up_turn(&mut self) {
        if let Some(seat) = self.now().to_move() {
            self.about.players[seat].seen = Some(self.moves_made());
        }
    }
}

impl<G: Relayed> Table<G> {
    /// In a game by link, the person whose turn it is, once they have taken it up on this device.
    pub fn playing(&self) -> Option<Seat> {
        let seat = self.to_move().filter(|_| self.about().mode == Mode::Link)?;
        let since = self.player(seat).seen?.checked_sub(self.about().skipped)?;
        self.turn_starts().iter().all(|&start| start <= since).then_some(seat)
    }

    /// The next move that nobody has to be asked about. With none, the link is due or somebody is playing.
    pub fn move_on_the_way(&self) -> Option<G::Move> {
        if self.playing().is_some() { None } else { G::automatic_move(self) }
    }

    pub fn recap(&self, seat: Seat) -> Recap<G> {
        let seen = self.player(seat).seen;
        let since = seen.unwrap_or(0).checked_sub(self.about().skipped);
        let mut in_own_turn = seen.is_some() && since.is_some();
        let mut events = Vec::new();
        for &(_, event) in self.log().iter().filter(|(index, _)| Some(*index) >= since) {
            if !in_own_turn {
                events.push(event);
            }
            in_own_turn &= !G::ends_turn(event);
        }
        Recap { events, is_cut: since.is_none() }
    }

    pub fn tell_recap(&self, seat: Seat) -> Vec<String> {
        let Recap { events, is_cut } = self.recap(seat);
        let mut lines = G::tell(&events, Cast { players: &self.about().players, you: None });
        if is_cut {
            lines.insert(0, "Earlier turns did not fit in the link.".into());
        }
        lines
    }

    /// The link for whoever is next, from its `#` on. It starts at the oldest turn that somebody has yet to
    /// see, or as near to that as fits.
    pub fn turn_link(&self) -> String {
        let about = self.about();
        let seen = about.people().into_iter().map(|seat| self.player(seat).seen.unwrap_or(0)).min();
        let wanted = seen.unwrap_or(0).saturating_sub(about.skipped);
        let (mut link, mut limit) = (String::new(), MAX_TURN_LINK);
        for start in self.turn_starts().into_iter().rev() {
            let game = self.record().replay(start, &mut |_, _| {});
            let mut stretch =
                Record::new(game, About { skipped: about.skipped + start, ..about.clone() });
            stretch.extend(&self.record().moves()[start..]);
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
    fn turn_starts(&self) -> Vec<usize> {
        let mut starts = vec![0];
        for &(index, event) in self.log() {
            if G::ends_turn(event) {
                starts.push(index + 1);
            }
        }
        starts
    }
}
