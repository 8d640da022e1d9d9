//! Players' names. One who gave none is stored under a fixed word, which each device shows in its own language.

use super::{Phrase, phrase};
use crate::players::{Unnamed, as_typed};

pub fn player(stored_name: &str) -> Phrase {
    match Unnamed::read(stored_name) {
        Some(Unnamed::You) => Phrase::you(),
        Some(Unnamed::Host) => phrase!("live-host-name"),
        Some(Unnamed::Friend) => phrase!("share-a-friend"),
        Some(Unnamed::Seat(seat)) => phrase!("options-unnamed", number = seat + 1),
        None => Phrase::Name(as_typed(stored_name).into()),
    }
}

pub fn player_name(stored_name: &str) -> String {
    player(stored_name).to_string()
}
