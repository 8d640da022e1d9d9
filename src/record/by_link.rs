//! The people of a game by link, as its record has them.

use super::{About, Mode};
use crate::players::{Player, is_same_name};
use crate::rules::{Seat, Seats};

/// Why a game by link waits for this device's person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Turn,
    Result,
    Rematch,
}

impl About {
    /// The person who played a turn last.
    pub fn sender(&self) -> Option<Seat> {
        let last =
            |seat: Seat| Some((self.players[seat].post.turn, self.players[seat].seen?, seat));
        self.people().into_iter().filter_map(last).max().map(|(.., seat)| seat)
    }

    /// The person whose device this is, as far as is known.
    pub fn owner(&self) -> Seat {
        self.own_seat.or(self.sender()).or(self.people().first().copied()).unwrap_or(0)
    }

    /// The people at other devices.
    pub fn friends(&self) -> Vec<Seat> {
        self.people().into_iter().filter(|&seat| seat != self.owner()).collect()
    }

    /// How many turns people have played themselves.
    pub fn turns(&self) -> u16 {
        self.players.iter().map(|player| player.post.turn).max().unwrap_or(0)
    }

    pub fn resigners(&self) -> Seats {
        (0..self.players.len()).filter(|&seat| self.players[seat].post.has_resigned).collect()
    }

    /// The people who have not resigned a game by link.
    pub fn stayers(&self) -> Seats {
        self.people().into_iter().filter(|&seat| !self.resigners().contains(seat)).collect()
    }

    /// By seat, the games won from rematch to rematch, this one included.
    pub fn wins_with(&self, winners: Seats) -> Vec<u16> {
        let has_won = |seat: Seat| winners.contains(seat) && !self.resigners().contains(seat);
        let wins = |seat: Seat| self.players[seat].post.wins.saturating_add(has_won(seat).into());
        (0..self.players.len()).map(wins).collect()
    }

    /// The first from this one on, so that a newcomer's turn comes soon.
    pub fn free_seat(&self, from: Seat) -> Option<Seat> {
        let count = self.players.len();
        (from..from + count).map(|seat| seat % count).find(|&seat| self.players[seat].is_free())
    }

    /// The seat of the person who has this name.
    pub fn seat_named(&self, name: &str) -> Option<Seat> {
        let is_theirs =
            |it: &Player| it.is_person() && !it.is_free() && is_same_name(&it.name, name);
        self.players.iter().position(is_theirs)
    }

    /// This device plays `seat` from now on.
    pub fn sit_down(&mut self, seat: Seat) {
        if self.own_seat.replace(seat) != Some(seat) {
            self.mail.displaced = None;
        }
        self.players[seat].seen.get_or_insert(self.skipped);
        self.players[seat].post.has_got = true;
    }

    /// The game has changed here, so no other device has it as it stands.
    pub fn note_change(&mut self) {
        let own = self.owner();
        for (seat, player) in self.players.iter_mut().enumerate() {
            (player.post.has_got, player.post.has_seen_result) = (seat == own, false);
        }
    }

    /// Whether this device's turns travel through relays.
    pub fn uses_relays(&self) -> bool {
        let is_own = self.mode == Mode::Link && !self.watched;
        is_own && self.mailbox.is_some() && !self.players[self.owner()].post.is_by_hand
    }

    /// `to_move` is `None` once the game is finished.
    pub fn call(&self, to_move: Option<Seat>) -> Option<Call> {
        let own = self.own_seat.filter(|_| self.mode == Mode::Link && !self.watched)?;
        let Player { seen, post, .. } = self.players[own];
        let is_rematch =
            self.mail.is_sequel && self.series.as_ref().is_none_or(|it| it.played == 0);
        match to_move {
            None => (post.has_got && !post.has_seen_result).then_some(Call::Result),
            Some(_) if is_rematch && seen.is_none() => Some(Call::Rematch),
            Some(seat) => (seat == own && !post.has_resigned).then_some(Call::Turn),
        }
    }
}
