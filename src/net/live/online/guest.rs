//! A guest's end of its channel. A loss mends itself, so a new handshake is only for a host that has reloaded or
//! stays silent.
//!
//! In doubt it knocks on the old channel and calls for a new one at once, and keeps whichever answers first.
//! So a forged or replayed cause for doubt changes nothing.

use std::collections::VecDeque;

use super::Invitation;
use super::channel::{Channel, Handshake};
use super::frame::{CallId, Caller, Frame, Part};
use crate::net::live::message::{self, MAX_TO_HOST_BYTES, ToHost};
use crate::net::live::{Guest, TableNews};
use crate::net::relay::{Heard, RelayId, Relays};
use crate::record::Secret;
use crate::session::Ms;

const PUBLISHES_A_SECOND: usize = 4;
/// However often it is given cause, it calls no more often than this.
const CALL_REST: Ms = 500;
const FIRST_RETRY: Ms = 1_000;
const LAST_RETRY: Ms = 8_000;
/// A call is repeated for this long before a new one is made, so that a slow answer still counts.
const CALL_LIFE: Ms = 5_000;
/// A guest who has missed this many of the last sixteen packets tries another relay.
const BAD_HEARING: u32 = 5;

#[derive(Clone, Copy)]
struct Doubt {
    since: Ms,
    call_at: Ms,
    /// The wait after that call.
    retry: Ms,
}

pub struct OnlineGuest {
    pub invitation: Invitation,
    caller: Caller,
    channel: Option<Channel>,
    /// Of the host's page, when the channel was made.
    load: u32,
    wakes: u32,
    handshake: Option<Handshake>,
    /// Its first message, and when that was made.
    call: (Vec<u8>, Ms),
    called: Option<Ms>,
    doubt: Option<Doubt>,
    /// When the latest publishes were.
    published: VecDeque<Ms>,
}

impl OnlineGuest {
    pub fn new(invitation: Invitation, now: Ms) -> OnlineGuest {
        let (channel, load, wakes, handshake, call, called, published) = Default::default();
        let caller = Caller { page: Secret::random(), attempt: 0 };
        let doubt = Some(Doubt { since: now, call_at: now, retry: FIRST_RETRY });
        OnlineGuest {
            invitation,
            caller,
            channel,
            load,
            wakes,
            handshake,
            call,
            called,
            doubt,
            published,
        }
    }

    pub fn topic(&self) -> String {
        self.invitation.guests_topic()
    }

    /// The page is visible again, or has a new connection. The host is asked whether it still hears.
    pub fn wake(&mut self, guest: &mut Guest, now: Ms) {
        if let Some(channel) = &mut self.channel {
            channel.stream.send_again();
            guest.knock();
        }
        if self.doubt.is_some() {
            self.doubt(now);
        }
    }

    /// Since when calls to the host have gone unanswered.
    pub fn unanswered_since(&self) -> Option<Ms> {
        self.doubt.map(|doubt| doubt.since)
    }

    /// Time without a relay says nothing of the host.
    pub fn excuse_host(&mut self, now: Ms) {
        if let Some(doubt) = &mut self.doubt {
            doubt.since = now;
        }
    }

    pub fn hear(&mut self, heard: &Heard, guest: &mut Guest, now: Ms) -> Vec<TableNews> {
        let is_ours = |relay| self.channel.as_ref().is_none_or(|it| it.relay == relay);
        match heard {
            Heard::Message { relay, topic, payload, .. } if *topic == self.topic() => {
                return Frame::read(payload, &self.invitation)
                    .map_or(Vec::new(), |it| self.read(it, *relay, guest, now));
            }
            Heard::Subscribed(relay, topic)
                if *topic == self.topic() && (is_ours(*relay) || self.doubt.is_some()) =>
            {
                self.wake(guest, now)
            }
            Heard::Lost(relay) if is_ours(*relay) => self.wake(guest, now),
            _ => {}
        }
        Vec::new()
    }

