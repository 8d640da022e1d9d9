//! The host: it admits guests, judges their messages, and tells each what it may know.

mod broadcast;
mod game;
mod line;
mod lobby;
mod save;

pub use line::LineId;
#[cfg(test)]
pub use line::MAX_WINDOW;
pub use save::Unreadable;

use super::message::{self, Breach, Farewell, MAX_TO_HOST_BYTES, Presence, ToGuest, ToHost};
use crate::players::{Level, Player};
use crate::rules::{Seat, Setup};
use crate::session::{Ms, Preferences};
use game::Hosted;
use line::Line;

/// The line of the host's own player.
pub const HOME: LineId = 0;
/// A longer gap between two calls means that the host's page was asleep.
const DOZE: Ms = 2_500;

/// A member of the table. The first ones play, in this order.
#[derive(Clone, Debug, Default)]
struct Place {
    player: Player,
    key: u64,
    line: Option<LineId>,
    /// Whether a bot plays for this person until they are back.
    stood_in: bool,
}

pub struct Host {
    /// Names this table in its invitations.
    pub table: u32,
    /// Sets the bots' pace.
    pub preferences: Preferences,
    setup: Setup,
    places: Vec<Place>,
    lines: Vec<Line>,
    game: Option<Box<dyn Hosted>>,
    outbox: Vec<(LineId, Vec<u8>)>,
    now: Ms,
}

impl Host {
    pub fn new(table: u32, name: &str, setup: Setup, now: Ms) -> Host {
        let home = Place { line: Some(HOME), ..Place::default() };
        let mut host = Host {
            table,
            preferences: Preferences::default(),
            setup,
            places: vec![home],
            lines: vec![Line::new(HOME, now)],
            game: None,
            outbox: Vec::new(),
            now,
        };
        host.rename(name);
        host
    }

    /// The messages to send, in order. Take them after every other call.
    pub fn take_outbox(&mut self) -> Vec<(LineId, Vec<u8>)> {
        self.settle();
        std::mem::take(&mut self.outbox)
    }

    /// Lets time pass. Call it many times a second.
    pub fn tick(&mut self, now: Ms) {
        let gap = now.saturating_sub(self.now);
        if gap > DOZE {
            // Nobody could play or be heard meanwhile, so that time does not count.
            self.game.iter_mut().for_each(|game| game.stop(self.now));
            self.lines.iter_mut().for_each(|line| line.heard += gap);
        }
        self.now += gap;
    }

    /// A connection has opened. Its guest has yet to say hello.
    pub fn connect(&mut self, id: LineId, now: Ms) {
        self.tick(now);
        self.lines.push(Line::new(id, self.now));
    }

    /// A connection has closed for good. A seated guest keeps their place.
    pub fn disconnect(&mut self, id: LineId) {
        self.lines.retain(|line| line.id != id);
        match self.seat_of(id) {
            Some(seat) if seat < self.seated() => self.places[seat].line = None,
            Some(seat) => _ = self.places.remove(seat),
            None => {}
        }
    }

    /// False once the line's guest has been sent away.
    pub fn has_line(&self, id: LineId) -> bool {
        self.lines.iter().any(|line| line.id == id)
    }

    pub fn receive(&mut self, id: LineId, bytes: &[u8], now: Ms) {
        self.tick(now);
        let now = self.now;
        let Some(line) = self.lines.iter_mut().find(|line| line.id == id) else { return };
        line.heard = now;
        if !line.may_speak(now) {
            if line.complaint_is_due(now) {
                self.send(id, &ToGuest::Refused(Breach::TooFrequent));
            }
            return;
        }
        let outcome = match message::read(bytes, MAX_TO_HOST_BYTES) {
            Ok(ToHost::Pong { sent }) => return line.note_round_trip(now.saturating_sub(sent)),
            Ok(ToHost::Hello { name, key }) => self.admit(id, &name, key),
            Ok(ToHost::Move { game, sent }) => {
                let leeway = line.leeway();
                self.enter(id, game, &sent, leeway)
            }
            Err(breach) => Err(breach),
        };
        outcome.unwrap_or_else(|breach| self.send(id, &ToGuest::Refused(breach)));
    }

    /// A move is always for the seat of the line that it came by.
    fn enter(&mut self, id: LineId, game_id: u64, sent: &[u8], leeway: Ms) -> Result<(), Breach> {
        let seat =
            self.seat_of(id).filter(|&seat| seat < self.seated()).ok_or(Breach::NotSeated)?;
        let game = self.game.as_mut().filter(|game| game.about().id == game_id);
        game.ok_or(Breach::OtherGame)?.enter(seat, sent, leeway, self.now)
    }

    /// Brings the game up to date with the time and with who is here, and tells everyone.
    fn settle(&mut self) {
        let (mut all_here, mut window, mut bots) = (true, 0, Vec::new());
        for seat in 0..self.seated() {
            let presence = self.presence(&self.places[seat]);
            let place = &mut self.places[seat];
            place.stood_in = presence == Presence::StoodIn;
            all_here &= presence != Presence::Dropped;
            bots.push(place.player.bot.or(place.stood_in.then_some(Level::Normal)));
            window = self.live_line(&self.places[seat]).map_or(0, Line::leeway).max(window);
        }
        let conditions = game::Conditions { bots, all_here, window, preferences: self.preferences };
        let has_changed = self.game.as_mut().is_some_and(|game| game.advance(conditions, self.now));
        self.broadcast(has_changed);
    }

    /// How many of the places are in the game on the table.
    fn seated(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.about().players.len())
    }

    fn seat_of(&self, id: LineId) -> Option<Seat> {
        self.places.iter().position(|place| place.line == Some(id))
    }

    fn live_line(&self, place: &Place) -> Option<&Line> {
        self.lines.iter().find(|line| Some(line.id) == place.line && !line.is_silent(self.now))
    }

    fn presence(&self, place: &Place) -> Presence {
        if !place.player.is_person() || self.live_line(place).is_some() {
            Presence::Here
        } else if place.stood_in {
            Presence::StoodIn
        } else {
            Presence::Dropped
        }
    }

    fn send(&mut self, id: LineId, message: &ToGuest) {
        self.outbox.push((id, message::write(message)));
    }

    fn dismiss(&mut self, id: LineId, farewell: Farewell) {
        self.send(id, &ToGuest::Farewell(farewell));
        self.lines.retain(|line| line.id != id);
    }
}
