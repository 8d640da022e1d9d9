//! Games by link that deliver themselves: each seat's letter lies sealed on the relays (docs/online.md).
//!
//! A device follows a game because it has saved it, so there is no second list to fall out of step.

mod game;
mod letter;
mod news;
mod sequel;
mod shelf;

use super::Device;
use super::relay::{Heard, Relays, Status};
use crate::record::AnyRecord;
use crate::rules::Ms;

use game::{Mailbox, deal_sequel};
use news::Notes;
pub use news::{Delivery, PostNews};

/// Between two posts to a relay, which leaves a live table its share of what a relay takes.
const POST_REST: Ms = 350;

#[derive(Default)]
pub struct Mailboxes {
    /// The most recently changed first, which is the order of posting.
    boxes: Vec<Mailbox>,
    rested: Ms,
    news: Notes,
}

impl Mailboxes {
    /// Follows the games that are saved now, as they now are.
    pub fn refresh(&mut self, device: &mut Device) {
        let mut old = std::mem::take(&mut self.boxes);
        for summary in device.store.followed(device.date) {
            let is_its = |it: &mut Mailbox| {
                (it.id(), it.game.about().mailbox) == (summary.about.id, summary.about.mailbox)
            };
            let known = old.extract_if(.., is_its).next();
            let fresh = || Mailbox::new(device.store.open(summary.about.id).ok()?, device.now);
            if let Some(mut mailbox) = known.or_else(fresh) {
                mailbox.reload(device, &mut self.news);
                self.boxes.push(mailbox);
            }
        }
        self.boxes.extend(old.into_iter().filter(|it| it.revision.is_none()));
        self.follow_sequels(device);
    }

    fn follow_sequels(&mut self, device: &mut Device) {
        if std::mem::take(&mut self.news.has_dealt) {
            self.refresh(device);
        }
    }

    /// Asks how a link's game stands, before somebody joins it. `None` stops that.
    pub fn look_at(&mut self, link: Option<AnyRecord>, now: Ms) {
        self.boxes.retain(|mailbox| mailbox.revision.is_some());
        let link = link.filter(|link| self.find(link.about().id).is_none());
        self.boxes.extend(link.and_then(|link| Mailbox::new(link, now)));
    }

    fn find(&self, id: u64) -> Option<&Mailbox> {
        self.boxes.iter().find(|mailbox| mailbox.id() == id)
    }

    /// The game as it stands, once the relays have had their moment.
    pub fn looked_at(&self, id: u64, status: Status, now: Ms) -> Option<&AnyRecord> {
        let mailbox = self.find(id)?;
        (now >= mailbox.looks_until || matches!(status, Status::Down(_))).then_some(&mailbox.game)
    }

    /// Whether a turn that this device has missed may be about to come.
    pub fn is_looking(&self, id: u64, status: Status, now: Ms) -> bool {
        self.find(id).is_some_and(|it| it.game.about().turns() > 0)
            && self.looked_at(id, status, now).is_none()
    }

    /// Deals the rematch of a finished game and offers it, unless there is one. Returns the id of what follows.
    pub fn play_again(&mut self, mut game: AnyRecord, device: &mut Device) -> u64 {
        let kept = game.about().mail.sequel.filter(|&id| device.store.revision(id).is_some());
        if let Some(id) = kept {
            return id;
        }
        sequel::ensure_key(&mut game);
        let is_first = game.about_mut().mail.sequel.take().is_none();
        // A sequel that has gone may have been played out, so it is not dealt again.
        let next =
            sequel::due(&game).filter(|_| is_first).unwrap_or_else(|| sequel::offer(&mut game));
        deal_sequel(&mut game, &next, device, &mut self.news);
        self.news.told.push(PostNews::Saved(device.store.follow(&game, device.date)));
        self.follow_sequels(device);
        next.about().id
    }

    /// `game` is as its table has it.
    pub fn delivery(&self, game: &AnyRecord, status: Status, now: Ms) -> Delivery {
        let about = game.about();
        let readers = game.to_move().map_or(about.friends(), |seat| vec![seat]);
        let mut lacking = readers
            .into_iter()
            .map(|seat| about.players[seat].post)
            .filter(|it| !it.has_got)
            .peekable();
        match self.find(about.id) {
            _ if lacking.peek().is_none() => Delivery::Delivered,
            _ if !about.uses_relays() || lacking.any(|it| it.is_by_hand) => Delivery::ByHand,
            Some(mailbox) if mailbox.holds(game) => mailbox.delivery(status, now),
            _ => Delivery::Sending,
        }
    }

    pub fn topics(&self) -> impl Iterator<Item = String> {
        self.boxes.iter().map(|mailbox| mailbox.address.filter())
    }

    pub fn hear(&mut self, heard: &Heard, device: &mut Device) {
        for mailbox in &mut self.boxes {
            match heard {
                Heard::Lost(relay) => mailbox.lost(*relay),
                Heard::Subscribed(relay, topic) if mailbox.address.covers(topic) => {
                    mailbox.subscribed(*relay, device.now)
                }
                Heard::Message { relay, topic, payload, is_retained }
                    if mailbox.address.covers(topic) =>
                {
                    mailbox.receive((*relay, topic), payload, *is_retained, device, &mut self.news);
                }
                _ => {}
            }
        }
        self.follow_sequels(device);
    }

    pub fn post(&mut self, relays: &mut Relays, now: Ms) {
        for mailbox in &mut self.boxes {
            if mailbox.post(relays, now >= self.rested, now) {
                self.rested = now + POST_REST;
            }
        }
    }

    pub fn next_wake(&self, now: Ms) -> Option<Ms> {
        self.boxes.iter().filter_map(|mailbox| mailbox.next_wake(self.rested, now)).min()
    }

    pub fn take_news(&mut self) -> Vec<PostNews> {
        std::mem::take(&mut self.news.told)
    }
}
