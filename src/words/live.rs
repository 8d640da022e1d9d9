//! What is said at a live table, and what goes wrong there.

use super::{display, t};
use crate::net::live::{BadServers, Breach, Farewell, Unreadable};
use crate::net::relay::{BadRelays, Outage, Trouble};
use crate::players::Reaction;
use crate::record::notation::quoted;

display!(Breach, |breach| match breach {
    Breach::Malformed => t!("breach-malformed"),
    Breach::TooLarge => t!("breach-too-large"),
    Breach::TooFrequent => t!("breach-too-frequent"),
    Breach::OtherVersion => t!("breach-other-version"),
    Breach::NotSeated => t!("breach-not-seated"),
    Breach::OtherGame => t!("breach-other-game"),
    Breach::Admitted => t!("breach-admitted"),
    Breach::TooLong => t!("breach-too-long"),
});

display!(Farewell, |farewell| match farewell {
    Farewell::Full => t!("farewell-full"),
    Farewell::Removed => t!("farewell-removed"),
    Farewell::Replaced => t!("farewell-replaced"),
    Farewell::Closed => t!("farewell-closed"),
    Farewell::Locked => t!("farewell-locked"),
});

display!(Unreadable, |cause| match cause {
    Unreadable::Damaged => t!("live-save-damaged"),
    Unreadable::Newer => t!("live-save-newer"),
});

display!(BadServers, |cause| match cause {
    BadServers::Line(line) => t!("servers-bad-line", line = quoted(line)),
    BadServers::MoreThan(most) => t!("servers-too-many", most = *most),
});

display!(BadRelays, |cause| match cause {
    BadRelays::Line(line) => t!("relays-bad-line", line = quoted(line)),
    BadRelays::MoreThan(most) => t!("relays-too-many", most = *most),
});

display!(Outage, |outage| match outage {
    Outage::Offline => t!("relays-offline"),
    Outage::NoneListed => t!("relays-none"),
    Outage::Relays(Trouble::NoAnswer) => t!("relays-no-answer"),
    Outage::Relays(Trouble::Refused) => t!("relays-refused"),
    Outage::Relays(Trouble::SubscriptionRefused) => t!("relays-subscription-refused"),
});

display!(Reaction, |reaction| match reaction {
    Reaction::Hello => t!("reaction-hello"),
    Reaction::WellPlayed => t!("reaction-well-played"),
    Reaction::Wow => t!("reaction-wow"),
    Reaction::Oops => t!("reaction-oops"),
    Reaction::Thanks => t!("reaction-thanks"),
});
