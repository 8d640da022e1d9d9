//! Everything between devices. Events and time come in, and commands go out: nothing here touches a socket.

mod client;
mod device;
pub mod keys;
pub mod live;
pub mod mailbox;
pub mod relay;
pub mod tables;
#[cfg(test)]
mod tests;

pub use client::{Client, Command, Event, News};
pub use device::Device;
