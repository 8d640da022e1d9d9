//! Devices with the real client and store, on simulated brokers.

mod by_link;
mod chaos;
mod evening;
mod family;
mod friends;
mod relays_as_they_are;
mod world;
