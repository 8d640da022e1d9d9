//! A host's unfinished game as text, so that it survives a reload.

use serde_json::Value;

use super::referee::Referee;
use super::{HOME, Host, Place};
use crate::live::Ms;
use crate::live::message::Setup;
use crate::players::Player;
use crate::record::{self, Fields};
use crate::table::smokestack::Speed;

type Error = Box<dyn std::error::Error>;

const FORMAT: u64 = 1;

impl Host {
    /// Differs whenever [`save`](Host::save) would, and costs nothing.
    pub fn progress(&self) -> Option<(u64, usize, u64)> {
        let game = self.game.as_ref().filter(|game| !game.is_over())?;
        let keys = self.places.iter().take(self.seated()).fold(0, |all, place| all ^ place.key);
        Some((game.about().id, game.move_count(), keys))
    }

    /// `None` unless a game is going on.
    pub fn save(&self) -> Option<String> {
        let game = self.game.as_ref().filter(|game| !game.is_over())?;
        let seated = &self.places[..self.seated()];
        let keys: Vec<_> = seated.iter().map(|place| place.key).collect();
        let (table, host, record) = (self.table, self.seat_of(HOME), game.to_json());
        let mut json =
            serde_json::json!({ "format": FORMAT, "table": table, "keys": keys, "record": record });
        host.inspect(|&host| json["host"] = host.into());
        Some(json.to_string())
    }

    /// The saved game, with every guest dropped until a new invitation brings them back.
    pub fn resume(text: &str, speed: Speed, now: Ms) -> Result<Host, Error> {
        let damaged = || Error::from("The saved live game is damaged.");
        let value: Value = serde_json::from_str(text).map_err(|_| damaged())?;
        let fields = Fields::of("saved live game", &value)?;
        if fields.number("format")? != FORMAT {
            return Err(Error::from("The saved live game needs a newer version of Stackhouse."));
        }
        let record = record::read_value(fields.get("record")?)?.whole()?;
        let game = Referee::new(record, speed, now);
        let (keys, home) = (fields.get("keys")?, fields.small("host")?);
        let takes_turns = matches!(game.setup(), Setup::Smokestack(options) if options.turns);
        if takes_turns || game.about().deal.is_none() {
            return Err(damaged());
        }

        let mut host = Host::new(fields.number("table")? as u32, "", game.setup(), now);
        let mut places = Vec::new();
        for (seat, player) in game.about().players.iter().enumerate() {
            let key = keys.get(seat).and_then(Value::as_u64).ok_or_else(damaged)?;
            // Only a guest has a key, so a bot in a seat with one is standing in.
            let player = Player { bot: player.bot.filter(|_| key == 0), ..player.clone() };
            places.push(Place {
                player,
                key,
                line: (seat == home).then_some(HOME),
                stood_in: false,
            });
        }
        if home >= places.len() {
            places.append(&mut host.places);
        }
        Ok(Host { speed, places, game: Some(game), ..host })
    }
}
