//! The scheduler of games in turns: bots, scripted rivals and fast-forward.

use super::{Controller, InTurns, Ms, News, Playable, Scheduler, Session, Tip, Vet};
use crate::players::Level;
use crate::record::Mode;
use crate::rules::Seat;

/// In fast-forward: the pause after an idle turn or a card of a run, and after a rival's turn with a play.
const RACING_STEP: Ms = 110;
const RACING_PLAY: Ms = 300;
/// After fast-forward has run this long it pauses only for plays, then briefly, and then not at all.
const HURRY_STEPS_AFTER: Ms = 1_000;
const HURRY_PLAYS_AFTER: Ms = 1_600;
const NO_PAUSE_AFTER: Ms = 2_600;
/// The deal is seen before anything plays itself.
const DEALING: Ms = 700;

const SENDING: Ms = 40;

pub(super) struct TurnPacer<G: Playable> {
    last_move: Ms,
    /// When a person last moved or set fast-forward going, and how many events there had been.
    last_decision: (Ms, Option<usize>),
    /// Whether fast-forward has stopped for this turn.
    halted: bool,
    /// By seat, the view in which it last passed up a play.
    declined: Vec<Option<G::View>>,
}

impl<G: Playable> TurnPacer<G> {
    pub fn new(seats: usize, now: Ms) -> Self {
        TurnPacer {
            last_move: now,
            last_decision: (now, None),
            halted: false,
            declined: vec![None; seats],
        }
    }
}

impl<G: Playable> Session<G> {
    fn turns(&self) -> Option<&TurnPacer<G>> {
        if let Scheduler::Turns(turns) = &self.scheduler { Some(turns) } else { None }
    }

    fn change_turns(&mut self, change: impl FnOnce(&mut TurnPacer<G>)) {
        if let Scheduler::Turns(turns) = &mut self.scheduler {
            change(turns);
        }
    }

    pub(super) fn step_turns(&mut self, vet: Vet<G>) -> bool {
        if self.move_is_due().is_none_or(|due| due > self.now) {
            return false;
        }
        let Some(seat) = self.to_move() else { return false };
        let action = match (self.seats[seat], self.history()) {
            (Controller::Bot(level), Some(history)) => {
                let level = if self.lacks(level) { Level::Normal } else { level };
                Some(G::Turns::bot_action(level, &history.game().view(seat), history.bot_seed()))
            }
            _ => self.idle_action(seat),
        };
        match action {
            Some(action) if self.seats[seat] == Controller::Here => {
                self.give_tip(Tip("tip-fast-forward"));
                vet(self, action) && self.make(seat, action)
            }
            Some(action) => self.make(seat, action),
            None => {
                self.halt();

                self.news.push(News::YourTurn);
                false
            }
        }
    }

    fn lacks(&self, level: Level) -> bool {
        self.preferences.lacks_expert && G::Turns::needs_expert(level)
    }

    /// Whether the game stands still, since the bot to move has not been downloaded.
    pub(super) fn awaits_expert(&self) -> bool {
        let to_move = self.to_move().map(|seat| self.seats[seat]);
        !self.has_stand_in && matches!(to_move, Some(Controller::Bot(level)) if self.lacks(level))
    }

    /// When the next move that needs no person is to be made, or fast-forward is to find that one is needed.
    pub(super) fn move_is_due(&self) -> Option<Ms> {
        let last_move = self.turns()?.last_move;
        if self.awaits_expert() || (self.is_held && self.is_racing()) {
            return None;
        }
        let seat = self.to_move()?;
        let needs_nobody = match self.seats[seat] {
            Controller::Bot(_) => true,
            Controller::Script | Controller::Away => false,
            Controller::Here if self.shows_hand => self.is_racing() && !self.awaits_host(),
            Controller::Here => self.idle_action(seat).is_some(),
        };
        needs_nobody.then(|| last_move + self.pause_now())
    }

    /// When the last move was made, by the device's time.
    pub(super) fn last_move(&self) -> Ms {
        self.turns().map_or(self.now, |turns| turns.last_move)
    }

