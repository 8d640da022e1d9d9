//! Everything that the host tells its guests of the room and the game.

use super::line::Told;
use super::{HOME, Host};
use crate::net::live::message::ToGuest;
use crate::net::live::{Member, Room};
use crate::rules::Seat;

impl Host {
    /// Sends each line what it has not heard yet.
    pub(super) fn broadcast(&mut self) {
        let (has_moved, room) = (std::mem::take(&mut self.has_news), self.room());
        for index in 0..self.lines.len() {
            let (id, mut messages) = (self.lines[index].id, Vec::new());
            if self.is_told(&self.lines[index]) && self.lines[index].ping_is_due(self.now) {
                let patience = self.lines[index].patience() as u16;
                messages.push(ToGuest::Ping { sent: self.now, patience });
            }
            if let Some(you) = self.seat_of(id) {
                self.tell_room(index, Room { you, ..room.clone() }, &mut messages);
                self.tell_game(index, you, has_moved, &mut messages);
            } else if self.lines[index].is_looking
                && self.lines[index].room.replace(room.clone()).as_ref() != Some(&room)
            {
                messages.push(ToGuest::Preview(room.clone()));
            }
            for message in messages.iter() {
                self.send(id, message);
            }
        }
        if let Some(game) = &mut self.game {
            game.forget_misses();
        }
    }

    /// As the host's own player sees it.
    pub fn room(&self) -> Room {
        let members = self.places.iter().enumerate().map(|(seat, place)| Member {
            name: place.name.clone(),
            bot: place.bot,
            wins: place.wins,
            points: place.points,
            face: place.face,
            has_hints: place.has_hints,
            is_reading: self.is_reading(seat),
            key: place.public_key,
            presence: self.presence(place),
        });
        let host = self.seat_of(HOME).unwrap_or(0);
        Room {
            setup: self.lobby.setup,
            match_length: self.lobby.games_in_a_match(),
            is_locked: self.lobby.is_locked,
            members: members.collect(),
            host,
            you: host,
            game: self.game.as_ref().map(|game| game.about().id),
            seated: self.seated(),
            series: self.game.as_ref().and_then(|game| game.about().series.clone()),
            next: self.next_players(),
            games: self.lobby.games,
            is_ended: self.lobby.is_ended,
            succession: self.lobby.succession,
        }
    }

    fn tell_room(&mut self, index: usize, room: Room, messages: &mut Vec<ToGuest>) {
        let line = &mut self.lines[index];
        if line.room.as_ref() != Some(&room) {
            if !line.room.as_ref().is_some_and(|old| old.has_same_game(&room)) {
                line.told = Told::default();
            }
            line.room = Some(room.clone());
            messages.push(ToGuest::Room(room));
        }
    }

    /// The only place from which cards leave the host.
    fn tell_game(&mut self, index: usize, seat: Seat, has_moved: bool, to: &mut Vec<ToGuest>) {
        let (seat, line) = ((seat < self.seated()).then_some(seat), &mut self.lines[index]);
        // Somebody who has dropped gets all that they missed in one update, once they are heard again.
        let Some(game) = self.game.as_mut().filter(|_| !line.is_silent(self.now)) else {
            return line.told.is_behind = true;
        };
        let has_moved = std::mem::take(&mut line.told.is_behind) || has_moved;
        if let Some(update) = game.update(seat, line.told.events, has_moved) {
            to.push(ToGuest::Update { update, is_first: line.told.events.is_none() });
            line.told.events = Some(game.event_count());
        }
        if let Some(deal) = game.about().deal.filter(|_| game.is_over() && !line.told.finish) {
            to.push(ToGuest::Finish { deal, moves: game.moves() });
            line.told.finish = true;
        }
    }
}
