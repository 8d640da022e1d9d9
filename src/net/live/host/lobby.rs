//! Who is at the table, and what they play: the host's decisions, and the admission of guests.

use serde::{Deserialize, Serialize};

use super::{HOME, Host, LineId, Place, game};
use crate::net::live::message::{Breach, Farewell};
use crate::net::live::{MAX_MEMBERS, Presence, TableKeys};
use crate::players::{Level, MAX_NAME_CHARS, Player, as_typed, is_same_name, tidy_name};
use crate::record::{About, Mode, Record, Series};
use crate::rules::{Game, Impossible, Seat, Setup, with_game};

/// What the host has chosen. It is saved, so no field may be renamed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub(super) setup: Setup,
    /// Applies to a game in real time, since only such a game is short enough for a match.
    pub match_length: u8,
    /// A locked table admits only those who are members already.
    pub is_locked: bool,
    /// Set once the table has an online invitation.
    pub keys: Option<TableKeys>,
    /// The keys of those who have been sent away, in case they did not hear it.
    removed: Vec<u64>,
    /// The last game whose winners have been counted.
    pub(super) counted: Option<u64>,
}

impl Lobby {
    pub(super) fn new(setup: Setup) -> Lobby {
        let (keys, removed, counted) = Default::default();
        Lobby { setup, match_length: 1, is_locked: false, keys, removed, counted }
    }

