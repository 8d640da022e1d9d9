//! A host's unfinished game as text, so that it survives a reload.

use serde::{Deserialize, Serialize};

use super::{HOME, Host, Place, game};
use crate::players::Player;
use crate::record::{AnyRecord, either};
use crate::rules::{Game, Seat, Setup};
use crate::session::Ms;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Save {
    format: u64,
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

fn setup_of<G: Game>(game: &G) -> Setup {
    Setup::of::<G>(game.options())
}

impl Host {
    /// Differs whenever [`save`](Host::save) would, and costs nothing.
    pub fn progress(&self) -> Option<(u64, usize, u64)> {
        let game = self.game.as_ref().filter(|game| !game.is_over())?;
        let keys = self.places.iter().take(self.seated()).fold(0, |all, place| all ^ place.key);
        Some((game.about().id, game.move_count(), keys))
    }

    /// `None` unless a game is going on.
    pub fn save(&self) -> Option<String> {
        let record = self.game.as_ref().filter(|game| !game.is_over())?.record();
        let keys = self.places[..self.seated()].iter().map(|place| place.key).collect();
        serde_json::to_string(&Save {
            format: FORMAT,
            table: self.table,
            host: self.seat_of(HOME)?,
            keys,
            record,
        })
        .ok()
    }

    /// The saved game, with every guest dropped until a new invitation brings them back.
    /// `name` is the host's, if they sit the game out.
    pub fn resume(text: &str, name: &str, now: Ms) -> Result<Host, Unreadable> {
        if serde_json::from_str(text).is_ok_and(|Versioned { format }| format > FORMAT) {
            return Err(Unreadable::Newer);
        }
        let Save { table, host: home, keys, record, .. } =
            serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
        let (about, setup) = (record.about(), either!(&record, record => setup_of(record.start())));
        if setup != setup.with_turns(false)
            || about.deal.is_none()
            || keys.len() != about.players.len()
        {
            return Err(Unreadable::Damaged);
        }
        let place = |(seat, (player, &key)): (Seat, (&Player, &u64))| Place {
            // Only a guest has a key, so a bot in a seat with one is standing in.
            player: Player { bot: player.bot.filter(|_| key == 0), ..player.clone() },
            key,
            line: (seat == home).then_some(HOME),
            stood_in: false,
        };
        let mut places: Vec<_> = about.players.iter().zip(&keys).enumerate().map(place).collect();
        let mut host = Host::new(table, name, setup, now);
        if home >= places.len() {
            places.append(&mut host.places);
        }
        Ok(Host { places, game: Some(game::host(record, now)), ..host })
    }
}
