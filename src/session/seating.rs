//! The ways to start a session. They differ in who sits where, and in nothing else.

use super::clock::Clock;
use super::real_time::RealTime;
use super::referee::Referee;
use super::remote::Remote;
use super::turns::TurnPacer;
use super::{Controller, History, Ms, Playable, Preferences, Scheduler, Session, Update};
use crate::players::Level;
use crate::record::{About, Record};
use crate::rules::{Seat, SeatView};

/// Each bot as itself, and each person as `people`.
fn seats(about: &About, people: Controller) -> Vec<Controller> {
    about.players.iter().map(|player| player.bot.map_or(people, Controller::Bot)).collect()
}

impl<G: Playable> Session<G> {
    fn new(referee: Referee<G>, seats: Vec<Controller>, front: Seat, now: Ms) -> Self {
        let scheduler = match referee.view(front).time() {
            None => Scheduler::Turns(TurnPacer::new(seats.len(), now)),
            Some(time) => {
                let movers = referee
                    .history()
                    .zip(G::REAL_TIME)
                    .map(|(history, it)| it.movers(history.bot_seed()));
                Scheduler::RealTime(RealTime::new(Clock::stopped_at(time), movers))
            }
        };
        Session {
            preferences: Preferences::default(),
            today: None,
            is_held: false,
            is_given_hints: false,
            has_stand_in: false,
            presses: Vec::new(),
            notices: vec![None; seats.len()],
            referee,
            seats,
            scheduler,
            still_time: 0,
            has_open_hands: false,
            is_unaided: false,
            front,
            shows_hand: true,
            shows_recap: false,
            controls: G::Controls::default(),
            too_late: None,
            news: Vec::new(),
            tips: Vec::new(),
            is_saved: true,
            next_game: None,
            now,
        }
    }

    /// People at this device: one against bots, several who pass it round or sit round it.
    /// A game that `is_new` starts by itself, and one that is opened again waits for its player.
    pub fn local(record: Record<G>, is_new: bool, now: Ms) -> Self {
        let history = History::new(record);
        let holder = history.about().solo();
        let front = history.about().people().first().copied().unwrap_or(0);
        let seats = seats(history.about(), Controller::Here);
        let mut session = Session::new(Referee::Local(Box::new(history)), seats, front, now);
        session.shows_hand = holder.is_some() || session.real_time().is_some();

        if is_new {
            session.set_running(true);
        } else {
            session.halt();
        }
        session.follow();
        session
    }

    /// One person of a game by link. What wraps it makes everybody else's moves.
    pub(super) fn by_link(record: Record<G>, now: Ms) -> Self {
        let (own, mut seats) =
            (record.about.owner(), vec![Controller::Away; record.about.players.len()]);
        seats[own] = Controller::Here;
        let mut session =
            Session::new(Referee::Local(Box::new(History::new(record))), seats, own, now);
        // What came before is not what has just gone by.
        session.forget_declined();
        session.halt();
        session.follow();
        session
    }

    /// A live table's referee. Everyone's moves come by [`submit`](Session::submit).
    pub fn host(record: Record<G>, now: Ms) -> Self {
        let seats = seats(&record.about, Controller::Away);
        let mut session =
            Session::new(Referee::Local(Box::new(History::new(record))), seats, 0, now);
        // Friends are never kept waiting for a download.
        (session.shows_hand, session.has_stand_in) = (false, true);
        session
    }

    /// One seat of a live table, or somebody who watches it, from the host's first word on the game.
    pub fn guest(about: About, first: Update<G>, now: Ms) -> Self {
        let (seat, is_seated) = (first.view.seat(), about.own_seat.is_some());
        let mut seats = vec![Controller::Away; about.players.len()];
        if let Some(seat) = about.own_seat {
            seats[seat] = Controller::Here;
        }
        let remote = Remote::new(about, first.view, first.events);
        let mut session = Session::new(Referee::Remote(Box::new(remote)), seats, seat, now);
        session.shows_hand = is_seated;
        session.set_clock(first.clock);
        session.follow();
        session
    }

    /// Whatever wraps it makes the moves, but for those of one `person`. The game's clock stands still.
    pub(super) fn scripted(history: History<G>, person: Option<Seat>, now: Ms) -> Self {
        let count = history.game().seats();
        let seats = (0..count)
            .map(|seat| if Some(seat) == person { Controller::Here } else { Controller::Script });
        let mut session = Session::new(
            Referee::Local(Box::new(history)),
            seats.collect(),
            person.unwrap_or(0),
            now,
        );
        session.scheduler = Scheduler::Turns(TurnPacer::new(count, now));
        session.follow();
        session
    }

    /// Somebody else has taken a seat of a live table.
    pub fn rename(&mut self, seat: Seat, name: String) {
        self.referee.about_mut().players[seat].name = name;
    }

    /// Gives a seat of a live table to a bot, or with `None` back to its person.
    pub fn set_bot(&mut self, seat: Seat, level: Option<Level>) {
        self.seats[seat] = level.map_or(Controller::Away, Controller::Bot);
        self.referee.about_mut().players[seat].bot = level;
    }
}
