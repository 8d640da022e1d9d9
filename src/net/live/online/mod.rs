//! A live table through relays: each guest has a sealed channel of its own with the host (docs/online.md).

mod channel;
mod frame;
mod guest;
mod host;
mod invitation;
mod offer;
mod stream;
#[cfg(test)]
mod tests;

pub use guest::OnlineGuest;
pub use host::OnlineHost;
pub use invitation::{Invitation, TableKeys};
pub use offer::{Offer, read_offer, write_offer};
