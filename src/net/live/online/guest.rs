//! A guest's end of its channel, which it replaces after any doubt.
//!
//! In doubt it knocks on the old channel and calls for a new one at once, and keeps whichever answers first.
//! So a forged or replayed cause for doubt changes nothing.

use super::Invitation;
use super::channel::{Channel, Handshake, Received};
use super::frame::{Caller, Frame};
use crate::net::live::{Guest, TableNews};
use crate::net::relay::{Heard, Relays};
use crate::record::Secret;
use crate::session::Ms;

/// However often it is given cause, it calls no more often than this.
const CALL_REST: Ms = 500;
const FIRST_RETRY: Ms = 2_000;
const LAST_RETRY: Ms = 15_000;

#[derive(Clone, Copy)]
struct Doubt {
    call_at: Ms,
    /// The wait after that call.
    retry: Ms,
}

pub struct OnlineGuest {
    pub relays: Relays,
    invitation: Invitation,
    caller: Caller,
    channel: Option<Channel>,
    call: Option<Handshake>,
    called: Option<Ms>,
    doubt: Option<Doubt>,
}

impl OnlineGuest {
    pub fn new(invitation: Invitation, seed: u64, now: Ms) -> OnlineGuest {
        let caller = Caller { page: Secret::random(), attempt: 0 };
        let topics = vec![invitation.guest_topic(caller.page), invitation.everyone_topic()];
        let mut relays = Relays::new(seed, now);
        relays.set_topics(topics, now);
        let (channel, call, called, doubt) = (None, None, None, None);
        OnlineGuest { relays, invitation, caller, channel, call, called, doubt }
    }

    /// The page is visible or online again.
    pub fn wake(&mut self, now: Ms) {
        self.relays.wake(now);
        self.doubt(now);
    }

    /// Whether calls to the host have gone unanswered for some seconds.
    pub fn is_unanswered(&self) -> bool {
        self.doubt.is_some_and(|doubt| doubt.retry > 2 * FIRST_RETRY)
    }

    /// Lets time pass, and carries messages both ways.
    pub fn pump(&mut self, guest: &mut Guest, now: Ms) -> Vec<TableNews> {
        let mut news = Vec::new();
        for heard in self.relays.advance(now) {
            match heard {
                Heard::Message { relay, payload, .. } => {
                    match Frame::read(&payload, &self.invitation) {
                        Some(Frame::HostIsHere) => self.doubt(now),
                        Some(Frame::Answer { attempt, handshake })
                            if attempt == self.caller.attempt =>
                        {
                            if let Some(channel) =
                                Handshake::finish(&mut self.call, &handshake, relay)
                            {
                                self.channel = Some(channel);
                                guest.say_hello();
                            }
                        }
                        Some(Frame::Sealed { number, bytes, .. }) => {
                            news.extend(self.receive(number, &bytes, guest, now))
                        }
                        _ => {}
                    }
                }
                Heard::Subscribed(relay, _) | Heard::Lost(relay) => {
                    let is_elsewhere = self.channel.as_ref().is_some_and(|it| it.relay != relay);
                    if !is_elsewhere || self.doubt.is_some() {
                        self.doubt(now);
                    }
                }
            }
        }
        if self.doubt.is_none() && guest.misses_host(now) {
            self.relays.probe();
            self.doubt(now);
        }
        self.send_and_call(guest, now);
        news
    }

    fn receive(
        &mut self,
        number: u64,
        sealed: &[u8],
        guest: &mut Guest,
        now: Ms,
    ) -> Option<TableNews> {
        match self.channel.as_mut()?.open(number, sealed)? {
            Received::Piece => None,
            Received::Message(bytes) => {
                (self.doubt, self.call) = (None, None);
                guest.receive(&bytes, now)
            }
            Received::AfterGap(_) => {
                self.channel = None;
                self.doubt(now);
                None
            }
        }
    }

    fn doubt(&mut self, now: Ms) {
        // A call that is on its way gets time to be answered.
        let rest = if self.call.is_some() { 3 * CALL_REST } else { CALL_REST };
        let call_at = self.called.map_or(now, |called| now.max(called + rest));
        self.doubt = Some(Doubt { call_at, retry: FIRST_RETRY });
    }

    fn send_and_call(&mut self, guest: &mut Guest, now: Ms) {
        let due = self.doubt.filter(|doubt| now >= doubt.call_at && !self.relays.up().is_empty());
        if due.is_some() {
            guest.knock();
        }
        let (topic, outbox) = (self.invitation.host_topic(), guest.take_outbox());
        if let Some(channel) = &mut self.channel {
            let relay = channel.relay;
            for frame in outbox.iter().flat_map(|message| channel.seal(message)) {
                self.relays.publish(relay, &topic, &frame.write(&self.invitation), false);
            }
        }
        let Some(Doubt { retry, .. }) = due else { return };
        self.doubt = Some(Doubt { call_at: now + retry, retry: LAST_RETRY.min(2 * retry) });
        self.caller.attempt += 1;
        if let Some((call, frame)) = Handshake::new(&self.invitation, &self.caller) {
            (self.call, self.called) = (Some(call), Some(now));
            self.relays.publish_to_all(&topic, &frame.write(&self.invitation));
        }
    }
}