    pub(super) fn games_in_a_match(&self) -> u8 {
        if self.setup.has_clock() { self.match_length } else { 1 }
    }
}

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
        // In the same room two tabs of one browser share a key, so the name tells them apart.
        let known = |place: &Place| place.key == key;
        let named = self.places.iter().position(|place| known(place) && place.asked_name == name);
        let absent = |place: &Place| known(place) && self.presence(place) != Presence::Here;
        match named.or_else(|| self.places.iter().position(absent)) {
            Some(seat) => self.hand_over(seat, Some(id)),
            None if self.lobby.removed.contains(&key) => self.dismiss(id, Farewell::Removed),
            None if self.lobby.is_locked => self.dismiss(id, Farewell::Locked),
            None if self.places.len() == MAX_MEMBERS => self.dismiss(id, Farewell::Full),
            None => {
                let place = Place { name: self.unused_name(&name), ..Place::new(&name, key) };
                self.places.push(Place { line: Some(id), ..place });
            }
        }
        Ok(())
    }

    fn hand_over(&mut self, seat: Seat, line: Option<LineId>) {
        self.places[seat].absence = None;
        if let Some(old) = std::mem::replace(&mut self.places[seat].line, line) {
            self.dismiss(old, Farewell::Replaced);
        }
    }

    fn is_taken(&self, name: &str) -> bool {
        self.places.iter().any(|place| is_same_name(&place.name, name))
    }

    fn unused_name(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let stem: String = as_typed(wanted).chars().take(MAX_NAME_CHARS - 3).collect();
        let mut number: usize = 1;
        while self.is_taken(&name) {
            number += 1;
            name = tidy_name(&format!("{stem} {number}"));
        }
        name
    }

    fn set_name(&mut self, seat: Seat, wanted: &str) {
        self.places[seat].name.clear();
        self.places[seat].name = self.unused_name(&tidy_name(wanted));
    }

    /// Names the host's own player, between games.
    pub fn rename(&mut self, name: &str) {
        if let Some(seat) = self.seat_of(HOME).filter(|_| self.game.is_none()) {
            self.set_name(seat, name);
        }
    }

    /// Chooses the next game, between games.
    pub fn choose(&mut self, setup: Setup) {
        if self.game.is_none() {
            self.lobby.setup = setup;
        }
    }

    pub fn add_bot(&mut self, level: Level) {
        let mut bots = (0..MAX_MEMBERS).map(|number| Player::bot(number, level));
        let player = bots.find(|bot| !self.is_taken(&bot.name));
        if let Some(Player { name, bot, .. }) = player.filter(|_| self.places.len() < MAX_MEMBERS) {
            self.places.push(Place { bot, ..Place::new(&name, 0) });
        }
    }

    /// Sends away anyone but the host, or a bot that is playing.
    pub fn remove(&mut self, seat: Seat) {
        let Some(Place { key, line, bot, .. }) = self.places.get(seat).cloned() else { return };
        if line == Some(HOME) || (bot.is_some() && seat < self.seated()) {
            return;
        }
        // In the same room the host takes each guest's reply, so nobody comes back unasked.
        let is_near = self.lines.iter().any(|it| Some(it.id) == line && !it.is_online);
        self.lobby.removed.extend((key != 0 && !is_near).then_some(key));
        if let Some(id) = line {
            self.dismiss(id, Farewell::Removed);
        }
        self.vacate(seat);
    }

    /// The member is gone for good. A seat in the game on the table stays until that is cleared.
    pub(super) fn vacate(&mut self, seat: Seat) {
        let line = self.places[seat].line.take();
        self.lines.retain(|it| Some(it.id) != line);
        if seat < self.seated() {
            (self.places[seat].absence, self.places[seat].key) = (Some(Presence::Left), 0);
        } else {
            self.places.remove(seat);
        }
    }

    /// Changes places with the member before.
    pub fn move_up(&mut self, seat: Seat) {
        if (self.seated() + 1..self.places.len()).contains(&seat) {
            self.places.swap(seat - 1, seat);
        }
    }

    /// Lets a bot play for a dropped guest until they are back.
    pub fn stand_in(&mut self, seat: Seat) {
        if seat < self.seated() && self.presence(&self.places[seat]) == Presence::Dropped {
            self.places[seat].absence = Some(Presence::StoodIn);
        }
    }

    /// Gives an absent guest's seat to one who is waiting, such as the same person on another device.
    pub fn give_seat(&mut self, seat: Seat, waiting: Seat) {
        let seated = self.seated();
        let is_guest = |place: &Place| place.line.is_some_and(|id| id != HOME);
        if (seat < seated && self.presence(&self.places[seat]) != Presence::Here)
            && (waiting >= seated && self.places.get(waiting).is_some_and(is_guest))
        {
            let Place { line, key, asked_name, wins, .. } = self.places.remove(waiting);
            let place = &mut self.places[seat];
            if place.asked_name != asked_name {
                place.wins = wins;
            }
            (place.key, place.asked_name) = (key, asked_name.clone());
            self.set_name(seat, &asked_name);
            self.hand_over(seat, line);
            let name = self.places[seat].name.clone();
            if let Some(game) = &mut self.game {
                game.rename(seat, name.clone());
            }
        }
    }

    /// Starts a game, unless one is going on. `number` must be unguessable: it gives away every card.
    ///
    /// A match goes on with the same seats. Otherwise those who are here are seated, as far as there is room.
    pub fn deal(&mut self, id: u64, number: u64) -> Result<(), Impossible> {
        if self.is_playing() {
            return Ok(());
        }
        let (setup, mut places) = (self.lobby.setup, self.places.clone());
        let has_left = |place: &Place| place.absence == Some(Presence::Left);
        let going_on = self.game.as_ref().and_then(|game| game.match_so_far());
        let going_on = going_on.filter(|it| !it.is_over() && !places.iter().any(has_left));
        let mut seats = self.seated();
        if going_on.is_none() {
            let is_here = |place: &Place| self.presence(place) == Presence::Here;
            places.retain(|place| !has_left(place));
            tiny_sort::stable::sort_by_key(&mut places, |place| !is_here(place));
            seats = places.iter().filter(|it| is_here(it)).count().min(setup.kind().max_seats());
        }
        setup.check(seats)?;
        let games = self.lobby.games_in_a_match();
        let series = going_on.or((games > 1).then(|| Series::new(games, seats)));
        let player = |place: &Place| Player { bot: place.bot, ..Player::person(&place.name) };
        let (players, deal) = (places[..seats].iter().map(player).collect(), Some(number));
        let about = About { id, players, mode: Mode::Live, deal, series, ..About::default() };
        let record = with_game!(setup.kind(), G => {
            Record::new(G::deal(setup.options_of::<G>(), seats, number), about).into()
        });
        for place in places[seats..].iter_mut() {
            place.absence = None;
        }
        (self.places, self.game) = (places, Some(game::host(record, self.now)));
        Ok(())
    }

    /// Takes the game off the table, finished or not. Everyone stays connected.
    pub fn clear_table(&mut self) {
        self.game = None;
        self.places.retain(|place| place.absence != Some(Presence::Left));
        for place in &mut self.places {
            place.absence = None;
        }
    }

    /// Sends every guest away, for good.
    pub fn close(&mut self) {
        self.is_closed = true;
        while let Some(line) = self.lines.iter().find(|line| line.id != HOME) {
            self.dismiss(line.id, Farewell::Closed);
        }
    }
}
