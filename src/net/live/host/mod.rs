//! The host: it admits guests, judges their messages, and tells each what it may know.

mod broadcast;
mod evening;
mod game;
mod line;
mod lobby;
mod save;

pub use line::LineId;
#[cfg(test)]
pub use line::MAX_WINDOW;
pub use save::{Revision, Unreadable};
use serde::{Deserialize, Serialize};

use super::Presence;
use super::message::{self, Breach, Farewell, Introduction, MAX_TO_HOST_BYTES, ToGuest, ToHost};
use crate::players::{FACES, Level, Reaction};
use crate::record::PublicKey;
use crate::rules::{GameKind, Seat, Setup};
use crate::session::{Ms, Preferences};
use game::Hosted;
use line::Line;
use lobby::Lobby;

/// The line of the host's own player.
pub const HOME: LineId = 0;
/// A longer gap between two calls means that the host's page was asleep.
const DOZE: Ms = 2_500;
/// A host asks to be woken at least this often, so that it can tell.
const PULSE: Ms = 1_000;

/// A member of the table. The first ones play, in this order. It is saved, so no field may be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    name: String,
    /// The name that they gave, before a number told it from another's.
    asked_name: String,
    bot: Option<Level>,
    /// A guest's secret. It is 0 for the others, and for a member of an earlier table who has yet to follow.
    key: u64,
    public_key: Option<PublicKey>,
    wins: u16,
    points: u16,
    /// The games that they have played in a row, or below 0 that they have watched.
    run: i16,
    face: Option<u8>,
    has_hints: bool,
    /// Whether they last came through a relay.
    is_online: bool,
    #[serde(skip)]
    is_new: [bool; GameKind::ALL.len()],
    /// Why a bot plays for this person.
    absence: Option<Presence>,
    #[serde(skip)]
    line: Option<LineId>,
}

impl Place {
    fn new(name: &str, key: u64) -> Place {
        Place { name: name.into(), asked_name: name.into(), key, ..Place::default() }
    }
}

pub struct Host {
    /// Names this table in its invitations.
    pub table: u32,
    /// Sets the bots' pace.
    pub preferences: Preferences,
    pub lobby: Lobby,
    /// Until then nobody in a race is told anything, so that all hear of a move in one publish.
    pub quiet_until: Ms,
    /// Whether the game has changed since everybody was told of it.
    has_news: bool,
    /// Until then the game waits for those who are reading how it is played.
    reading_until: Ms,
    is_closed: bool,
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
            lobby: Lobby::new(setup),
            quiet_until: 0,
            has_news: false,
            reading_until: 0,
            is_closed: false,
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

    /// When to [`tick`](Host::tick) next, and take the outbox.
    pub fn next_wake(&self) -> Ms {
        let is_quiet = self.quiet_until > self.now;
        let pings = self.lines.iter().filter(|line| self.is_told(line)).map(Line::next_ping);
        let telling = if is_quiet { Some(self.quiet_until) } else { pings.min() };
        let reading = Some(self.reading_until).filter(|&until| until > self.now);
        let wakes = [telling, reading, self.game.as_ref().and_then(|game| game.next_wake())];
        wakes.into_iter().flatten().fold(self.now + PULSE, Ms::min)
    }

    /// Lets time pass.
    pub fn tick(&mut self, now: Ms) {
        let gap = now.saturating_sub(self.now);
        if gap > DOZE {
            // Nobody could play or be heard meanwhile, so that time does not count.
            if let Some(game) = &mut self.game {
                game.stop(self.now);
            }
            for line in &mut self.lines {
                line.heard += gap;
            }
        }
        self.now += gap;
    }

    /// A connection has opened. Its guest has yet to say hello.
    pub fn connect(&mut self, id: LineId, now: Ms) {
        self.tick(now);
        self.lines.push(Line::new(id, self.now));
    }

    pub fn connect_online(&mut self, id: LineId, now: Ms) {
        self.connect(id, now);
        if let Some(line) = self.lines.last_mut() {
            line.is_online = true;
        }
    }

    /// Whether the line has lately lost a message.
    pub fn set_lossy(&mut self, id: LineId, is_lossy: bool) {
        for line in self.lines.iter_mut().filter(|line| line.id == id) {
            line.is_lossy = is_lossy;
        }
    }

