//! What a member keeps of a table, so that its evening can outlive the host.

use serde::{Deserialize, Serialize};

use super::{MAX_MEMBERS, Presence, Room, Succession};
use crate::players::{FACES, Level, tidy_name};
use crate::record::{PublicKey, Secret};
use crate::rules::{Seat, Setup};

/// The keys that stand for a member's secret.
pub fn member_keys(key: u64) -> Secret {
    Secret(key.into())
}

pub fn public_key(key: u64) -> PublicKey {
    member_keys(key).public_key()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fellow {
    pub name: String,
    pub bot: Option<Level>,
    pub face: Option<u8>,
    pub key: Option<PublicKey>,
    pub wins: u16,
    pub points: u16,
}

/// It is stored, so no field may be renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub setup: Setup,
    pub members: Vec<Fellow>,
    pub you: Seat,
    pub games: u16,
    pub succession: Succession,
}

impl Roster {
    pub fn of(room: &Room) -> Roster {
        let stays =
            |&seat: &Seat| room.members[seat].presence != Presence::Left || seat == room.you;
        let seats = Vec::from_iter((0..room.members.len()).filter(stays));
        let fellow = |&seat: &Seat| {
            let it = &room.members[seat];
            Fellow {
                name: it.name.clone(),
                bot: it.bot,
                face: it.face,
                key: it.key,
                wins: it.wins,
                points: it.points,
            }
        };
        let (members, you) =
            (seats.iter().map(fellow).collect(), seats.partition_point(|&seat| seat < room.you));
        Roster { setup: room.setup, members, you, games: room.games, succession: room.succession }
    }

    pub fn is_sound(&self) -> bool {
        let is_tidy =
            |it: &Fellow| tidy_name(&it.name) == it.name && it.face.is_none_or(|face| face < FACES);
        self.you < self.members.len()
            && self.members.len() <= MAX_MEMBERS
            && self.members.iter().all(is_tidy)
    }

    /// The order of succession is that of the seats.
    pub fn precedence(&self) -> u8 {
        (MAX_MEMBERS - self.you) as u8
    }
}
