//! A table as text, so that it survives a reload of its host.

use serde::{Deserialize, Serialize};

use super::{HOME, Host, Lobby, Place, game};
use crate::net::live::{MAX_MEMBERS, Presence};
use crate::players::{FACES, Player, tidy_name};
use crate::record::AnyRecord;
use crate::rules::Seat;
use crate::session::Ms;

const FORMAT: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Save {
    format: u64,
    table: u32,
    host: Seat,
    lobby: Lobby,
    places: Vec<Place>,
    record: Option<AnyRecord>,
}

/// Only an unfinished game and its seats.
#[derive(Deserialize)]
struct Format1 {
    table: u32,
    host: Seat,
    /// By seat, each guest's secret, and 0 for the others.
    keys: Vec<u64>,
    record: AnyRecord,
}

#[derive(Deserialize)]
struct Versioned {
    format: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// Differs whenever the save would, and costs little.
#[derive(PartialEq)]
pub struct Revision(Lobby, Vec<Place>, Option<(u64, usize)>);

impl Host {
    /// `None` if a reload would lose nothing that could come back by itself or be played on.
    pub fn revision(&self) -> Option<Revision> {
        let game = self.game.as_ref().map(|game| (game.about().id, game.move_count()));
        (!self.is_closed && (self.lobby.keys.is_some() || self.is_playing()))
            .then(|| Revision(self.lobby.clone(), self.places.clone(), game))
    }

    pub fn save(&self) -> Option<String> {
        let Revision(lobby, places, _) = self.revision()?;
        let (host, record) = (self.seat_of(HOME)?, self.game.as_ref().map(|game| game.record()));
        let save = Save { format: FORMAT, table: self.table, host, lobby, places, record };
        serde_json::to_string(&save).ok()
    }

    /// The saved table, with every guest dropped until they call again. `name` is the host's, if the save lacks it.
    pub fn resume(text: &str, name: &str, now: Ms) -> Result<Host, Unreadable> {
        let save = match serde_json::from_str(text) {
            Ok(Versioned { format: 1 }) => {
                serde_json::from_str(text).ok().and_then(|old| Save::upgrade(old, name))
            }
            Ok(Versioned { format: FORMAT }) => serde_json::from_str(text).ok(),
            Ok(Versioned { format }) if format > FORMAT => return Err(Unreadable::Newer),
            _ => None,
        };
        let Save { table, host: home, lobby, mut places, record, .. } =
            save.filter(Save::is_sound).ok_or(Unreadable::Damaged)?;
        places[home].line = Some(HOME);
        let game = record.map(|record| game::host(record, now));
        Ok(Host { places, game, lobby: lobby.clone(), ..Host::new(table, name, lobby.setup, now) })
    }
}

impl Save {
    fn upgrade(Format1 { table, host, keys, record }: Format1, name: &str) -> Option<Save> {
        let players = &record.about().players;
        // Only a guest has a key, so a bot in a seat with one is standing in.
        let place = |(player, &key): (&Player, &u64)| Place {
            bot: player.bot.filter(|_| key == 0),
            ..Place::new(&player.name, key)
        };
        let mut places: Vec<_> = players.iter().zip(&keys).map(place).collect();
        let (host, is_whole) = (host.min(places.len()), keys.len() == players.len());
        places.extend((host == places.len()).then(|| Place::new(&tidy_name(name), 0)));
        let lobby = Lobby::new(record.setup());
        is_whole.then_some(Save {
            format: FORMAT,
            table,
            host,
            lobby,
            places,
            record: Some(record),
        })
    }

    fn is_sound(&self) -> bool {
        let (places, setup) = (&self.places, self.lobby.setup);
        let is_tidy =
            |it: &Place| tidy_name(&it.name) == it.name && it.face.is_none_or(|face| face < FACES);
        let fits = |record: &AnyRecord| {
            let about = record.about();
            record.setup() == setup && about.deal.is_some() && about.players.len() <= places.len()
        };
        places.len() <= MAX_MEMBERS
            && places.get(self.host).is_some_and(|home| home.absence != Some(Presence::Left))
            && places.iter().chain(&self.lobby.away).all(is_tidy)
            && setup == setup.with_turns(false)
            && self.record.as_ref().is_none_or(fits)
    }
}
