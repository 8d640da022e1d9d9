//! The host's side of a table: its two ways to its guests, and its save.

use super::door::{BadReply, Door};
use crate::net::Device;
use crate::net::live::{
    Guest, HOME, Host, OnlineHost, Revision, Roster, TableKeys, TableNews, write_offer,
};
use crate::net::relay::Relays;
use crate::rules::Ms;
use crate::store::Error;

/// Between two offers of a table that carries an evening on.
const OFFER_REST: Ms = 3_000;

pub struct Hosting {
    pub host: Host,
    pub door: Door,
    pub(super) online: Option<OnlineHost>,
    serial: u32,
    saved: Option<String>,
    saved_revision: Option<Revision>,
    offer_at: Ms,
}

impl Hosting {
    /// `saved` is the text that the table was resumed from.
    pub(super) fn new(host: Host, saved: Option<String>, serial: u32) -> Hosting {
        let saved_revision = saved.as_ref().and_then(|_| host.revision());
        Hosting {
            host,
            door: Door::new(serial),
            online: None,
            serial,
            saved,
            saved_revision,
            offer_at: 0,
        }
    }

    /// Gives the table its online invitation, which it keeps for life.
    pub fn invite_online(&mut self) {
        self.host.lobby.keys.get_or_insert_with(TableKeys::random);
    }

    pub fn take_reply(&mut self, text: &str, now: Ms) -> Result<(), BadReply> {
        self.door.take_reply(text, self.host.table, now)
    }

    /// Carries messages until none is left, and returns the news for the host's own player.
    pub(super) fn exchange(&mut self, home: &mut Guest, now: Ms) -> Vec<TableNews> {
        self.host.tick(now);
        if let (None, Some(keys)) = (&self.online, self.host.lobby.keys) {
            self.online = Some(OnlineHost::new(keys, self.serial));
        }
        let mut news = Vec::new();
        loop {
            for bytes in home.take_outbox() {
                self.host.receive(HOME, &bytes, now);
            }
            let outbox = self.host.take_outbox();
            if outbox.is_empty() {
                return news;
            }
            for (line, bytes) in outbox {
                if line == HOME {
                    news.extend(home.receive(&bytes, now));
                }
                self.door.send(line, &bytes);
                if let Some(online) = &mut self.online {
                    online.send(line, bytes);
                }
            }
        }
    }

    pub(super) fn publish(&mut self, relays: &mut Relays, now: Ms) {
        let is_offer_due = self.next_offer(relays).is_some_and(|due| due <= now);
        let (Some(online), Some(keys)) = (&mut self.online, self.host.lobby.keys) else { return };
        if is_offer_due && online.take_turn(now) {
            let offer = write_offer(
                keys.invitation,
                &Roster::of(&self.host.room()),
                self.host.lobby.own_key,
            );
            relays.publish_to_all(&keys.invitation.offers_topic(), &offer);
            (self.offer_at, self.host.quiet_until) = (now + OFFER_REST, online.rested());
        }
        online.publish(relays, &mut self.host, now);
    }

    fn next_offer(&self, relays: &Relays) -> Option<Ms> {
        let online = self
            .online
            .as_ref()
            .filter(|_| self.host.awaits_followers() && !relays.up().is_empty())?;
        Some(self.offer_at.max(online.rested()))
    }

    pub(super) fn next_wake(&self, relays: &Relays) -> Ms {
        let online = self.online.as_ref().and_then(|online| online.next_wake(relays));
        online.into_iter().chain(self.next_offer(relays)).fold(self.host.next_wake(), Ms::min)
    }

    /// `None` if nothing has changed.
    pub(super) fn save(&mut self, device: &mut Device) -> Option<Result<(), Error>> {
        let revision = self.host.revision();
        if self.saved_revision == revision {
            return None;
        }
        self.saved_revision = revision;
        Some(device.store.keep_live_table(self.host.table, &mut self.saved, self.host.save()))
    }
}
