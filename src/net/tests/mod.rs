//! Devices with the real client and store, on simulated brokers.

mod by_link;
mod chaos;
mod friends;
mod world;
