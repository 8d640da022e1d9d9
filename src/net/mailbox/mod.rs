//! Turn games that deliver themselves: the latest turn link lies sealed on the relays (docs/online.md).

mod letter;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::net::relay::{Heard, RelayId, Relays};
use crate::record::AnyRecord;
use crate::session::Ms;
pub use letter::Followed;
use letter::{Address, Reach};

/// How long a relay has to deliver what it holds, before it counts as holding nothing.
const LOOK: Ms = 1_500;
/// The wait before posting the same letter again, which doubles each time.
const FIRST_REPOST: Ms = 5_000;
const LAST_REPOST: Ms = 600_000;

#[derive(Debug, PartialEq)]
pub enum Delivery {
    /// A later turn, as its link has it. Once the saved game has taken it, [`follow`](Mailboxes::follow) it.
    Turn(AnyRecord, Followed),
    /// Everybody has seen the result of the game with this id.
    Done(u64),
}

/// One game's place on one relay.
#[derive(Clone, Copy)]
struct Pigeonhole {
    holds: Option<Reach>,
    post_at: Ms,
    repost: Ms,
}

impl Pigeonhole {
    fn new(post_at: Ms) -> Pigeonhole {
        Pigeonhole { holds: None, post_at, repost: FIRST_REPOST }
    }
}

struct Mailbox {
    followed: Followed,
    address: Address,
    slots: BTreeMap<RelayId, Pigeonhole>,
    /// The last link that was handed to the page, which may have turned it down.
    offered: String,
}

pub struct Mailboxes {
    pub relays: Relays,
    boxes: Vec<Mailbox>,
}

impl Mailboxes {
    /// Starts with one game, since a relay must be given a topic.
    pub fn new(first: Followed, seed: u64, now: Ms) -> Option<Mailboxes> {
        let mailbox = Mailbox::new(first)?;
        let relays = Relays::new(vec![mailbox.address.topic.clone()], seed, now);
        Some(Mailboxes { relays, boxes: vec![mailbox] })
    }

    pub fn games(&self) -> impl Iterator<Item = &Followed> {
        self.boxes.iter().map(|mailbox| &mailbox.followed)
    }

    /// Takes up a game, or its later state. A turn that `is_own` is posted at once.
    pub fn follow(&mut self, game: Followed, is_own: bool, now: Ms) {
        let Some(mailbox) = self.boxes.iter_mut().find(|it| it.followed.id == game.id) else {
            if let Some(mailbox) = Mailbox::new(game) {
                self.relays.subscribe(mailbox.address.topic.clone());
                self.boxes.push(mailbox);
            }
            return;
        };
        if mailbox.followed.take_up(game) {
            for slot in mailbox.slots.values_mut() {
                *slot = Pigeonhole {
                    holds: slot.holds,
                    ..Pigeonhole::new(if is_own { now } else { now + LOOK })
                };
            }
        }
    }

    pub fn forget(&mut self, id: u64) {
        self.boxes.retain(|mailbox| mailbox.followed.id != id);
    }

    /// Lets time pass, reads what has come, and posts wherever a relay holds less than this device.
    pub fn pump(&mut self, now: Ms) -> Vec<Delivery> {
        let mut news = Vec::new();
        for heard in self.relays.advance(now) {
            match heard {
                Heard::Joined(relay) | Heard::Lost(relay) => {
                    for mailbox in &mut self.boxes {
                        _ = mailbox.slots.remove(&relay);
                    }
                }
                Heard::Message { relay, topic, payload } => {
                    let mailbox = self.boxes.iter_mut().find(|it| it.address.topic == topic);
                    news.extend(mailbox.and_then(|it| it.receive(relay, &payload, now)));
                }
            }
        }
        self.boxes.retain_mut(|mailbox| {
            let is_done = mailbox.post(&mut self.relays, now);
            news.extend(is_done.then_some(Delivery::Done(mailbox.followed.id)));
            !is_done
        });
        news
    }
}

impl Mailbox {
    fn new(followed: Followed) -> Option<Mailbox> {
        let address = Address::of(&followed.letter.record()?)?;
        Some(Mailbox { followed, address, slots: BTreeMap::new(), offered: String::new() })
    }

    fn receive(&mut self, relay: RelayId, payload: &[u8], now: Ms) -> Option<Delivery> {
        let slot = self.slots.entry(relay).or_insert(Pigeonhole::new(now));
        slot.holds = None;
        let letter = self.address.open(payload)?;
        let record =
            letter.record().filter(|it| Address::of(it).as_ref() == Some(&self.address))?;
        let mut theirs = Followed::new(letter, &record, self.followed.seat)?;
        theirs.was_posted = true;
        let ours = self.followed.progress();
        slot.holds = Some(theirs.progress());
        if theirs.progress().moves > ours.moves {
            let is_new = std::mem::replace(&mut self.offered, theirs.letter.link.clone());
            return (is_new != self.offered).then_some(Delivery::Turn(record, theirs));
        }
        let was_posted = !theirs.progress().lacks(ours);
        self.followed.take_up(theirs);
        self.followed.was_posted |= was_posted;
        None
    }

    /// Returns whether the mailbox is no longer needed.
    fn post(&mut self, relays: &mut Relays, now: Ms) -> bool {
        let up = relays.up();
        for &relay in up.iter() {
            _ = self.slots.entry(relay).or_insert(Pigeonhole::new(now + LOOK));
        }
        if self.followed.is_seen_by_all() && !up.is_empty() {
            relays.publish_to_all(&self.address.topic, &[], true);
            return true;
        }
        // A result that was posted and is gone has been cleared by the last to see it.
        let may_be_cleared = self.followed.has_seen_result() && self.followed.was_posted;
        let is_empty = |slot: &Pigeonhole| slot.holds.is_none() && now >= slot.post_at;
        if may_be_cleared && !up.is_empty() && self.slots.values().all(is_empty) {
            return true;
        }
        let ours = self.followed.progress();
        for (&relay, slot) in &mut self.slots {
            if now >= slot.post_at && slot.holds.map_or(!may_be_cleared, |it| it.lacks(ours)) {
                let sealed = self.address.seal(&self.followed.letter);
                relays.publish(relay, &self.address.topic, &sealed, true);
                (slot.post_at, slot.repost) = (now + slot.repost, LAST_REPOST.min(2 * slot.repost));
            }
        }
        false
    }
}
