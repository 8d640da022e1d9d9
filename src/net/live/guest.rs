//! A guest: it keeps the room, and feeds the host's word to its seat's session.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::message::{
    self, Breach, Farewell, Introduction, MAX_TO_GUEST_BYTES, ToGuest, ToHost, decode, encode,
};
use super::{Room, SILENCE};
use crate::cards::SEED_LIMIT;
use crate::players::{Reaction, stored_name};
use crate::record::{About, AnyRecord, Record};
use crate::rules::{Seat, SeatView, Setup, with_game};
use crate::session::Activity;
use crate::session::{Ms, Playable, Session, Update};

/// Above the longest round trip and the longest that a host holds a move, together.
const SLOW_ANSWER: Ms = 2_000;

/// What the page has to follow.
#[derive(Clone, Debug, PartialEq)]
pub enum TableNews {
    Room,
    /// The room has changed, and an unfinished game has been taken off the table.
    Abandoned,
    /// This device has sat down to a game, or to watch one, in a new session.
    Seated,
    Moved,
    Refused(Breach),
    Finished(AnyRecord),
    Farewell(Farewell),
    Reacted(Seat, Reaction),
}

#[derive(Default)]
pub struct Guest {
    room: Option<Room>,
    game: Option<Box<dyn Joined>>,
    /// What an invitation leads to, until this device has joined.
    preview: Option<Room>,
    /// Empty while it only looks.
    name: String,
    key: u64,
    introduction: Introduction,
    heard: Ms,
    patience: Ms,
    outbox: Vec<Vec<u8>>,
}

impl Guest {
    /// `key` is its secret for this table, and not 0.
    pub fn new(name: &str, key: u64) -> Guest {
        Guest { name: stored_name(name).unwrap_or_default(), key, ..Guest::default() }
    }

    /// A connection has just opened. What was waiting for the last one is dropped.
    pub fn say_hello(&mut self) {
        self.take_outbox();
        if self.name.is_empty() {
            return self.say(&ToHost::Look { key: self.key });
        }
        self.say(&ToHost::Hello { name: self.name.clone(), key: self.key });
        self.say(&ToHost::Introduce(self.introduction));
    }

    /// Somebody who has only looked now asks for a seat.
    pub fn join_as(&mut self, name: &str) {
        self.name = stored_name(name).unwrap_or_default();
        self.say_hello();
    }

    /// The host hears of it if anything has changed.
    pub fn introduce(&mut self, introduction: Introduction) {
        if std::mem::replace(&mut self.introduction, introduction) != introduction {
            self.say(&ToHost::Introduce(introduction));
        }
    }

    pub fn preview(&self) -> Option<&Room> {
        self.preview.as_ref()
    }

