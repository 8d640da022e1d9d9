//! Who is at the table, and what they play: the host's decisions, and the admission of guests.

use serde::{Deserialize, Serialize};

use super::{HOME, Host, LineId, Place, game};
use crate::net::live::message::{Breach, Farewell};
use crate::net::live::{MAX_MEMBERS, Presence, Succession, TableKeys, public_key};
use crate::players::{Level, MAX_NAME_CHARS, Player, as_typed, is_same_name, tidy_name};
use crate::record::{About, Mode, Record, Series};
use crate::rules::{Game, Impossible, Ms, Seat, Setup, with_game};

/// A game waits this long for somebody who is new to it.
const READING: Ms = 15_000;
const MAX_AWAY: usize = 24;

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
    /// Those who have left or made room, the latest last. They get their name and points back if they return.
    #[serde(default)]
    pub(super) away: Vec<Place>,
    /// How many games the evening has had.
    #[serde(default)]
    pub(super) games: u16,
    #[serde(default)]
    pub(super) is_ended: bool,
    #[serde(default)]
    pub succession: Succession,
    /// The host's own secret, with which it can follow the evening to another table.
    #[serde(default)]
    pub own_key: u64,
}

impl Lobby {
    pub(super) fn new(setup: Setup) -> Lobby {
        let (keys, removed, counted, away, games, is_ended, succession, own_key) =
            Default::default();
        Lobby {
            setup,
            match_length: 1,
            is_locked: false,
            keys,
            removed,
            counted,
            away,
            games,
            is_ended,
            succession,
            own_key,
        }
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
        let public_key = Some(public_key(key));
        let known =
            |place: &Place| place.key == key || (place.key == 0 && place.public_key == public_key);
        // In the same room two tabs of one browser share a key, so the name tells them apart.
        let named = self.places.iter().position(|place| known(place) && place.asked_name == name);
        let absent = |place: &Place| known(place) && self.presence(place) != Presence::Here;
        let seat = named.or_else(|| self.places.iter().position(absent));
        let away = self.lobby.away.iter().rposition(known);
        let seat = match seat.filter(|&seat| self.places[seat].line != Some(HOME)) {
            Some(seat) => seat,
            None => {
                if let Some(farewell) = self.refusal(key, away.is_some()) {
                    self.dismiss(id, farewell);
                    return Ok(());
                }
                let old = away.map(|at| self.lobby.away.remove(at)).unwrap_or_default();
                self.make_room();
                self.places.push(Place { name: self.unused_name(&name), asked_name: name, ..old });
                self.places.len() - 1
            }
        };
        self.hand_over(seat, Some(id));
        let Some(line) = self.lines.iter_mut().find(|line| line.id == id) else { return Ok(()) };
        (line.is_looking, line.room) = (false, None);
        let place = &mut self.places[seat];
        (place.key, place.public_key, place.is_online) = (key, public_key, line.is_online);
        Ok(())
    }

    /// Why somebody who has no place cannot have one. A lock does not keep out those who had one.
    fn refusal(&self, key: u64, was_here: bool) -> Option<Farewell> {
        if self.lobby.removed.contains(&key) {
            Some(Farewell::Removed)
        } else if self.lobby.is_locked && !was_here {
            Some(Farewell::Locked)
        } else {
            (self.places.len() == MAX_MEMBERS && self.idle_place().is_none())
                .then_some(Farewell::Full)
        }
    }

    /// Tells the line of the room from now on, unless its guest could not join.
    pub(super) fn let_look(&mut self, id: LineId, key: u64) {
        let is_theirs = |place: &Place| place.key == key;
        let refusal = self.refusal(key, self.lobby.away.iter().any(is_theirs));
        match refusal.filter(|_| key == 0 || !self.places.iter().any(is_theirs)) {
            Some(farewell) => self.dismiss(id, farewell),
            None => {
                for line in self.lines.iter_mut().filter(|line| line.id == id) {
                    line.is_looking = true;
                }
            }
        }
    }

