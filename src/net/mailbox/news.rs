//! What mailboxes have to say to the page.

use crate::net::relay::Outage;
use crate::record::About;
use crate::rules::Seat;
use crate::store::Error;

/// Where a turn is, that has left this device's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The people that it is for use no relay, or this device does not.
    ByHand,
    Sending,
    NoRelay(Outage),
    /// No relay that is up has handed it back.
    NotStored,
    Stored,
    /// The device of whoever is next has said that it has it. A result is for everybody.
    Delivered,
}

impl Delivery {
    /// Whether the game would stand still unless the person at `awaited` is sent its link.
    pub fn needs_link(self, about: &About, awaited: Seat) -> bool {
        match self {
            Delivery::ByHand | Delivery::NoRelay(_) | Delivery::NotStored => true,
            Delivery::Sending | Delivery::Stored => {
                about.players[awaited].seen.is_none() && !about.mail.is_sequel
            }
            Delivery::Delivered => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PostNews {
    /// A game has changed, and this is how saving it went.
    Saved(Result<(), Error>),
    /// Two people offered a rematch at once, and the other's stands.
    Replaced { old: u64, new: u64 },
}

#[derive(Default)]
pub(super) struct Notes {
    pub told: Vec<PostNews>,
    /// Whether there is a new game to follow.
    pub has_dealt: bool,
}