    /// A connection has closed for good. A seated guest keeps their place.
    pub fn disconnect(&mut self, id: LineId) {
        self.lines.retain(|line| line.id != id);
        match self.seat_of(id) {
            Some(seat) if seat < self.seated() => self.places[seat].line = None,
            Some(seat) => self.put_away(seat),
            None => {}
        }
    }

    pub fn setup(&self) -> Setup {
        self.lobby.setup
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.places.iter().map(|place| &place.name)
    }

    /// False once the line's guest has been sent away.
    pub fn has_line(&self, id: LineId) -> bool {
        self.lines.iter().any(|line| line.id == id)
    }

    /// Whether anybody at the table depends on a relay.
    pub fn has_online_members(&self) -> bool {
        self.places.iter().any(|place| place.is_online && place.absence != Some(Presence::Left))
    }

    pub fn silent_lines(&self) -> usize {
        self.lines.iter().filter(|line| line.is_silent(self.now)).count()
    }

    /// Whether an unfinished game is on the table.
    pub fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_over())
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
            Ok(ToHost::Pong { sent }) => return line.note_pong(sent, now),
            Ok(ToHost::Hello { name, key }) => self.admit(id, &name, key),
            Ok(ToHost::Move { game, sent }) => {
                let leeway = line.leeway();
                self.enter(id, game, &sent, leeway)
            }
            Ok(ToHost::Look { key }) => return self.let_look(id, key),
            Ok(ToHost::Introduce(introduction)) => return self.introduce(id, introduction),
            Ok(ToHost::Knock) => return line.knock(),
            Ok(ToHost::React(reaction)) if line.may_react(now) => {
                return self.pass_on(id, reaction);
            }
            Ok(ToHost::React(_)) => return,
            Ok(ToHost::Leave) => {
                let seat = self.seat_of(id).filter(|_| id != HOME);
                if let Some(seat) = seat {
                    self.vacate(seat);
                }
                return;
            }
            Err(breach) => Err(breach),
        };
        outcome.unwrap_or_else(|breach| self.send(id, &ToGuest::Refused(breach)));
    }

    /// A face is part of a game's record, so it changes only between games.
    fn introduce(&mut self, id: LineId, Introduction { face, is_new }: Introduction) {
        let Some(seat) = self.seat_of(id) else { return };
        self.places[seat].is_new = is_new;
        if seat >= self.seated() {
            self.places[seat].face = face.filter(|&face| face < FACES);
        }
    }

    fn is_reading(&self, seat: Seat) -> bool {
        let is_new = self.places[seat].is_new[self.lobby.setup.kind() as usize];
        is_new && seat < self.seated() && self.now < self.reading_until
    }

    /// Whether the line is a member's, or somebody's who is looking at the invitation.
    fn is_told(&self, line: &Line) -> bool {
        line.is_looking || self.seat_of(line.id).is_some()
    }

    fn pass_on(&mut self, id: LineId, reaction: Reaction) {
        let Some(seat) = self.seat_of(id) else { return };
        let lines = self.places.iter().filter_map(|place| Some(self.live_line(place)?.id));
        for line in lines.collect::<Vec<_>>() {
            self.send(line, &ToGuest::Reacted(seat, reaction));
        }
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
            place.absence = place.absence.filter(|_| presence != Presence::Here);
            bots.push(place.bot.or(place.absence.map(|_| Level::Normal)));
            all_here &= presence != Presence::Dropped && !self.is_reading(seat);
            window = self.live_line(&self.places[seat]).map_or(0, Line::leeway).max(window);
        }
        let conditions = game::Conditions { bots, all_here, window, preferences: self.preferences };
        self.has_news |= self.game.as_mut().is_some_and(|game| game.advance(conditions, self.now));
        let (now, places) = (self.now, &self.places);
        let is_racing = self.is_playing() && all_here && self.lobby.setup.has_clock();
        let is_admitted = |line: &Line| places.iter().any(|place| place.line == Some(line.id));
        self.lines.retain(|line| !line.is_online || is_admitted(line) || !line.is_silent(now));
        for line in &mut self.lines {
            line.set_racing(is_racing, now);
        }
        self.count_result();
        if now >= self.quiet_until || !is_racing {
            self.broadcast();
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
        if place.bot.is_some() || self.live_line(place).is_some() {
            Presence::Here
        } else {
            place.absence.unwrap_or(Presence::Dropped)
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
