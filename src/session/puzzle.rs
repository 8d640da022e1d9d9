//! A try at a puzzle: the verdict, the rival's replies, the hint and the solution.

use super::referee::Referee;
use super::{History, Ms, Notice, Playable, Script, Session};
use crate::puzzles::{Goal, Mark, Puzzle, Revealed};
use crate::record::Record;

/// Between the moves of a solution, and of a rival who wins.
const SHOWING: Ms = 900;

pub(super) struct Attempt<G: Playable> {
    start: Puzzle<G>,
    now: Puzzle<G>,
    offers_help: bool,
    /// While the solution is shown: its moves that are still to come, last first.
    to_show: Option<Vec<G::Move>>,
    is_hinted: bool,
    mark: Option<Mark>,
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
    pub mark: Option<Mark>,
}

impl<G: Playable> Attempt<G> {
    pub fn new(start: Puzzle<G>, offers_help: bool) -> Self {
        Attempt { start, now: start, offers_help, to_show: None, is_hinted: false, mark: None }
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
        let Attempt { now, to_show, mark, .. } = self.puzzle_attempt()?;
        Some(Solving {
            goal: now.goal,
            revealed: G::revealed(now),
            verdict: G::verdict(now),
            shows_solution: to_show.is_some(),
            mark: *mark,
        })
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
        let Some(attempt) = self.puzzle_attempt_mut() else { return };
        attempt.now = attempt.now.after(mv).unwrap_or(attempt.now);
        attempt.to_show.as_mut().map(Vec::pop);
        attempt.mark = attempt.mark.or(match G::verdict(&attempt.now) {
            Some(true) if attempt.is_hinted => Some(Mark::Hinted),
            Some(true) => Some(Mark::Solved),
            Some(false) => Some(Mark::Missed),
            None => None,
        });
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
            attempt.mark.get_or_insert(Mark::Missed);
        }
        attempt.now = start;
        attempt.to_show =
            shows_solution.then(|| start.solution().into_iter().flatten().rev().collect());
        self.referee = Referee::Local(Box::new(History::new(Record::new(start.game, about))));
        self.note_turn(&[]);
        self.cut();
    }
}
