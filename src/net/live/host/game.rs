//! The session on the host's table, whichever its game.

use crate::net::live::message::{Breach, MAX_MOVES, decode, encode};
use crate::players::Level;
use crate::record::{About, AnyRecord, Series, either};
use crate::rules::{Seat, SeatView, Seats};
use crate::session::Activity;
use crate::session::{
    History, Ms, News, Playable, Preferences, Rejection, Sent, Session, Standing, Ticket, TooLate,
    Update,
};

/// How many past events are told to someone who sits down in mid-game.
const RECAP: usize = 200;

/// What the room means for the game.
pub struct Conditions {
    /// By seat, the bot that plays it.
    pub bots: Vec<Option<Level>>,
    pub all_here: bool,
    /// How long a move waits for earlier ones from further away.
    pub window: Ms,
    pub preferences: Preferences,
}

pub trait Hosted {
    fn about(&self) -> &About;
    fn record(&self) -> AnyRecord;
    fn is_over(&self) -> bool;
    fn winners(&self) -> Seats;
    fn standings(&self) -> Vec<Standing>;
    fn next_wake(&self) -> Option<Ms>;
    /// Everybody has been told of the races that were lost.
    fn forget_misses(&mut self);
    /// The match with this game counted, if it is part of one.
    fn match_so_far(&self) -> Option<Series>;
    fn rename(&mut self, seat: Seat, name: String);
    fn move_count(&self) -> usize;
    fn event_count(&self) -> usize;
    fn moves(&self) -> Vec<u8>;
    fn stop(&mut self, now: Ms);
    fn enter(&mut self, seat: Seat, sent: &[u8], leeway: Ms, now: Ms) -> Result<(), Breach>;

    /// Lets time pass. Returns whether there is something new for every seat.
    fn advance(&mut self, conditions: Conditions, now: Ms) -> bool;

    /// The seat's view with the events after the first `told`, if everyone is due one or this seat is.
    /// With no seat it is the table as somebody who watches may see it.
    fn update(&mut self, seat: Option<Seat>, told: Option<usize>, is_due: bool) -> Option<Vec<u8>>;
}

pub fn host(record: AnyRecord, now: Ms) -> Box<dyn Hosted> {
    either!(record, record => {
        let verdicts = record.about.players.iter().map(|_| (0, Vec::new())).collect();
        Box::new(HostedGame { session: Session::host(*record, now), verdicts, misses: Vec::new(), told: 0 })
    })
}

type Rejected<G> = Vec<(u64, Rejection<<G as crate::rules::Game>::Refusal>)>;

struct HostedGame<G: Playable> {
    session: Session<G>,
    /// By seat, its last move that was made and those that were rejected, until it has been told.
    verdicts: Vec<(u64, Rejected<G>)>,

    misses: Vec<TooLate>,
    /// How many moves there had been at the last call to `advance`.
    told: usize,
}

impl<G: Playable> HostedGame<G> {
    fn history(&self) -> &History<G> {
        self.session.history().expect("a host referees")
    }
}

impl<G: Playable> Hosted for HostedGame<G> {
    fn about(&self) -> &About {
        self.session.about()
    }

    fn record(&self) -> AnyRecord {
        self.history().record().clone().into()
    }

    fn is_over(&self) -> bool {
        self.session.is_over()
    }

    fn winners(&self) -> Seats {
        self.history().game().winners()
    }

    fn standings(&self) -> Vec<Standing> {
        Standing::all(self.history().record())
    }

    fn next_wake(&self) -> Option<Ms> {
        self.session.next_wake().filter(|_| self.move_count() < MAX_MOVES)
    }

    fn forget_misses(&mut self) {
        self.misses.clear();
    }

    fn match_so_far(&self) -> Option<Series> {
        Some(self.about().series.as_ref()?.after(self.history().game()))
    }

    fn rename(&mut self, seat: Seat, name: String) {
        self.session.rename(seat, name);
    }

    fn move_count(&self) -> usize {
        self.history().record().moves().len()
    }

    fn event_count(&self) -> usize {
        self.history().events().len()
    }

    fn moves(&self) -> Vec<u8> {
        encode(&self.history().record().moves())
    }

    fn stop(&mut self, now: Ms) {
        self.session.advance(now);
        self.session.set_running(false);
    }

    fn enter(&mut self, seat: Seat, sent: &[u8], leeway: Ms, now: Ms) -> Result<(), Breach> {
        let Sent { number, action, at, hand } = decode(sent)?;
        if self.move_count() >= MAX_MOVES {
            return Err(Breach::TooLong);
        }
        self.session.submit(Ticket { seat, number }, action, (at, hand), leeway, now);
        Ok(())
    }

    fn advance(&mut self, conditions: Conditions, now: Ms) -> bool {
        let has_room = self.move_count() < MAX_MOVES;
        let session = &mut self.session;
        session.preferences = conditions.preferences;
        session.set_window(conditions.window);
        for (seat, bot) in conditions.bots.into_iter().enumerate() {
            session.set_bot(seat, bot);
        }
        if has_room {
            session.advance(now);
        }
        let clock_changed = session.set_running(conditions.all_here);
        for news in session.take_news() {
            match news {
                News::Judged(Ticket { seat, number }, Ok(())) => self.verdicts[seat].0 = number,
                News::Judged(Ticket { seat, number }, Err(why)) => {
                    self.verdicts[seat].1.push((number, why))
                }
                News::TooLate(miss) => self.misses.push(miss),
                _ => {}
            }
        }
        let made = self.move_count();
        std::mem::replace(&mut self.told, made) != made || clock_changed || !self.misses.is_empty()
    }

    fn update(&mut self, seat: Option<Seat>, told: Option<usize>, is_due: bool) -> Option<Vec<u8>> {
        let (made, rejected) =
            seat.map(|seat| std::mem::take(&mut self.verdicts[seat])).unwrap_or_default();
        let (game, events) = (self.history().game(), self.history().events());
        (is_due || told.is_none() || !rejected.is_empty()).then(|| {
            encode(&Update::<G> {
                view: seat.map_or_else(|| game.view(0).without_hand(), |seat| game.view(seat)),
                events: events[told.unwrap_or(events.len().saturating_sub(RECAP))..].to_vec(),
                misses: self
                    .misses
                    .iter()
                    .copied()
                    .filter(|miss| Some(miss.seat) != seat)
                    .collect(),
                clock: self.session.reading(),
                made,
                rejected,
            })
        })
    }
}
