//! What a table has to say to the page.

use crate::net::live::{Breach, Farewell, Unreadable};
use crate::net::relay::Outage;
use crate::players::Reaction;
use crate::record::AnyRecord;
use crate::store::Error;

/// Something that has just happened.
#[derive(Clone, Debug, PartialEq)]
pub enum LiveNews {
    /// A game in which this device has a seat.
    Begun,
    /// The host has taken an unfinished game off the table.
    Abandoned,
    /// The member of this name has come, or come back.
    Arrived(String),
    Reacted(String, Reaction),
    Refused(Breach),
    Finished(AnyRecord),
    Saved(Result<(), Error>),
    Unreadable(Unreadable),
}

/// Why nothing gets through just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Silence {
    NoRelay(Outage),
    Host,
    /// For so long that it may not be coming back.
    HostMayHaveGone,
}

/// Why a guest is no longer at the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Farewell(Farewell),
    Refused(Breach),
    /// The direct connection has closed, before the guest was admitted or after.
    Closed {
        was_admitted: bool,
    },
}
