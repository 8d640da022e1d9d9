//! One game's mailbox. The saved game is the truth: letters are merged into it, and it is what gets posted.

use std::rc::Rc;

use super::letter::{Address, Gist};
use super::news::{Delivery, Notes, PostNews};
use super::sequel;
use super::shelf::{LOOK, Shelf};
use crate::net::Device;
use crate::net::relay::{RelayId, Relays, Status};
use crate::record::{AnyRecord, Arrival, either};
use crate::rules::Ms;
use crate::session::links::play_on;

/// A game is shown as it is saved if no relay has been looked at by then.
const LONGEST_LOOK: Ms = 4_000;
/// A turn that no relay has handed back by then counts as not stored.
const STORING_PATIENCE: Ms = 5_000;
/// The same letter comes from each relay, and again with each look.
const LETTERS_REMEMBERED: usize = 16;

pub(super) struct Mailbox {
    pub address: Address,
    pub game: AnyRecord,
    /// Of the saved game. `None` for one that somebody is looking at before they join it.
    pub revision: Option<String>,
    gist: Rc<Gist>,
    sealed: Option<Vec<u8>>,
    read: Vec<(Vec<u8>, Rc<Gist>)>,
    shelves: Vec<(RelayId, Shelf)>,
    /// Until then a later turn may be on its way.
    pub looks_until: Ms,
    /// Until then its turn counts as being sent.
    sends_until: Ms,
}

impl Mailbox {
    pub fn new(game: AnyRecord, now: Ms) -> Option<Mailbox> {
        let (revision, sealed, read, shelves) = Default::default();
        let (address, gist) = (Address::of(game.about())?, Rc::new(Gist::of(&game)));
        let (looks_until, sends_until) = (now + LONGEST_LOOK, now + STORING_PATIENCE);
        Some(Mailbox {
            address,
            game,
            revision,
            gist,
            sealed,
            read,
            shelves,
            looks_until,
            sends_until,
        })
    }

    pub fn id(&self) -> u64 {
        self.game.about().id
    }

    /// Takes up whatever the table, another tab or an import has saved.
    pub fn reload(&mut self, device: &mut Device, news: &mut Notes) {
        if device.store.revision(self.id()) != self.revision
            && let Ok(saved) = device.store.open(self.id())
        {
            self.keep(saved, Arrival::Same, true, device, news);
        }
    }

    /// Does what the game's new state calls for, and saves it.
    fn keep(
        &mut self,
        mut game: AnyRecord,
        arrival: Arrival,
        is_own: bool,
        device: &mut Device,
        news: &mut Notes,
    ) {
        let about = game.about_mut();
        let own = *about.own_seat.insert(about.owner());
        about.players[own].post.has_got = true;
        sequel::ensure_key(&mut game);
        either!(&mut game, game => if game.awaits_nobody() { play_on(game) });
        let (mail, old_mail) = (&game.about().mail, &self.game.about().mail);
        if game.is_finished()
            && (mail.sequel.is_none() || mail.offer != old_mail.offer)
            && let Some(next) = sequel::due(&game)
        {
            deal_sequel(&mut game, &next, device, news);
        }
        let saved = match arrival {
            Arrival::Begins => {
                either!(&game, game => device.store.begin_stretch(game, device.date))
            }
            _ => device.store.save_any(&game, device.date),
        };
        news.told.push(PostNews::Saved(saved));
        self.revision = device.store.revision(self.id());
        self.set_game(game, is_own, device.now);
    }

    fn set_game(&mut self, game: AnyRecord, is_own: bool, now: Ms) {
        let gist = Gist::of(&game);
        self.game = game;
        if gist == *self.gist {
            return;
        }
        if !gist.has_same_turn(&self.gist) {
            self.sends_until = now + STORING_PATIENCE;
        }
        (self.gist, self.sealed) = (Rc::new(gist), None);
        for (_, shelf) in &mut self.shelves {
            shelf.note_change(is_own, now);
        }
    }

    fn shelf(&mut self, relay: RelayId) -> &mut Shelf {
        let at = self.shelves.iter().position(|it| it.0 == relay).unwrap_or(self.shelves.len());
        if at == self.shelves.len() {
            self.shelves.push((relay, Shelf::new()));
        }
        &mut self.shelves[at].1
    }

    pub fn subscribed(&mut self, relay: RelayId, now: Ms) {
        if self.shelves.iter().all(|(_, shelf)| shelf.looked_at.is_none()) {
            self.sends_until = now + STORING_PATIENCE;
        }
        self.shelf(relay).looked_at = Some(now + LOOK);
        self.looks_until = self.looks_until.min(now + LOOK);
    }

    pub fn lost(&mut self, relay: RelayId) {
        self.shelves.retain(|it| it.0 != relay);
    }

