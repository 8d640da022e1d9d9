//! What goes wrong at a live table.

use super::{display, t};
use crate::live::{BadServers, Breach, Farewell, Unreadable};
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
});

display!(Unreadable, |cause| match cause {
    Unreadable::Damaged => t!("live-save-damaged"),
    Unreadable::Newer => t!("live-save-newer"),
});

display!(BadServers, |cause| match cause {
    BadServers::Line(line) => t!("servers-bad-line", line = quoted(line)),
    BadServers::MoreThan(most) => t!("servers-too-many", most = *most),
});
