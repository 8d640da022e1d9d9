//! A guest: it keeps the room, and feeds the host's word to its seat's session.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::SILENCE;
use super::message::{
    self, Breach, Farewell, MAX_TO_GUEST_BYTES, Room, ToGuest, ToHost, decode, encode,
};
use crate::cards::SEED_LIMIT;
use crate::players::tidy_name;
use crate::record::{About, AnyRecord, Record};
use crate::rules::{SeatView, Setup, with_game};
use crate::session::{Ms, Playable, Session, Update};

/// What the page has to follow.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Room,
    /// This device has sat down to a game, in a new session.
    Seated,
    Moved,
    Refused(Breach),
    Finished(AnyRecord),
    Farewell(Farewell),
}

#[derive(Default)]
pub struct Guest {
    room: Option<Room>,
    game: Option<Box<dyn Joined>>,
    heard: Ms,
    outbox: Vec<Vec<u8>>,
}

impl Guest {
    /// A guest whose connection has just opened. `key` is its secret for this table, and not 0.
    pub fn joining(name: &str, key: u64, now: Ms) -> Guest {
        let hello = ToHost::Hello { name: tidy_name(name), key };
        Guest { heard: now, outbox: vec![message::write(&hello)], ..Guest::default() }
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    pub fn is_seated(&self) -> bool {
        self.game.is_some()
    }

    /// This seat's session, if the game on the table is a `G`. The table on screen shares it.
    pub fn session<G: Playable>(&self) -> Option<Rc<RefCell<Session<G>>>> {
        (self.game.as_deref()? as &dyn Any).downcast_ref().cloned()
    }

    /// The messages to send, in order. Take them after every other call, and after the session has acted.
    pub fn take_outbox(&mut self) -> Vec<Vec<u8>> {
        if let (Some(joined), Some(game)) = (&self.game, self.room().and_then(|room| room.game)) {
            let moves = joined.take_moves().into_iter().map(|sent| ToHost::Move { game, sent });
            self.outbox.extend(moves.map(|mv| message::write(&mv)));
        }
        std::mem::take(&mut self.outbox)
    }

    pub fn host_is_silent(&self, now: Ms) -> bool {
        self.room.is_some() && now > self.heard + SILENCE
    }

    /// Stops the game's clock if the host has fallen silent. It pauses the game for that too, and then sets the clock again.
    pub fn tick(&mut self, now: Ms) {
        self.game.iter().filter(|_| self.host_is_silent(now)).for_each(|game| game.lose_host(now));
    }

    pub fn receive(&mut self, bytes: &[u8], now: Ms) -> Option<News> {
        self.heard = now;
        let message = message::read(bytes, MAX_TO_GUEST_BYTES);
        message
            .and_then(|message| self.follow(message, now))
            .unwrap_or_else(|breach| Some(News::Refused(breach)))
    }

    fn follow(&mut self, message: ToGuest, now: Ms) -> Result<Option<News>, Breach> {
        let seat =
            self.room().and_then(|room| Some((room.setup, room.about()?))).ok_or(Breach::Malformed);
        Ok(Some(match message {
            ToGuest::Ping { sent } => {
                self.outbox.push(message::write(&ToHost::Pong { sent }));
                return Ok(None);
            }
            ToGuest::Room(room) if room.is_sound() => {
                if !self.room().is_some_and(|old| old.has_same_game(&room)) {
                    self.game = None;
                }
                self.room = Some(room);
                News::Room
            }
            ToGuest::Room(_) => return Err(Breach::Malformed),
            ToGuest::Update { update, is_first: true } => {
                let (setup, about) = seat?;
                self.game = Some(with_game!(setup.kind(), G => {
                    let first = read_update::<G>(&update, setup, &about)?;
                    Box::new(Rc::new(RefCell::new(Session::guest(about, first, now))))
                }));
                News::Seated
            }
            ToGuest::Update { update, .. } => {
                self.game.as_ref().ok_or(Breach::Malformed)?.update(&update, seat?.0, now)?;
                News::Moved
            }
            ToGuest::Refused(breach) => News::Refused(breach),
            ToGuest::Finish { deal, moves } => {
                let about = About { deal: Some(deal), ..seat?.1 };
                let game = self.game.as_ref().filter(|_| deal < SEED_LIMIT);
                News::Finished(
                    game.and_then(|game| game.finish(about, &moves)).ok_or(Breach::Malformed)?,
                )
            }
            ToGuest::Farewell(farewell) => News::Farewell(farewell),
        }))
    }
}

/// The update, if it is of this seat in the game that the room announced, and safe to show.
fn read_update<G: Playable>(
    bytes: &[u8],
    setup: Setup,
    about: &About,
) -> Result<Update<G>, Breach> {
    let update: Update<G> = decode(bytes)?;
    let view = &update.view;
    let is_sound = view.is_sound()
        && (Setup::of::<G>(view.options()), Some(view.seat()), view.seats())
            == (setup, about.own_seat, about.players.len())
        && G::time(view).is_some() == setup.has_clock()
        && update.events.iter().all(|&event| view.could_follow(event))
        && update.misses.iter().all(|miss| miss.seat < view.seats());
    if is_sound { Ok(update) } else { Err(Breach::Malformed) }
}

/// A seat's session, whichever its game.
trait Joined: Any {
    fn take_moves(&self) -> Vec<Vec<u8>>;
    fn update(&self, bytes: &[u8], setup: Setup, now: Ms) -> Result<(), Breach>;
    fn lose_host(&self, now: Ms);
    /// The record, if these moves on this deal lead to the very end that this seat saw.
    fn finish(&self, about: About, moves: &[u8]) -> Option<AnyRecord>;
}

impl<G: Playable> Joined for Rc<RefCell<Session<G>>> {
    fn take_moves(&self) -> Vec<Vec<u8>> {
        self.borrow_mut().take_outbox().iter().map(encode).collect()
    }

    fn update(&self, bytes: &[u8], setup: Setup, now: Ms) -> Result<(), Breach> {
        let update = read_update(bytes, setup, self.borrow().about())?;
        self.borrow_mut().receive(update, now);
        Ok(())
    }

    fn lose_host(&self, now: Ms) {
        let mut session = self.borrow_mut();
        session.advance(now);
        session.set_running(false);
    }

    fn finish(&self, about: About, moves: &[u8]) -> Option<AnyRecord> {
        let mut session = self.borrow_mut();
        let (seen, deal) = (session.judged_view()?, about.deal?);
        let mut record = Record::new(G::deal(seen.options(), seen.seats(), deal), about);
        let is_whole =
            record.extend(&decode::<Vec<G::Move>>(moves).ok()?) && record.now().is_over();
        if !is_whole || encode(&record.now().view(seen.seat())) != encode(&seen) {
            return None;
        }
        session.finish(record.clone());
        Some(record.into())
    }
}
