//! A try at a puzzle: the verdict, the rival's replies, the hint and the solution.

use super::referee::Referee;
use super::{History, Ms, Notice, Playable, Script, Session};
use crate::puzzles::{Ended, Goal, Mark, Puzzle, Revealed, Try};
use crate::record::{Day, Record};

/// Between the moves of a solution, and of a rival who wins.
const SHOWING: Ms = 900;

pub(super) struct Attempt<G: Playable> {
    start: Puzzle<G>,
    now: Puzzle<G>,
    offers_help: bool,
    /// While the solution is shown: its moves that are still to come, last first.
    to_show: Option<Vec<G::Move>>,
    is_hinted: bool,
    begun: Option<Day>,
    ended: Option<Ended>,
}

/// Where a try stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Solving {
    pub goal: Goal,
    pub revealed: Revealed,
    /// Whether the goal was reached, once that is settled.
    pub verdict: Option<bool>,
    pub shows_solution: bool,
    /// Set by the first try, and kept through the later ones.
    pub ended: Option<Ended>,
    /// What to save, while the try is open.
    pub so_far: Option<Try>,
}

impl<G: Playable> Attempt<G> {
    pub fn new(start: Puzzle<G>, offers_help: bool, so_far: &Try) -> Self {
        let Try { hinted: is_hinted, begun, .. } = *so_far;
        Attempt { start, now: start, offers_help, to_show: None, is_hinted, begun, ended: None }
    }

    fn end(&mut self, mark: Mark, was_given_up: bool) {
        self.ended.get_or_insert(Ended { mark, was_given_up, begun: self.begun });
    }

    /// Whether the player has moves to make, now or after a reply.
    fn is_open(&self) -> bool {
        self.to_show.is_none() && G::verdict(&self.now).is_none()
    }
}

impl<G: Playable> Session<G> {
    pub(super) fn puzzle_attempt(&self) -> Option<&Attempt<G>> {
        if let Some(Script::Puzzle(attempt)) = &self.script { Some(attempt) } else { None }
    }

    fn puzzle_attempt_mut(&mut self) -> Option<&mut Attempt<G>> {
        if let Some(Script::Puzzle(attempt)) = &mut self.script { Some(attempt) } else { None }
    }

    pub(super) fn solving(&self) -> Option<Solving> {
        let attempt @ &Attempt { ref now, ref to_show, is_hinted, begun, ended, .. } =
            self.puzzle_attempt()?;
        let moves = self.history()?.record().moves().iter().map(|&mv| G::write_move(mv)).collect();
        Some(Solving {
            goal: now.goal,
            revealed: G::revealed(now),
            verdict: G::verdict(now),
            shows_solution: to_show.is_some(),
            ended,
            so_far: attempt.is_open().then_some(Try { moves, hinted: is_hinted, begun }),
        })
    }

    /// Makes the moves of a try that was left.
    pub(super) fn take_up_try(&mut self, so_far: &Try) {
        for mv in so_far.moves.iter().map_while(|text| G::read_move(text).ok()) {
            if self.puzzle_attempt().is_none_or(|it| it.now.after(mv).is_none())
                || self.play(mv).is_err()
            {
                return;
            }
        }
    }

    /// Whether the table is only to be looked at, until the puzzle is started again.
    pub(super) fn is_puzzle_settled(&self) -> bool {
        self.puzzle_attempt().is_some_and(|attempt| !attempt.is_open())
    }

    /// `None` if this is no puzzle with hints.
    pub(super) fn can_hint_puzzle(&self) -> Option<bool> {
        self.puzzle_attempt().filter(|attempt| attempt.offers_help).map(Attempt::is_open)
    }

    /// The solution's next move or the rival's, with the pause before it.
    pub(super) fn puzzle_move(&self) -> Option<(G::Move, Ms)> {
        let Attempt { now, to_show, .. } = self.puzzle_attempt()?;
        let reply = G::reply(now).filter(|_| G::verdict(now).is_none());
        // Only a rival who wins is worth waiting for. The others pass.
        let pause = if reply.is_some() && now.goal != Goal::Stop { 0 } else { SHOWING };
        Some((to_show.as_ref().map_or(reply, |moves| moves.last().copied())?, pause))
    }

    /// Whether the player's legal move may be made. Outside a puzzle any may.
    pub(super) fn puzzle_allows(&mut self, action: G::Action) -> bool {
        let Some(attempt) = self.puzzle_attempt() else { return true };
        let seat = attempt.now.seat;
        let notice = match G::blunder(&self.referee.view(seat), action) {
            // The rest of a run, after the move that settled it.
            _ if !attempt.is_open() => return false,
            Some(remark) => Notice::Remark(remark),
            None if attempt.now.after(G::make_move(action, seat, 0)).is_none() => Notice::Barred,
            None => return true,
        };
        self.refuse(seat, notice);
        false
    }

    pub(super) fn puzzle_moved(&mut self, mv: G::Move) {
        let today = self.today;
        let Some(attempt) = self.puzzle_attempt_mut() else { return };
        attempt.now = attempt.now.after(mv).unwrap_or(attempt.now);
        attempt.to_show.as_mut().map(Vec::pop);
        attempt.begun = attempt.begun.or(today);
        match G::verdict(&attempt.now) {
            Some(true) if attempt.is_hinted => attempt.end(Mark::Hinted, false),
            Some(true) => attempt.end(Mark::Solved, false),
            Some(false) => attempt.end(Mark::Missed, false),
            None => {}
        }
    }

    /// The next move of a line that reaches the goal from here.
    pub(super) fn hint_puzzle(&mut self) {
        let seat = self.front;
        let is_own_move = self.to_move().is_none_or(|to_move| to_move == seat);
        let Some(attempt) = self.puzzle_attempt_mut().filter(|it| it.offers_help && is_own_move)
        else {
            return;
        };
        attempt.is_hinted = true;
        let step = attempt.now.solution().and_then(|line| G::action_of(*line.first()?));
        self.tell(seat, step.map_or(Notice::DeadEnd, Notice::Step));
        self.follow();
    }

    /// Goes back to the start, to try again or to watch the solution. Giving a try up is a miss.
    pub(super) fn restart_puzzle(&mut self, shows_solution: bool) {
        let about = self.about().clone();
        let Some(attempt) = self.puzzle_attempt_mut().filter(|attempt| attempt.offers_help) else {
            return;
        };
        let start = attempt.start;
        if shows_solution || attempt.now != start {
            attempt.end(Mark::Missed, true);
        }
        attempt.now = start;
        attempt.to_show =
            shows_solution.then(|| start.solution().into_iter().flatten().rev().collect());
        self.referee = Referee::Local(Box::new(History::new(Record::new(start.game, about))));
        self.note_turn(&[]);
        self.cut();
    }
}
