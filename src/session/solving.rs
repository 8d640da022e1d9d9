//! A try at a puzzle: the verdict, the rival's replies, the hint and the solution.

use super::{Activity, History, Intent, Ms, Notice, Screen, Session, Taught};
use crate::players::Player;
use crate::puzzles::{Ended, Goal, Mark, Puzzle, PuzzleRules, Revealed, Try};
use crate::record::{About, Day, Record};

/// Between the moves of a solution, and of a rival who wins.
const SHOWING: Ms = 900;

/// A puzzle that is being solved.
pub struct Solving<G: Taught + PuzzleRules> {
    session: Session<G>,
    start: Puzzle<G>,
    /// Without it there is one try, no hint and no solution.
    offers_help: bool,
    /// While the solution is shown, all of its moves.
    solution: Option<Vec<G::Move>>,
    is_hinted: bool,
    begun: Option<Day>,
    ended: Option<Ended>,
}

/// Where a try stands.
#[derive(Clone, Debug, PartialEq)]
pub struct TryState {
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

fn moves_of<G: Taught>(session: &Session<G>) -> &[G::Move] {
    session.history().map_or(&[], |history| history.record().moves())
}

/// The puzzle after the session's moves.
fn after<G: Taught + PuzzleRules>(start: Puzzle<G>, session: &Session<G>) -> Puzzle<G> {
    moves_of(session).iter().fold(start, |puzzle, &mv| puzzle.after(mv).unwrap_or(puzzle))
}

impl<G: Taught + PuzzleRules> Solving<G> {
    /// With a player for each seat. It goes on from the try that was left.
    pub fn new(
        start: Puzzle<G>,
        players: Vec<Player>,
        offers_help: bool,
        left: &Try,
        now: Ms,
    ) -> Self {
        let (mut record, mut puzzle) =
            (Record::new(start.game, About { players, ..About::default() }), start);
        for text in &left.moves {
            let Some((mv, next)) =
                G::read_move(text).ok().and_then(|mv| Some((mv, puzzle.after(mv)?)))
            else {
                break;
            };
            record.extend(&[mv]);
            puzzle = next;
        }
        let session = Session {
            is_unaided: true,
            ..Session::scripted(History::new(record), Some(start.seat), now)
        };
        Solving {
            session,
            start,
            offers_help,
            solution: None,
            is_hinted: left.hinted,
            begun: left.begun,
            ended: None,
        }
    }

    pub fn state(&self) -> TryState {
        let now = self.now();
        let moves = moves_of(&self.session).iter().map(|&mv| G::write_move(mv)).collect();
        TryState {
            goal: now.goal,
            revealed: G::revealed(&now),
            verdict: G::verdict(&now),
            shows_solution: self.solution.is_some(),
            ended: self.ended,
            so_far: self.is_open().then_some(Try {
                moves,
                hinted: self.is_hinted,
                begun: self.begun,
            }),
        }
    }

    /// Goes back to the start, to try again or to watch the solution. Giving a try up is a miss.
    pub fn restart(&mut self, shows_solution: bool, now: Ms) {
        if !self.offers_help {
            return;
        }
        if shows_solution || !moves_of(&self.session).is_empty() {
            self.end(Mark::Missed, true);
        }
        self.solution = shows_solution.then(|| self.start.solution().unwrap_or_default());
        self.session.catch_up_with(now);
        self.session
            .jump_to(History::new(Record::new(self.start.game, self.session.about().clone())));
    }

    fn now(&self) -> Puzzle<G> {
        after(self.start, &self.session)
    }

    /// Whether the player has moves to make, now or after a reply.
    fn is_open(&self) -> bool {
        self.solution.is_none() && G::verdict(&self.now()).is_none()
    }

    fn end(&mut self, mark: Mark, was_given_up: bool) {
        self.ended.get_or_insert(Ended { mark, was_given_up, begun: self.begun });
    }

    fn follow_moves(&mut self) {
        if !moves_of(&self.session).is_empty() {
            self.begun = self.begun.or(self.session.today);
        }
        match G::verdict(&self.now()) {
            Some(true) if self.is_hinted => self.end(Mark::Hinted, false),
            Some(true) => self.end(Mark::Solved, false),
            Some(false) => self.end(Mark::Missed, false),
            None => {}
        }
    }

    /// The solution's next move or the rival's, and when it is due.
    fn scripted_move(&self) -> Option<(G::Move, Ms)> {
        let now = self.now();
        let reply = G::reply(&now).filter(|_| G::verdict(&now).is_none());
        // Only a rival who wins is worth waiting for. The others pass.
        let pause = if reply.is_some() && now.goal != Goal::Stop { 0 } else { SHOWING };
        let mv = self
            .solution
            .as_ref()
            .map_or(reply, |moves| moves.get(moves_of(&self.session).len()).copied())?;
        Some((mv, self.session.last_move() + pause))
    }

    /// The next move of a line that reaches the goal from here.
    fn hint(&mut self) {
        let seat = self.start.seat;
        if self.offers_help && self.is_open() && self.session.to_move().is_none_or(|it| it == seat)
        {
            self.is_hinted = true;
            let step = self.now().solution().and_then(|line| G::action_of(*line.first()?));
            self.session.tell(seat, step.map_or(Notice::DeadEnd, Notice::Step));
            self.session.follow();
        }
    }
}

impl<G: Taught + PuzzleRules> Activity<G> for Solving<G> {
    fn session(&self) -> &Session<G> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<G> {
        &mut self.session
    }

    fn act(&mut self, intent: Intent, _: Ms) {
        if intent == Intent::Hint {
            self.hint();
        }
    }

    fn input(&mut self, input: G::Input, now: Ms) {
        if !self.is_open() {
            return;
        }
        let start = self.start;
        self.session.input_vetted(input, now, &mut |session, action| {
            let puzzle = after(start, session);
            let notice = match G::blunder(&session.referee.view(start.seat), action) {
                // The rest of a run, after the move that settled it.
                _ if G::verdict(&puzzle).is_some() => return false,
                Some(remark) => Notice::Remark(remark),
                None if puzzle.after(G::make_move(action, start.seat, 0)).is_none() => {
                    Notice::Barred
                }
                None => return true,
            };
            session.refuse(start.seat, notice);
            false
        });
        self.follow_moves();
    }

    fn advance(&mut self, now: Ms) {
        self.session.advance(now);
        while let Some((mv, due)) = self.scripted_move()
            && due <= self.session.now
            && self.session.play(mv).is_ok()
        {
            self.follow_moves();
        }
    }

    fn next_wake(&self) -> Option<Ms> {
        self.scripted_move().map(|(_, due)| due.max(self.session.now))
    }

    fn screen(&self) -> Screen<G> {
        let mut screen = self.session.screen();
        screen.common.tools.hint = self.offers_help.then(|| self.is_open());
        screen
    }
}