    /// Whether the game waits for this device's player to take their turn.
    pub fn is_to_move(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_to_move())
    }

    pub fn knock(&mut self) {
        self.say(&ToHost::Knock);
    }

    pub fn react(&mut self, reaction: Reaction) {
        self.say(&ToHost::React(reaction));
    }

    pub fn leave(&mut self) {
        self.say(&ToHost::Leave);
    }

    fn say(&mut self, message: &ToHost) {
        self.outbox.push(message::write(message));
    }

    /// Whether an unfinished game is on the table.
    pub fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_over())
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
        self.silent_from().is_some_and(|from| now >= from)
    }

    fn silent_from(&self) -> Option<Ms> {
        self.room.as_ref().or(self.preview()).map(|_| self.heard + self.patience.max(SILENCE))
    }

    fn slow_from(&self) -> Option<Ms> {
        Some(self.game.as_ref()?.oldest_unjudged()?.max(self.heard) + SLOW_ANSWER)
    }

    /// When the host's silence will next count for something.
    pub fn next_wake(&self, now: Ms) -> Option<Ms> {
        self.silent_from().into_iter().chain(self.slow_from()).filter(|&due| due > now).min()
    }

    /// Whether the host is silent, or slow to answer a move.
    pub fn misses_host(&self, now: Ms) -> bool {
        self.host_is_silent(now) || self.slow_from().is_some_and(|from| now >= from)
    }

    /// Stops the game's clock if the host has fallen silent. It pauses the game for that too, and then sets the clock again.
    pub fn tick(&mut self, now: Ms) {
        for game in self.game.iter().filter(|_| self.host_is_silent(now)) {
            game.lose_host(now);
        }
    }

    pub fn receive(&mut self, bytes: &[u8], now: Ms) -> Option<TableNews> {
        self.heard = now;
        let message = message::read(bytes, MAX_TO_GUEST_BYTES);
        message
            .and_then(|message| self.follow(message, now))
            .unwrap_or_else(|breach| Some(TableNews::Refused(breach)))
    }

    fn pass_on_hints(&self) {
        if let (Some(game), Some(room)) = (&self.game, &self.room) {
            game.allow_hints(room.own_seat().is_some_and(|seat| room.members[seat].has_hints));
        }
    }

    fn follow(&mut self, message: ToGuest, now: Ms) -> Result<Option<TableNews>, Breach> {
        let seat =
            self.room().and_then(|room| Some((room.setup, room.about()?))).ok_or(Breach::Malformed);
        Ok(Some(match message {
            ToGuest::Ping { sent, patience } => {
                self.patience = patience.into();
                self.say(&ToHost::Pong { sent });
                return Ok(None);
            }
            ToGuest::Room(room) if room.is_sound() => {
                let is_abandoned = self.is_playing() && room.game.is_none();
                if !self.room().is_some_and(|old| old.has_same_game(&room)) {
                    self.game = None;
                }
                self.room = Some(room);
                self.pass_on_hints();
                if is_abandoned { TableNews::Abandoned } else { TableNews::Room }
            }
            ToGuest::Preview(room) if room.is_sound() => {
                self.preview = Some(room);
                TableNews::Room
            }
            ToGuest::Room(_) | ToGuest::Preview(_) => return Err(Breach::Malformed),
            ToGuest::Update { update, is_first: true } if self.game.is_none() => {
                let (setup, about) = seat?;
                self.game = Some(with_game!(setup.kind(), G => {
                    let first = read_update::<G>(&update, setup, &about)?;
                    Box::new(Rc::new(RefCell::new(Session::guest(about, first, now))))
                }));
                self.pass_on_hints();
                TableNews::Seated
            }
            ToGuest::Update { update, is_first } => {
                let game = self.game.as_ref().ok_or(Breach::Malformed)?;
                game.update(&update, is_first, seat?.0, now)?;
                TableNews::Moved
            }
            ToGuest::Refused(breach) => TableNews::Refused(breach),
            ToGuest::Finish { deal, moves } => {
                let about = About { deal: Some(deal), ..seat?.1 };
                let game = self.game.as_ref().filter(|_| deal < SEED_LIMIT);
                TableNews::Finished(
                    game.and_then(|game| game.finish(about, &moves)).ok_or(Breach::Malformed)?,
                )
            }
            ToGuest::Farewell(farewell) => TableNews::Farewell(farewell),
            ToGuest::Reacted(seat, reaction) => {
                self.room().filter(|room| seat < room.members.len()).ok_or(Breach::Malformed)?;
                TableNews::Reacted(seat, reaction)
            }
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
    let is_sound = if about.watched { view.is_sound_without_hand() } else { view.is_sound() }
        && (Setup::of::<G>(view.options()), view.seat(), view.seats())
            == (setup, about.own_seat.unwrap_or(0), about.players.len())
        && view.time().is_some() == setup.has_clock()
        && update.events.iter().all(|&event| view.could_follow(event))
        && update.misses.iter().all(|miss| miss.seat < view.seats());
    if is_sound { Ok(update) } else { Err(Breach::Malformed) }
}

/// A seat's session, whichever its game.
trait Joined: Any {
    fn take_moves(&self) -> Vec<Vec<u8>>;
    fn update(&self, bytes: &[u8], is_first: bool, setup: Setup, now: Ms) -> Result<(), Breach>;
    fn is_over(&self) -> bool;
    fn is_to_move(&self) -> bool;
    fn allow_hints(&self, are_allowed: bool);
    fn oldest_unjudged(&self) -> Option<Ms>;
    fn lose_host(&self, now: Ms);
    /// The record, if these moves on this deal lead to the very end that this seat saw.
    fn finish(&self, about: About, moves: &[u8]) -> Option<AnyRecord>;
}

impl<G: Playable> Joined for Rc<RefCell<Session<G>>> {
    fn take_moves(&self) -> Vec<Vec<u8>> {
        self.borrow_mut().take_outbox().iter().map(encode).collect()
    }

    fn update(&self, bytes: &[u8], is_first: bool, setup: Setup, now: Ms) -> Result<(), Breach> {
        let update = read_update(bytes, setup, self.borrow().about())?;
        let receive = if is_first { Session::receive_afresh } else { Session::receive };
        receive(&mut self.borrow_mut(), update, now);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.borrow().is_over()
    }

    fn is_to_move(&self) -> bool {
        let session = self.borrow();
        session.about().own_seat.is_some_and(|seat| session.to_move() == Some(seat))
    }

    fn allow_hints(&self, are_allowed: bool) {
        self.borrow_mut().is_given_hints = are_allowed;
    }

    fn oldest_unjudged(&self) -> Option<Ms> {
        self.borrow().oldest_unjudged()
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
        let end = record.now().view(seen.seat());
        let end = if record.about.watched { end.without_hand() } else { end };
        if !is_whole || encode(&end) != encode(&seen) {
            return None;
        }
        session.finish(record.clone());
        Some(record.into())
    }
}
