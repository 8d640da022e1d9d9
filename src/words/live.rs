//! What is said at a live table, and what goes wrong there.

use super::{display, t};
use crate::net::live::{BadServers, Breach, Farewell, Unreadable};
use crate::net::relay::{BadRelays, Finding, Outage, Trouble};
use crate::net::tables::{BadReply, PeerTrouble};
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
    Farewell::Closed | Farewell::Moved => t!("farewell-closed"),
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

display!(Finding, |finding| match finding {
    Finding::Down(Outage::Relays(Trouble::NoAnswer)) => t!("relays-found-silent"),
    Finding::Down(outage) => outage.to_string(),
    Finding::StoresNothing => t!("relays-found-forgetful"),
    Finding::AllWell => t!("relays-found-well"),
});

display!(BadReply, |cause| match cause {
    BadReply::Link(fault) => fault.to_string(),
    BadReply::IsInvitation => t!("reply-is-invitation"),
    BadReply::OtherLink => t!("reply-is-other-link"),
    BadReply::OtherTable => t!("reply-other-table"),
    BadReply::Earlier => t!("reply-earlier"),
});

display!(PeerTrouble, |trouble| match trouble {
    PeerTrouble::NoAddress => t!("network-offline"),
    PeerTrouble::Refused(cause) => t!("network-refused", cause = cause),
    PeerTrouble::GuestUnreached => t!("network-unreachable"),
    PeerTrouble::HostUnreached => t!("network-host-unreached"),
});

display!(Reaction, |reaction| match reaction {
    Reaction::Hello => t!("reaction-hello"),
    Reaction::WellPlayed => t!("reaction-well-played"),
    Reaction::Wow => t!("reaction-wow"),
    Reaction::Oops => t!("reaction-oops"),
    Reaction::Thanks => t!("reaction-thanks"),
});
