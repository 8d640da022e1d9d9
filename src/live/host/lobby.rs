//! Who is at the table, and what they play: the host's decisions, and the admission of guests.

use super::game;
use super::{HOME, Host, LineId, Place};
use crate::live::message::{Breach, Farewell, MAX_MEMBERS, Presence};
use crate::players::{Level, MAX_NAME_CHARS, Player, tidy_name};
use crate::record::{About, Mode, Record};
use crate::rules::{Game, Impossible, Seat, Setup, with_game};

impl Host {
    /// Seats a guest again if the key is known, and otherwise adds them at the end.
    pub(super) fn admit(&mut self, id: LineId, name: &str, key: u64) -> Result<(), Breach> {
        if self.seat_of(id).is_some() {
            return Err(Breach::Admitted);
        }
        let name = tidy_name(name);
        if key == 0 || name.is_empty() {
            return Err(Breach::Malformed);
        }
        // Two tabs of one browser share a key, so the name tells them apart.
        let known = |place: &Place| place.key == key;
        let named = self.places.iter().position(|place| known(place) && place.player.name == name);
        let absent = |place: &Place| known(place) && self.presence(place) != Presence::Here;
        match named.or_else(|| self.places.iter().position(absent)) {
            Some(seat) => self.hand_over(seat, Some(id), key),
            None if self.places.len() == MAX_MEMBERS => self.dismiss(id, Farewell::Full),
            None => {
                let player = Player::person(&self.unused_name(&name));
                self.places.push(Place { player, key, line: Some(id), stood_in: false });
            }
        }
        Ok(())
    }

    fn hand_over(&mut self, seat: Seat, line: Option<LineId>, key: u64) {
        self.places[seat].key = key;
        if let Some(old) = std::mem::replace(&mut self.places[seat].line, line) {
            self.dismiss(old, Farewell::Replaced);
        }
    }

    fn is_taken(&self, name: &str) -> bool {
        self.places.iter().any(|place| place.player.name == name)
    }

    fn unused_name(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let stem: String = name.chars().take(MAX_NAME_CHARS - 3).collect();
        let mut number: usize = 1;
        while self.is_taken(&name) {
            number += 1;
            name = format!("{stem} {number}");
        }
        name
    }

    /// Names the host's own player, between games.
    pub fn rename(&mut self, name: &str) {
        if let Some(seat) = self.seat_of(HOME).filter(|_| self.game.is_none()) {
            self.places[seat].player.name.clear();
            self.places[seat].player.name = self.unused_name(&tidy_name(name));
        }
    }

    /// Chooses the next game, between games.
    pub fn choose(&mut self, setup: Setup) {
        if self.game.is_none() {
            self.setup = setup;
        }
    }

    pub fn add_bot(&mut self, level: Level) {
        let mut bots = (0..MAX_MEMBERS).map(|number| Player::bot(number, level));
        let player = bots.find(|bot| !self.is_taken(&bot.name));
        if let Some(player) = player.filter(|_| self.places.len() < MAX_MEMBERS) {
            self.places.push(Place { player, ..Place::default() });
        }
    }

    /// Sends away anyone but the host who is not in the game on the table.
    pub fn remove(&mut self, seat: Seat) {
        if (self.seated()..self.places.len()).contains(&seat)
            && self.seat_of(HOME) != Some(seat)
            && let Some(id) = self.places.remove(seat).line
        {
            self.dismiss(id, Farewell::Removed);
        }
    }

    /// Changes places with the member before.
    pub fn move_up(&mut self, seat: Seat) {
        if (self.seated() + 1..self.places.len()).contains(&seat) {
            self.places.swap(seat - 1, seat);
        }
    }

    fn is_absent(&self, seat: Seat) -> bool {
        self.places.get(seat).is_some_and(|place| self.presence(place) != Presence::Here)
    }

    /// Lets a bot play for a dropped guest until they are back.
    pub fn stand_in(&mut self, seat: Seat) {
        if self.is_absent(seat) {
            self.places[seat].stood_in = true;
        }
    }

    /// Gives a dropped guest's seat to one who is waiting, such as the same person on another device.
    pub fn give_seat(&mut self, seat: Seat, waiting: Seat) {
        let seated = self.seated();
        let is_guest = |place: &Place| place.line.is_some_and(|id| id != HOME);
        if (seat < seated && self.is_absent(seat))
            && (waiting >= seated && self.places.get(waiting).is_some_and(is_guest))
        {
            let Place { line, key, .. } = self.places.remove(waiting);
            self.hand_over(seat, line, key);
        }
    }

    /// Starts a game for as many members as it seats. `number` must be unguessable: it gives away every card.
    pub fn deal(&mut self, id: u64, number: u64) -> Result<(), Impossible> {
        let seats = self.places.len().min(self.setup.kind().max_seats());
        self.setup.check(seats)?;
        let players = self.places[..seats].iter().map(|place| place.player.clone()).collect();
        let about = About { id, players, mode: Mode::Live, deal: Some(number), ..About::default() };
        let record = with_game!(self.setup.kind(), G => {
            Record::new(G::deal(self.setup.options_of::<G>(), seats, number), about).into()
        });
        self.game = Some(game::host(record, self.now));
        Ok(())
    }

    /// Takes the game off the table, finished or not. Everyone stays connected.
    pub fn clear_table(&mut self) {
        self.game = None;
    }

    /// Sends every guest away.
    pub fn close(&mut self) {
        while let Some(line) = self.lines.iter().find(|line| line.id != HOME) {
            self.dismiss(line.id, Farewell::Closed);
        }
    }
}
