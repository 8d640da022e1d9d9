//! Puzzles, through the table's controls.

use super::{Tested, default_preferences, seated};
use crate::puzzles::tests::shipped;
use crate::puzzles::{Goal, Mark, Puzzle, Try};
use crate::rules::{Game, smokestack, stacked};
use crate::session::Activity;
use crate::session::tests::Driven;
use crate::session::{Intent, News, Notice, Solving};

pub fn open<G: Tested>(puzzle: Puzzle<G>, offers_help: bool) -> Solving<G> {
    let mut solving = Solving::new(puzzle, seated(1, 1).players, offers_help, &Try::default(), 0);
    solving.preferences = default_preferences();
    solving
}

impl<G: Tested> Solving<G> {
    fn standing(&self) -> (Option<bool>, Option<Mark>) {
        let state = self.state();
        (state.verdict, state.ended.map(|ended| ended.mark))
    }

    /// Makes the moves that `choose` picks, until there is a verdict.
    fn try_by(&mut self, start: Puzzle<G>, choose: impl Fn(&mut Self, Puzzle<G>) -> G::Action) {
        while self.standing().0.is_none() {
            let known = self.played().moves().len();
            let now = self.played().moves().iter().fold(start, |it, &mv| it.after(mv).unwrap());
            let action = choose(self, now);
            self.perform(0, action);
            assert!(self.played().moves().len() > known, "{action:?} was not made");
            self.settle();
            self.wait(1_000);
        }
    }
}

fn solving<G: Tested>(_: &mut Solving<G>, now: Puzzle<G>) -> G::Action {
    G::action_of(now.solution().unwrap()[0]).unwrap()
}

fn hasty<G: Tested>(_: &mut Solving<G>, now: Puzzle<G>) -> G::Action {
    G::action_of(G::obvious(&now).unwrap()).unwrap()
}

fn as_hinted<G: Tested>(session: &mut Solving<G>, _: Puzzle<G>) -> G::Action {
    session.take_news();
    session.ask(Intent::Hint);
    let step = |news| if let News::Told(Notice::Step(action)) = news { Some(action) } else { None };
    session.take_news().into_iter().find_map(step).unwrap()
}

fn each_is_solved_by_taps<G: Tested>() {
    for (number, puzzle) in shipped::<G>() {
        let mut session = open(puzzle, true);
        session.try_by(puzzle, solving);
        assert_eq!(session.standing(), (Some(true), Some(Mark::Solved)), "puzzle {number}");
        assert!(session.saves().is_empty());
    }
}

fn only_the_first_try_is_marked<G: Tested>() {
    for (_, puzzle) in shipped::<G>().into_iter().take(24) {
        let mut session = open(puzzle, true);
        session.try_by(puzzle, hasty);
        assert_eq!(session.standing(), (Some(false), Some(Mark::Missed)));
        // The miss is shown: the rival has gone on to win.
        assert!(puzzle.goal != Goal::Stop || session.game().winners().contains(1));
        session.restart(false, 0);
        assert_eq!(session.game(), puzzle.game);
        session.try_by(puzzle, solving);
        assert_eq!(session.standing(), (Some(true), Some(Mark::Missed)));

        let mut session = open(puzzle, true);
        session.restart(false, 0);
        session.try_by(puzzle, as_hinted);
        assert_eq!(session.standing(), (Some(true), Some(Mark::Hinted)));

        let mut session = open(puzzle, true);
        session.restart(true, 0);
        session.settle();
        assert_eq!(session.standing(), (Some(true), Some(Mark::Missed)));

        let mut session = open(puzzle, false);
        session.ask(Intent::Hint);
        session.restart(true, 0);
        session.ask(Intent::Undo);
        session.settle();
        assert_eq!((session.standing(), session.game()), ((None, None), puzzle.game));
        session.try_by(puzzle, solving);
        assert_eq!(session.standing(), (Some(true), Some(Mark::Solved)));
    }
}

fn a_try_goes_on_where_it_was_left<G: Tested>() {
    let today = "2027-01-15".parse().ok();
    for (_, puzzle) in shipped::<G>().into_iter().take(12) {
        let mut session = open(puzzle, true);
        session.today = today;
        let action = as_hinted(&mut session, puzzle);
        session.perform(0, action);
        let Some(so_far) = session.state().so_far else { continue };
        let mut again = Solving::new(puzzle, seated(1, 1).players, true, &so_far, 0);
        assert_eq!(again.game(), session.game());
        again.settle();
        again.try_by(puzzle, solving);
        let ended = again.state().ended.unwrap();
        assert_eq!((ended.mark, ended.begun, ended.was_given_up), (Mark::Hinted, today, false));
    }
}

#[test]
fn a_reload_keeps_a_try_s_moves_and_its_hint() {
    a_try_goes_on_where_it_was_left::<stacked::State>();
    a_try_goes_on_where_it_was_left::<smokestack::State>();
}

#[test]
fn every_puzzle_of_stacked_is_solved_by_taps() {
    each_is_solved_by_taps::<stacked::State>();
}

#[test]
fn every_puzzle_of_smokestack_is_solved_by_taps() {
    each_is_solved_by_taps::<smokestack::State>();
}

#[test]
fn only_a_first_try_is_marked_and_a_rush_has_no_help() {
    only_the_first_try_is_marked::<stacked::State>();
    only_the_first_try_is_marked::<smokestack::State>();
}
