//! A run of games: who plays next, the points for places, and carrying it on at another table.

use super::{HOME, Host, Place};
use crate::net::live::{Presence, Roster, Succession, public_key};
use crate::record::Series;
use crate::rules::{Ms, Seat, Seats};

impl Host {
    pub(super) fn match_going_on(&self) -> Option<Series> {
        let has_left = |place: &Place| place.absence == Some(Presence::Left);
        let series = self.game.as_ref()?.match_so_far()?;
        (!series.is_over() && !self.places.iter().any(has_left)).then_some(series)
    }

    /// A match goes on with the same seats. Otherwise those who have waited longest play, in the host's order, and of
    /// those who have played as long the last game's winners stay. Once the evening has begun, people come before bots.
    pub(super) fn next_players(&self) -> Seats {
        if self.match_going_on().is_some() {
            return Seats::all(self.seated());
        }
        let is_here = |&seat: &Seat| self.presence(&self.places[seat]) == Presence::Here;
        let mut seats = Vec::from_iter((0..self.places.len()).filter(is_here));
        let winners = self.game.as_ref().map_or(Seats::NONE, |game| game.winners());
        tiny_sort::stable::sort_by_key(&mut seats, |&seat| {
            let Place { bot, run, .. } = self.places[seat];
            (bot.is_some() && run != 0, run, !winners.contains(seat))
        });
        seats.into_iter().take(self.lobby.setup.kind().max_seats()).collect()
    }

    /// A game gives each player a point, and one for each rival that they have not finished behind.
    pub(super) fn count_result(&mut self) {
        let Some(game) = self.game.as_ref().filter(|game| game.is_over()) else { return };
        if self.lobby.counted.replace(game.about().id) == Some(game.about().id) {
            return;
        }
        self.lobby.games = self.lobby.games.saturating_add(1);
        let standings = game.standings();
        for standing in &standings {
            let place = &mut self.places[standing.seat];
            place.wins = place.wins.saturating_add(game.winners().contains(standing.seat).into());
            place.points =
                place.points.saturating_add((standings.len() + 1 - standing.place) as u16);
        }
    }

    /// Shows everybody the podium.
    pub fn end_evening(&mut self) {
        self.clear_table();
        self.lobby.is_ended = true;
    }

    pub fn begin_evening(&mut self) {
        (self.lobby.games, self.lobby.is_ended) = (0, false);
        for place in self.places.iter_mut().chain(&mut self.lobby.away) {
            (place.wins, place.points) = (0, 0);
        }
    }

    /// Gives the host's own player a secret, unless they have one.
    pub fn ensure_own_key(&mut self, fresh: u64) {
        if let Some(seat) = self.seat_of(HOME).filter(|_| self.lobby.own_key == 0) {
            (self.lobby.own_key, self.places[seat].public_key) = (fresh, Some(public_key(fresh)));
        }
    }

    /// A table that carries on another's evening. Everybody else has dropped, until they follow.
    pub fn inherit(table: u32, roster: &Roster, own_key: u64, now: Ms) -> Host {
        let mut host = Host::new(table, "", roster.setup, now);
        host.places = Vec::from_iter(roster.members.iter().map(|member| Place {
            bot: member.bot,
            public_key: member.key,
            wins: member.wins,
            points: member.points,
            face: member.face,
            is_online: member.bot.is_none(),
            ..Place::new(&member.name, 0)
        }));
        (host.places[roster.you].line, host.places[roster.you].is_online) = (Some(HOME), false);
        let generation = roster.succession.generation.saturating_add(1);
        host.lobby.succession = Succession { generation, precedence: roster.precedence() };
        (host.lobby.games, host.lobby.own_key) = (roster.games, own_key);
        host
    }

    /// Whether a member of the earlier table has yet to follow.
    pub fn awaits_followers(&self) -> bool {
        self.places
            .iter()
            .any(|place| place.key == 0 && place.public_key.is_some() && place.line.is_none())
    }
}