    /// How long a move that needs no person waits after the last one.
    pub(super) fn pause_now(&self) -> Ms {
        let events = self.referee.events();
        let (Some(turns), Some(fast_forward), true) =
            (self.turns(), G::FAST_FORWARD, self.is_racing())
        else {
            return G::Turns::bot_pause(events.last().copied(), self.preferences);
        };
        let raced = turns.last_move.saturating_sub(turns.last_decision.0);
        let Some((&last, earlier)) = events.split_last() else { return DEALING };
        let ended = G::Turns::ended_by(last);
        let mut turn =
            earlier.iter().rev().take_while(|&&event| G::Turns::ended_by(event).is_none());
        let was_play = ended.is_some_and(|seat| !self.shows_hand || seat != self.front)
            && turn.any(|&event| fast_forward.is_notable(event));
        match raced {
            ..HURRY_PLAYS_AFTER if was_play => RACING_PLAY.min(self.preferences.beat),
            ..NO_PAUSE_AFTER if was_play => RACING_STEP,
            ..HURRY_STEPS_AFTER if ended.is_some() || fast_forward.is_notable(last) => RACING_STEP,
            // A host takes only so many messages a second.
            _ if self.history().is_none() => SENDING,
            _ => 0,
        }
    }

    pub(super) fn has_fast_forward(&self, seat: Seat) -> bool {
        let is_played_here = self.seats[seat] == Controller::Here;
        G::FAST_FORWARD.is_some() && is_played_here && self.about().players[seat].auto
    }

    /// Whether fast-forward is running, so that nobody's turn should dawdle.
    pub(super) fn is_racing(&self) -> bool {
        let Some(turns) = self.turns().filter(|_| !self.is_over() && !self.awaits_expert()) else {
            return false;
        };
        let is_elsewhere = self.about().mode == Mode::Link && self.to_move() != Some(self.front);
        if self.shows_hand {
            self.has_fast_forward(self.front) && !turns.halted && !is_elsewhere
        } else {
            (0..self.seats.len()).any(|seat| self.has_fast_forward(seat))
        }
    }

    /// Fast-forward's move for a seat that has it on.
    pub(super) fn idle_action(&self, seat: Seat) -> Option<G::Action> {
        let declined =
            self.turns().filter(|_| self.has_fast_forward(seat))?.declined[seat].as_ref();
        G::FAST_FORWARD?.idle_action(
            &self.referee.view(seat),
            self.about().players[seat].pinned,
            declined,
        )
    }

    /// Has fast-forward wait until the person has finished this turn, if it is theirs.
    pub(super) fn halt(&mut self) {
        let is_theirs = self.to_move() == Some(self.front);
        self.change_turns(|turns| turns.halted = is_theirs);
    }

    pub(super) fn toggle_fast_forward(&mut self) {
        let Some(&seat) = self.seats_in_play().first() else { return };
        self.about_mut().players[seat].auto ^= true;
        self.notices[seat] = None;
        let decision = (self.now, Some(self.referee.events().len()));
        self.change_turns(|turns| (turns.halted, turns.last_decision) = (false, decision));
        self.follow();
    }

    /// With the hands hidden nobody knows whose tap it is, so it stops everybody's.
    pub(super) fn stop_fast_forward(&mut self) {
        if !self.is_racing() || self.called().is_some() {
            return;
        }
        for seat in if self.shows_hand { vec![self.front] } else { self.people_here() } {
            self.about_mut().players[seat].auto = false;
        }
    }

    /// A person at this device is making a move of their own.
    pub(super) fn note_decision(&mut self, seat: Seat, view: &G::View, action: G::Action) {
        let decision = (self.now, Some(self.referee.events().len()));
        self.change_turns(|turns| {
            turns.last_decision = decision;
            if G::FAST_FORWARD.is_some_and(|it| it.declines(view, action)) {
                turns.declined[seat] = Some(*view);
            }
        });
    }

    pub(super) fn note_turn(&mut self, events: &[G::Event]) {
        let (now, front) = (self.now, self.front);
        self.change_turns(|turns| {
            turns.last_move = now;
            turns.halted &= !events.iter().any(|&event| G::Turns::ended_by(event) == Some(front));
        });
    }

    pub(super) fn forget_declined(&mut self) {
        let events = self.referee.events().len();
        self.change_turns(|turns| {
            turns.declined.fill(None);
            turns.last_decision.1 = Some(events);
        });
    }

    /// Once fast-forward has stopped for a decision: the whole turns that went by since the last one.
    pub(super) fn meanwhile(&self) -> Option<&[G::Event]> {
        let turns = self.turns().filter(|turns| turns.halted && self.shows_hand)?;
        let events = self.referee.events();
        let is_end = |event: &G::Event| G::Turns::ended_by(*event).is_some();
        let since = match turns.last_decision.1 {
            Some(count) => events.get(count..)?.splitn(2, is_end).nth(1)?,
            None => events.get(..).filter(|_| turns.last_move > turns.last_decision.0)?,
        };
        let turns_ended = since.iter().filter(|event| is_end(event)).count();
        (turns_ended >= self.seats.len())
            .then(|| &since[..=since.iter().rposition(is_end).unwrap_or(0)])
    }
}
