//! Everything that the host tells its guests of the room and the game.

use super::line::Told;
use super::referee::Ruling;
use super::{HOME, Host};
use crate::live::message::{Member, Room, ToGuest, Update};
use crate::rules::Seat;

impl Host {
    pub(super) fn announce(&mut self, Ruling { mover, refusal }: Ruling) {
        let line = self.lines.iter_mut().find(|line| Some(line.id) == mover.map(|m| m.line));
        if let Some((line, mover)) = line.zip(mover) {
            line.judged = mover.number;
        }
        match (refusal, mover) {
            (None, _) => self.tell_everyone(true),
            (Some(reason), Some(mover)) => self.refuse(mover.line, Some(mover.number), reason),
            (Some(_), None) => {}
        }
    }

    /// Sends each line what it has not heard yet, and with `has_moved` its view in any case.
    pub(super) fn tell_everyone(&mut self, has_moved: bool) {
        for index in 0..self.lines.len() {
            let (id, mut messages) = (self.lines[index].id, Vec::new());
            if self.lines[index].ping_is_due(self.now) {
                messages.push(ToGuest::Ping { sent: self.now });
            }
            if let Some(seat) = self.seat_of(id) {
                self.tell_room(index, seat, &mut messages);
                self.tell_game(index, seat, has_moved, &mut messages);
            }
            messages.iter().for_each(|message| self.send(id, message));
        }
    }

    fn tell_room(&mut self, index: usize, you: Seat, messages: &mut Vec<ToGuest>) {
        let members = self
            .places
            .iter()
            .map(|place| Member { player: place.player.clone(), presence: self.presence(place) });
        let room = Room {
            setup: self.setup,
            members: members.collect(),
            host: self.seat_of(HOME).unwrap_or(0),
            you,
            game: self.game.as_ref().map(|game| game.about().id),
            seated: self.seated(),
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
        let is_seated = seat < self.seated();
        let Some(game) = self.game.as_ref().filter(|_| is_seated) else { return };
        let line = &mut self.lines[index];
        if has_moved || line.told.events.is_none() {
            to.push(ToGuest::Update(Update {
                sight: game.sight(seat, line.told.events),
                clock: game.clock(self.now),
                judged: line.judged,
                is_recap: line.told.events.is_none(),
            }));
            line.told.events = Some(game.event_count());
        }
        if let Some(deal) = game.about().deal.filter(|_| game.is_over() && !line.told.finish) {
            to.push(ToGuest::Finish { deal, moves: game.moves() });
            line.told.finish = true;
        }
    }
}