    /// That of a member who has dropped, and is in no game.
    fn idle_place(&self) -> Option<Seat> {
        (self.seated()..self.places.len())
            .rfind(|&seat| self.presence(&self.places[seat]) == Presence::Dropped)
    }

    fn make_room(&mut self) {
        if let Some(seat) = self.idle_place().filter(|_| self.places.len() == MAX_MEMBERS) {
            let line = self.places[seat].line;
            self.lines.retain(|it| Some(it.id) != line);
            self.put_away(seat);
        }
    }

    /// Takes a member who is in no game off the list.
    pub(super) fn put_away(&mut self, seat: Seat) {
        let place = Place { line: None, absence: None, ..self.places.remove(seat) };
        self.lobby.away.extend(place.public_key.map(|_| place));
        self.lobby.away.drain(..self.lobby.away.len().saturating_sub(MAX_AWAY));
    }

    fn put_away_those_who_left(&mut self) {
        while let Some(seat) = self.places.iter().position(|it| it.absence == Some(Presence::Left))
        {
            self.put_away(seat);
        }
    }

    pub fn set_hints(&mut self, seat: Seat, has_hints: bool) {
        if let Some(place) = self.places.get_mut(seat).filter(|place| place.bot.is_none()) {
            place.has_hints = has_hints;
        }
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
        (self.places[seat].key, self.places[seat].public_key) = (0, None);
        self.vacate(seat);
    }

    /// The member has gone on purpose. A seat in the game on the table stays until that is cleared.
    pub(super) fn vacate(&mut self, seat: Seat) {
        let line = self.places[seat].line.take();
        self.lines.retain(|it| Some(it.id) != line);
        if seat < self.seated() {
            self.places[seat].absence = Some(Presence::Left);
        } else {
            self.put_away(seat);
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
            let Place { line, key, public_key, asked_name, wins, points, is_online, .. } =
                self.places.remove(waiting);
            let place = &mut self.places[seat];
            if place.asked_name != asked_name {
                (place.wins, place.points) = (wins, points);
            }
            (place.key, place.public_key, place.is_online) = (key, public_key, is_online);
            place.asked_name.clone_from(&asked_name);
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
    /// It seats the [next players](Host::next_players).
    pub fn deal(&mut self, id: u64, number: u64) -> Result<(), Impossible> {
        if self.is_playing() {
            return Ok(());
        }
        let (setup, next) = (self.lobby.setup, self.next_players());
        setup.check(next.len())?;
        let (games, seats) = (self.lobby.games_in_a_match(), next.len());
        let series = self.match_going_on().or((games > 1).then(|| Series::new(games, seats)));
        if self.lobby.is_ended {
            self.begin_evening();
        }
        for (seat, place) in self.places.iter_mut().enumerate() {
            place.run = if next.contains(seat) {
                place.run.max(0).saturating_add(1)
            } else {
                place.run.min(0).saturating_sub(1)
            };
        }
        tiny_sort::stable::sort_by_key(&mut self.places, |place| place.run < 0);
        self.put_away_those_who_left();
        for place in self.places[seats..].iter_mut() {
            place.absence = None;
        }
        let player = |place: &Place| Player {
            bot: place.bot,
            face: place.face,
            ..Player::person(&place.name)
        };
        let (players, deal) = (self.places[..seats].iter().map(player).collect(), Some(number));
        let about = About { id, players, mode: Mode::Live, deal, series, ..About::default() };
        let record = with_game!(setup.kind(), G => {
            Record::new(G::deal(setup.options_of::<G>(), seats, number), about).into()
        });
        (self.game, self.reading_until) = (Some(game::host(record, self.now)), self.now + READING);
        Ok(())
    }

    /// Takes the game off the table, finished or not. Everyone stays connected.
    pub fn clear_table(&mut self) {
        self.game = None;
        self.put_away_those_who_left();
        for place in &mut self.places {
            place.absence = None;
        }
    }

    /// Sends every guest away, for good.
    pub fn close(&mut self, farewell: Farewell) {
        self.is_closed = true;
        while let Some(line) = self.lines.iter().find(|line| line.id != HOME) {
            self.dismiss(line.id, farewell);
        }
    }
}
