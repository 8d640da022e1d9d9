//! Everything that the host tells its guests of the room and the game.

use super::line::Told;
use super::{HOME, Host};
use crate::net::live::message::ToGuest;
use crate::net::live::{Member, Room};
use crate::rules::Seat;

impl Host {
    /// Sends each line what it has not heard yet, and with `has_moved` its view in any case.
    pub(super) fn broadcast(&mut self, has_moved: bool) {
        for index in 0..self.lines.len() {
            let (id, mut messages) = (self.lines[index].id, Vec::new());
            let Some(seat) = self.seat_of(id) else { continue };
            if self.lines[index].ping_is_due(self.now) {
                let patience = self.lines[index].patience() as u16;
                messages.push(ToGuest::Ping { sent: self.now, patience });
            }
            self.tell_room(index, seat, &mut messages);
            self.tell_game(index, seat, has_moved, &mut messages);
            for message in messages.iter() {
                self.send(id, message);
            }
        }
    }

    fn tell_room(&mut self, index: usize, you: Seat, messages: &mut Vec<ToGuest>) {
        let members = self.places.iter().map(|place| Member {
            name: place.name.clone(),
            bot: place.bot,
            wins: place.wins,
            presence: self.presence(place),
        });
        let room = Room {
            setup: self.lobby.setup,
            match_length: self.lobby.games_in_a_match(),
            is_locked: self.lobby.is_locked,
            members: members.collect(),
            host: self.seat_of(HOME).unwrap_or(0),
            you,
            game: self.game.as_ref().map(|game| game.about().id),
            seated: self.seated(),
            series: self.game.as_ref().and_then(|game| game.about().series.clone()),
        };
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
