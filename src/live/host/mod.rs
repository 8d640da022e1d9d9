//! The host: it admits guests, judges their messages, and tells each what it may know.

mod line;
mod lobby;
mod race;
mod referee;
mod save;
mod telling;

pub use line::LineId;
#[cfg(test)]
pub use {line::MAX_WINDOW, race::COUNTDOWN};

use super::Ms;
use super::message::{self, Breach, Play, Presence, Setup, ToGuest, ToHost};
use crate::players::{Level, Player};
use crate::rules::Seat;
use crate::table::smokestack::Speed;
use line::Line;
use referee::{Mover, Referee};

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
    /// Of Smokestack's bots, from the next deal on.
    pub speed: Speed,
    setup: Setup,
    places: Vec<Place>,
    lines: Vec<Line>,
    game: Option<Referee>,
    outbox: Vec<(LineId, Vec<u8>)>,
    now: Ms,
}

impl Host {
    pub fn new(table: u32, name: &str, setup: Setup, now: Ms) -> Host {
        let home = Place { line: Some(HOME), ..Place::default() };
        let mut host = Host {
            table,
            speed: Speed::default(),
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
            self.game.iter_mut().for_each(|game| _ = game.set_running(false, self.now));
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
                self.refuse(id, None, Breach::TooFrequent.to_string());
            }
            return;
        }
        let (number, outcome) = match ToHost::read(bytes) {
            Ok(ToHost::Pong { sent }) => return line.note_round_trip(now.saturating_sub(sent)),
            Ok(ToHost::Hello { name, key }) => (None, self.admit(id, &name, key)),
            Ok(ToHost::Move { game, number, seat, play }) => {
                let mover = Mover { line: id, number, seat, leeway: line.leeway() };
                (Some(number), self.enter(mover, game, play))
            }
            Err(breach) => (None, Err(breach)),
        };
        match outcome {
            Ok(()) => {}
            Err(Breach::Full) => self.dismiss(id, &Breach::Full.to_string()),
            Err(breach) => self.refuse(id, number, breach.to_string()),
        }
    }

    fn enter(&mut self, mover: Mover, game_id: u64, play: Play) -> Result<(), Breach> {
        let seat = self.seat_of(mover.line).ok_or(Breach::Stranger)?;
        if mover.seat != seat || seat >= self.seated() {
            return Err(Breach::OtherSeat);
        }
        let game = self.game.as_mut().filter(|game| game.about().id == game_id);
        if let Some(ruling) = game.ok_or(Breach::OtherGame)?.enter(mover, play, self.now)? {
            self.announce(ruling);
        }
        Ok(())
    }

    /// Brings the game up to date with the time and with who is here, and tells everyone.
    fn settle(&mut self) {
        let now = self.now;
        let (mut all_here, mut window) = (true, 0);
        for seat in 0..self.seated() {
            let presence = self.presence(&self.places[seat]);
            let place = &mut self.places[seat];
            place.stood_in = presence == Presence::StoodIn;
            all_here &= presence != Presence::Dropped;
            if let Some(game) = &mut self.game {
                let stand_in = place.stood_in.then_some(Level::Normal);
                game.about_mut().players[seat].bot = place.player.bot.or(stand_in);
            }
            window = self.live_line(&self.places[seat]).map_or(0, Line::leeway).max(window);
        }
        let clock_changed = self.game.as_mut().is_some_and(|game| game.set_running(all_here, now));
        self.tell_everyone(clock_changed);
        while let Some(ruling) = self.game.as_mut().and_then(|game| game.rule(window, now)) {
            self.announce(ruling);
        }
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

    fn refuse(&mut self, id: LineId, number: Option<u64>, reason: String) {
        self.send(id, &ToGuest::Refused { number, reason });
    }

    fn dismiss(&mut self, id: LineId, reason: &str) {
        self.send(id, &ToGuest::Farewell { reason: reason.into() });
        self.lines.retain(|line| line.id != id);
    }
}
