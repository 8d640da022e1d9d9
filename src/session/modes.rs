//! The ways to start a session. They differ in who sits where, and in nothing else.

use super::clock::Clock;
use super::lesson::{LEARNER, Practice};
use super::puzzle::Attempt;
use super::real_time::RealTime;
use super::referee::Referee;
use super::remote::Remote;
use super::replay::{Playback, Replay};
use super::turns::Turns;
use super::{Controller, History, Ms, Playable, Preferences, Scheduler, Script, Session, Update};
use crate::players::{Level, Player};
use crate::puzzles::{Puzzle, Try};
use crate::record::{About, Record};
use crate::rules::{Seat, SeatView};

/// Each bot as itself, and each person as `people`.
fn seats(about: &About, people: Controller) -> Vec<Controller> {
    about.players.iter().map(|player| player.bot.map_or(people, Controller::Bot)).collect()
}

impl<G: Playable> Session<G> {
    fn new(referee: Referee<G>, seats: Vec<Controller>, front: Seat, now: Ms) -> Self {
        let scheduler = match G::time(&referee.view(front)) {
            None => Scheduler::Turns(Turns::new(seats.len(), now)),
            Some(time) => {
                let game = referee.history().and_then(|history| G::real_time(history.bot_seed()));
                Scheduler::RealTime(RealTime::new(Clock::stopped_at(time), game))
            }
        };
        Session {
            preferences: Preferences::default(),
            today: None,
            is_held: false,
            has_stand_in: false,
            presses: Vec::new(),
            notices: vec![None; seats.len()],
            referee,
            seats,
            scheduler,
            script: None,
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

    /// People at this device: one against bots, several who pass it round or sit round it, or a game by link.
    /// A game that `is_new` starts by itself, and one that is opened again waits for its player.
    pub fn local(record: Record<G>, is_new: bool, now: Ms) -> Self {
        let history = History::new(record);
        let own_seat = history.about().mailbox_seat();
        let holder = own_seat.or(history.playing()).or(history.about().solo());
        let front = holder.or(history.about().people().first().copied()).unwrap_or(0);
        let people = if own_seat.is_some() { Controller::Away } else { Controller::Here };
        let mut seats = seats(history.about(), people);
        own_seat.inspect(|&seat| seats[seat] = Controller::Here);
        let mut session = Session::new(Referee::Local(Box::new(history)), seats, front, now);
        session.shows_hand = holder.is_some() || session.real_time().is_some();
        session.take_up_own_turn();
        if is_new {
            session.set_running(true);
        } else {
            session.halt();
        }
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
        about.own_seat.inspect(|&seat| seats[seat] = Controller::Here);
        let remote = Remote::new(about, first.view, first.events);
        let mut session = Session::new(Referee::Remote(Box::new(remote)), seats, seat, now);
        session.shows_hand = is_seated;
        session.set_clock(first.clock);
        session.follow();
        session
    }

    /// The lesson at `index`, for `learner` against rivals who follow its script.
    pub fn lesson(index: usize, learner: Player, now: Ms) -> Self {
        let start = (G::LESSONS[index].start)();
        let rivals = (1..start.seats()).map(|seat| Player::bot(seat - 1, Level::Normal));
        let players = [learner].into_iter().chain(rivals).collect();
        Session::scripted(start, players, LEARNER, Script::Lesson(Practice::new(index)), now)
    }

    /// A puzzle, with a player for each seat. Without `offers_help` it has one try, no hint and no solution.
    pub fn puzzle(
        puzzle: Puzzle<G>,
        players: Vec<Player>,
        offers_help: bool,
        so_far: &Try,
        now: Ms,
    ) -> Self {
        let script = Script::Puzzle(Box::new(Attempt::new(puzzle, offers_help, so_far)));
        let mut session = Session::scripted(puzzle.game, players, puzzle.seat, script, now);
        session.take_up_try(so_far);
        session
    }

    /// One person in `seat`, against a script. The clock stands still.
    fn scripted(start: G, players: Vec<Player>, seat: Seat, script: Script<G>, now: Ms) -> Self {
        let mut seats = vec![Controller::Script; start.seats()];
        seats[seat] = Controller::Here;
        let history = History::new(Record::new(start, About { players, ..About::default() }));
        let mut session = Session::new(Referee::Local(Box::new(history)), seats, seat, now);
        session.scheduler = Scheduler::Turns(Turns::new(start.seats(), now));
        session.script = Some(script);
        session.follow();
        session
    }

    /// A finished game, in which every seat follows the record. Sentences address the seat `you`.
    pub fn replay(replay: Replay<G>, you: Option<Seat>, now: Ms) -> Self {
        let seats = vec![Controller::Script; replay.about.players.len()];
        let clock = Clock::stopped_at(replay.timeline.time_of(0));
        let referee = Referee::Local(Box::new(replay.history_at(0)));
        let mut session = Session::new(referee, seats, you.unwrap_or(0), now);
        session.scheduler = Scheduler::RealTime(RealTime::new(clock, None));
        session.script = Some(Script::Replay(Box::new(Playback::new(replay, you))));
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
