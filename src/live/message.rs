//! What the host and a guest say to each other.

use super::Ms;
use super::wire::{Read, Reader, Wire, Writer, wire_enum, wire_struct};
use crate::cards::CardSet;
use crate::players::Player;
use crate::record::{About, AnyRecord, Mode, Record};
use crate::rules::{Game, GameKind, Seat, smokestack, stacked};

/// The first byte of every message. Any change to what follows it takes a new number.
pub const VERSION: u8 = 1;
pub const MAX_TO_HOST_BYTES: usize = 256;
/// Holds the longest game's moves, and is what every browser's data channel carries in one piece.
pub const MAX_TO_GUEST_BYTES: usize = 1 << 18;
/// People and bots, seated or not.
pub const MAX_MEMBERS: usize = smokestack::MAX_SEATS;

/// Why a message is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    #[error("A message could not be read, and was ignored.")]
    Malformed,
    #[error("A message was too large, and was ignored.")]
    TooLarge,
    #[error("Messages came too quickly, so some were ignored.")]
    TooFrequent,
    #[error(
        "The other device runs a different version of Stackhouse. Update both, then invite again."
    )]
    OtherVersion,
    #[error("You can move only for your own seat.")]
    OtherSeat,
    #[error("That move is not for the game on the table.")]
    OtherGame,
    #[error("You have not joined this table.")]
    Stranger,
    #[error("This invitation has already admitted a guest.")]
    Admitted,
    #[error("The table is full.")]
    Full,
    #[error("The game is paused.")]
    Paused,
    #[error("Too late: your hand had already changed.")]
    HandChanged,
    #[error("This game has reached the limit of 20,000 moves. The host can start another.")]
    TooLong,
}

/// A game and its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Stacked(stacked::Options),
    Smokestack(smokestack::Options),
}

impl Setup {
    pub fn kind(self) -> GameKind {
        match self {
            Setup::Stacked(_) => GameKind::Stacked,
            Setup::Smokestack(_) => GameKind::Smokestack,
        }
    }

    /// The start of deal `number`, for as many players as the game seats.
    pub fn deal(self, id: u64, number: u64, players: Vec<Player>) -> AnyRecord {
        let seats = players.len();
        let about = About { id, players, mode: Mode::Live, deal: Some(number), ..About::default() };
        match self {
            Setup::Stacked(pace) => {
                AnyRecord::Stacked(Box::new(Record::new(Game::deal(pace, seats, number), about)))
            }
            Setup::Smokestack(options) => {
                let start = Game::deal(options, seats, number);
                AnyRecord::Smokestack(Box::new(Record::new(start, about)))
            }
        }
    }
}

/// A person's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Stacked(stacked::Move),
    /// `at` is the game's clock on the player's screen, and `hand` what that screen showed them holding.
    Smokestack {
        action: smokestack::Action,
        at: Ms,
        hand: CardSet,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToHost {
    /// `key` is the guest's secret, which wins its seat back after a drop.
    Hello {
        name: String,
        key: u64,
    },
    Pong {
        sent: Ms,
    },
    /// A guest numbers its moves upward, so that it can tell which have been judged.
    Move {
        game: u64,
        number: u64,
        seat: Seat,
        play: Play,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    Dropped,
    /// Dropped, with a bot in the seat until they are back.
    StoodIn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub player: Player,
    pub presence: Presence,
}

/// Who is at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// Of the game on the table, or else of the next.
    pub setup: Setup,
    /// In seat order.
    pub members: Vec<Member>,
    pub host: Seat,
    pub you: Seat,
    /// The id of the game on the table, which the first `seated` members play.
    pub game: Option<u64>,
    pub seated: usize,
}

impl Room {
    pub fn is_sound(&self) -> bool {
        let members = self.members.len();
        members <= MAX_MEMBERS && self.host.max(self.you) < members && self.seated <= members
    }

    /// Whether the view that a guest had in this room still holds in the next.
    pub fn has_same_game(&self, next: &Room) -> bool {
        (self.game, self.you, self.seated, self.setup)
            == (next.game, next.you, next.seated, next.setup)
    }

    /// Those who are in the game on the table.
    pub fn players(&self) -> Vec<Player> {
        self.members[..self.seated].iter().map(|member| member.player.clone()).collect()
    }
}

/// One seat's view, and what has happened since the last one.
#[derive(Clone, Debug, PartialEq)]
pub struct Sight<G: Game> {
    pub view: G::View,
    pub events: Vec<G::Event>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnySight {
    Stacked(Box<Sight<stacked::State>>),
    Smokestack(Box<Sight<smokestack::State>>),
}

/// The game's clock at the moment of sending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    pub at: Ms,
    /// How long until it runs; `None` while it waits for a dropped player.
    pub runs_in: Option<Ms>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    pub sight: AnySight,
    pub clock: Clock,
    /// The number of the receiver's last move that has been judged.
    pub judged: u64,
    /// Whether the events are the past, told to someone who has just sat down.
    pub is_recap: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moves {
    Stacked(Vec<stacked::Move>),
    Smokestack(Vec<smokestack::Move>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ToGuest {
    Ping {
        sent: Ms,
    },
    Room(Room),
    Update(Update),
    /// With the number of the move, if it is a move that is refused.
    Refused {
        number: Option<u64>,
        reason: String,
    },
    /// All that a guest needs to deal the finished game again and play it through.
    Finish {
        deal: u64,
        moves: Moves,
    },
    /// The host has let this guest go.
    Farewell {
        reason: String,
    },
}

wire_enum!(Setup { 0 Stacked(pace), 1 Smokestack(options) });
wire_enum!(Play { 0 Stacked(mv), 1 Smokestack { action, at, hand } });
wire_enum!(ToHost { 0 Hello { name, key }, 1 Pong { sent }, 2 Move { game, number, seat, play } });
wire_enum!(Presence { 0 Here, 1 Dropped, 2 StoodIn });
wire_struct!(Member { player, presence });
wire_struct!(Room { setup, members, host, you, game, seated });
wire_enum!(AnySight { 0 Stacked(sight), 1 Smokestack(sight) });
wire_struct!(Clock { at, runs_in });
wire_struct!(Update { sight, clock, judged, is_recap });
wire_enum!(Moves { 0 Stacked(moves), 1 Smokestack(moves) });
wire_enum!(ToGuest {
    0 Ping { sent },
    1 Room(room),
    2 Update(update),
    3 Refused { number, reason },
    4 Finish { deal, moves },
    5 Farewell { reason },
});

pub fn write(message: &impl Wire) -> Vec<u8> {
    let mut out = Writer::default();
    out.bits(VERSION.into(), 8);
    message.put(&mut out);
    out.finish()
}

fn read<M: Wire>(bytes: &[u8], limit: usize) -> Result<M, Breach> {
    match bytes {
        _ if bytes.len() > limit => Err(Breach::TooLarge),
        [] => Err(Breach::Malformed),
        [VERSION, body @ ..] => {
            let mut from = Reader::new(body);
            let message = M::take(&mut from).map_err(|_| Breach::Malformed)?;
            from.finish().map(|()| message).map_err(|_| Breach::Malformed)
        }
        _ => Err(Breach::OtherVersion),
    }
}

impl ToHost {
    pub fn read(bytes: &[u8]) -> Result<ToHost, Breach> {
        read(bytes, MAX_TO_HOST_BYTES)
    }
}

impl ToGuest {
    pub fn read(bytes: &[u8]) -> Result<ToGuest, Breach> {
        read(bytes, MAX_TO_GUEST_BYTES)
    }
}