    pub fn receive(
        &mut self,
        (relay, topic): (RelayId, &str),
        payload: &[u8],
        is_retained: bool,
        device: &mut Device,
        news: &mut Notes,
    ) {
        let known = self.read.iter().find(|it| it.0 == payload).map(|it| it.1.clone());
        let gist = known.or_else(|| self.open(payload, device, news));
        let (seat, now) = (self.address.seat_of(topic), device.now);
        let is_in_own_place = seat == Some(self.game.about().owner());
        let (is_echo, is_equal) =
            (self.sealed.as_deref() == Some(payload), gist.as_ref() == Some(&self.gist));
        let is_letter = gist.is_some();
        // A stranger can write to any topic below the game's.
        if seat.is_some_and(|seat| seat >= self.game.about().players.len()) {
            return;
        }
        let shelf = self.shelf(relay);
        shelf.put(seat, gist, is_retained);
        if !is_retained && is_echo && is_in_own_place {
            shelf.note_echo(now);
        } else if !is_retained && !is_equal && (is_letter || is_in_own_place) {
            shelf.prod(now);
        }
    }

    /// Merges a letter into the game.
    fn open(&mut self, payload: &[u8], device: &mut Device, news: &mut Notes) -> Option<Rc<Gist>> {
        let theirs = self.address.open(payload)?;
        let gist = Rc::new(Gist::of(&theirs));
        self.remember(payload.into(), gist.clone());
        if self.revision.is_some() {
            self.reload(device, news);
        }
        let mut game = self.game.clone();
        let arrival = game.take_up(&theirs);
        if self.revision.is_none() {
            game.about_mut().mail.set_aside = None;
            self.set_game(game, false, device.now);
        // A game that has just been deleted must not come back.
        } else if game != self.game && device.store.revision(self.id()).is_some() {
            self.keep(game, arrival, false, device, news);
        }
        Some(gist)
    }

    fn remember(&mut self, payload: Vec<u8>, gist: Rc<Gist>) {
        self.read.insert(0, (payload, gist));
        self.read.truncate(LETTERS_REMEMBERED);
    }

    /// When the shelf is next to be posted to, if ever.
    fn post_time(&self, shelf: &Shelf) -> Option<Ms> {
        let about = self.game.about();
        let lacks_it = |seat: usize| {
            let player = &about.players[seat];
            player.seen.is_some() && !player.post.is_by_hand && !player.post.has_got
        };
        let is_needed =
            shelf.needs(&self.gist, about.owner()) || about.people().into_iter().any(lacks_it);
        shelf
            .looked_at
            .filter(|_| is_needed && self.revision.is_some())
            .map(|at| at.max(shelf.post_at))
    }

    /// Asks the relays for what they should have stored by now. Posts to those that are due if it `may_post`, and
    /// returns whether there was any.
    pub fn post(&mut self, relays: &mut Relays, may_post: bool, now: Ms) -> bool {
        let mut has_posted = false;
        for index in 0..self.shelves.len() {
            let is_due =
                may_post && self.post_time(&self.shelves[index].1).is_some_and(|due| due <= now);
            if is_due && self.sealed.is_none() {
                let sealed = self.sealed.insert(self.address.seal(&self.game)).clone();
                self.remember(sealed, self.gist.clone());
            }
            let (relay, shelf) = &mut self.shelves[index];
            if shelf.check_at.take_if(|due| *due <= now).is_some() {
                relays.look_again(*relay, &self.address.filter());
            }
            if let Some(sealed) = self.sealed.as_ref().filter(|_| is_due) {
                relays.publish(
                    *relay,
                    &self.address.topic(self.game.about().owner()),
                    sealed,
                    true,
                );
                shelf.note_post(now);
                has_posted = true;
            }
        }
        has_posted
    }

    /// Nothing may be posted before `rested`.
    pub fn next_wake(&self, rested: Ms, now: Ms) -> Option<Ms> {
        let shelves = self.shelves.iter().map(|it| &it.1);
        let work =
            shelves.flat_map(|it| [it.check_at, self.post_time(it).map(|due| due.max(rested))]);
        let verdicts = [self.looks_until, self.sends_until].into_iter().filter(|&due| due > now);
        work.flatten().chain(verdicts).min()
    }

    /// Whether it has heard of this turn yet.
    pub fn holds(&self, game: &AnyRecord) -> bool {
        let turn = |it: &AnyRecord| (either!(it, it => it.moves_made()), it.about().resigners());
        turn(&self.game) == turn(game)
    }

    /// How far the game as it stands has come towards the other people.
    pub fn delivery(&self, status: Status, now: Ms) -> Delivery {
        match status {
            _ if self.shelves.iter().any(|(_, shelf)| shelf.has_stored_turn(&self.gist)) => {
                Delivery::Stored
            }
            Status::Down(outage) => Delivery::NoRelay(outage),
            Status::Up if now >= self.sends_until => Delivery::NotStored,
            Status::Up | Status::Connecting => Delivery::Sending,
        }
    }
}

/// Saves the game that follows, in place of any that this device had dealt for a losing offer.
pub(super) fn deal_sequel(
    game: &mut AnyRecord,
    next: &AnyRecord,
    device: &mut Device,
    news: &mut Notes,
) {
    let id = next.about().id;
    let old = game.about_mut().mail.sequel.replace(id);
    if old == Some(id) {
        return;
    }
    news.has_dealt = true;
    if device.store.revision(id).is_none() {
        news.told.push(PostNews::Saved(device.store.save_any(next, device.date)));
    }
    if let Some(old) = old
        && sequel::withdraw(old, device.store)
    {
        news.told.push(PostNews::Replaced { old, new: id });
    }
}