    fn read(
        &mut self,
        Frame { load, wakes, parts }: Frame,
        relay: RelayId,
        guest: &mut Guest,
        now: Ms,
    ) -> Vec<TableNews> {
        if self.channel.is_some() && load != self.load {
            self.doubt(now);
        } else if wakes > self.wakes {
            self.wakes = wakes;
            self.wake(guest, now);
        }
        let mut news = Vec::new();
        for part in parts {
            match (part, &mut self.channel) {
                (Part::Sealed { line, number, bytes }, Some(channel)) if line == channel.line => {
                    let Some(messages) = channel.open(number, &bytes, now) else { continue };
                    if self.doubt.take().is_some() {
                        (channel.relay, self.handshake) = (relay, None);
                    }
                    news.extend(messages.iter().filter_map(|bytes| guest.receive(bytes, now)));
                }
                (Part::Answer { call, handshake }, _) if Some(call) == CallId::of(&self.call.0) => {
                    if let Some(channel) = Handshake::finish(&mut self.handshake, &handshake, relay)
                    {
                        (self.channel, self.load, self.wakes) = (Some(channel), load, wakes);
                        self.doubt = self.doubt.map(|it| Doubt { call_at: now + CALL_LIFE, ..it });
                        guest.say_hello();
                    }
                }
                _ => {}
            }
        }
        news
    }

    fn doubt(&mut self, now: Ms) {
        let call_at = self.called.map_or(now, |called| now.max(called + CALL_REST));
        let since = self.unanswered_since().unwrap_or(now);
        self.doubt = Some(Doubt { since, call_at, retry: FIRST_RETRY });
    }

    /// Publishes what is due, if it may.
    pub fn publish(&mut self, relays: &mut Relays, guest: &mut Guest, now: Ms) {
        let (up, is_stuck) =
            (relays.up(), self.channel.as_ref().is_some_and(|it| it.stream.is_stuck()));
        if self.doubt.is_none() && (is_stuck || guest.misses_host(now)) {
            relays.probe();
            self.doubt(now);
        }
        let calls = self.doubt.is_some_and(|it| it.call_at.max(self.free_at(true)) <= now)
            && !up.is_empty();
        if calls {
            guest.knock();
        }
        self.queue(guest);
        if self.next_wake(relays).is_none_or(|due| due > now) {
            return;
        }
        let call = calls.then(|| self.next_call(now)).flatten();
        let sealed = self.channel.as_mut().and_then(|channel| {
            if !up.contains(&channel.relay) || (channel.losses as u16).count_ones() >= BAD_HEARING {
                let next = up.iter().find(|&&relay| relay > channel.relay).or(up.first());
                (channel.relay, channel.losses) = (*next?, 0);
            }
            Some((channel.relay, channel.seal(now)?))
        });
        for relay in up {
            let sealed = sealed.iter().filter(|it| calls || it.0 == relay).map(|it| &it.1);
            let frame = Frame { load: 0, wakes: 0, parts: sealed.chain(&call).cloned().collect() };
            if !frame.parts.is_empty() {
                relays.publish(
                    relay,
                    &self.invitation.host_topic(),
                    &frame.write(&self.invitation),
                    false,
                );
            }
        }
        self.published.push_front(now);
        self.published.truncate(PUBLISHES_A_SECOND);
    }

    fn queue(&mut self, guest: &mut Guest) {
        let outbox = guest.take_outbox();
        let Some(channel) = &mut self.channel else { return };
        channel.stream.is_unhurried = guest.room().is_some_and(|room| !room.setup.has_clock());
        for bytes in outbox {
            match message::read(&bytes, MAX_TO_HOST_BYTES) {
                Ok(ToHost::Pong { .. }) => channel.stream.send_fleeting(bytes),
                _ => channel.stream.send(&bytes),
            }
        }
    }

    fn next_call(&mut self, now: Ms) -> Option<Part> {
        let doubt = self.doubt.as_mut()?;
        (doubt.call_at, doubt.retry) = (now + doubt.retry, LAST_RETRY.min(2 * doubt.retry));
        self.called = Some(now);
        if self.handshake.is_none() || now >= self.call.1 + CALL_LIFE {
            self.caller.attempt += 1;
            let (handshake, bytes) = Handshake::new(&self.invitation, &self.caller)?;
            (self.handshake, self.call) = (Some(handshake), (bytes, now));
        }
        Some(Part::Call(self.call.0.clone()))
    }

    /// When it may next publish. A repeat leaves one of the second's publishes for a move.
    fn free_at(&self, is_urgent: bool) -> Ms {
        self.published
            .get(PUBLISHES_A_SECOND - 1 - usize::from(!is_urgent))
            .map_or(0, |at| at + 1_000)
    }

    pub fn next_wake(&self, relays: &Relays) -> Option<Ms> {
        let stream = self.channel.as_ref().map(|channel| &channel.stream);
        let packet = stream.and_then(|it| Some(it.due()?.max(self.free_at(it.has_news()))));
        let call = self.doubt.map(|doubt| doubt.call_at.max(self.free_at(true)));
        packet.into_iter().chain(call).min().filter(|_| !relays.up().is_empty())
    }
}
