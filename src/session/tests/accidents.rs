//! No accidents between people: round a tabletop or on a passed device, nobody makes another's move.

use super::{after, begin, card, seated};
use crate::record::{About, Mode, Record};
use crate::rules::smokestack::tests::{cards, game, swap};
use crate::rules::smokestack::{Action, Options, State};
use crate::rules::{Game, Seat};
use crate::session::Activity;
use crate::session::smokestack::{Input, Prompt, Remark, Row, Says, Slot, Spot};
use crate::session::tests::Driven;
use crate::session::{Intent, Notice, Overlay, Session};

const TURNS: Options = Options { turns: true, ..Options::ORIGINAL };

fn trading(options: Options) -> State {
    game(options, &["4S 4H 4D KC", "5S 6H 7D 8C"], "4C AS TH KD", "", true)
}

/// The deck is spent, and only aces, 5s and 9s are left.
fn spent(options: Options) -> State {
    game(options, &["AS AH 5D 5C", "AD AC 9S 9H"], "5S 5H 9D 9C", "", false)
}

fn tabletop(start: State, moves: &[&str]) -> Session<State> {
    begin(after(start, About { mode: Mode::Tabletop, ..seated(2, 0) }, moves))
}

fn tap_pile(session: &mut Session<State>, text: &str) {
    for card in cards(text) {
        session.touch(Input::Tap(Spot::Pile(card)));
    }
}

fn remark(session: &Session<State>, seat: Seat) -> Option<Remark> {
    let Some(Says::Notice(Notice::Remark(remark))) = session.dock(seat).says else { return None };
    Some(remark)
}

#[test]
fn another_person_s_tap_on_the_pile_locks_nobody_out() {
    let mut session = tabletop(spent(Options::ORIGINAL), &["3000 0 madgrab"]);
    session.touch(Input::ClaimPile(1));
    tap_pile(&mut session, "AS AH AD 9S");
    assert_eq!(
        (session.played().moves().len(), remark(&session, 1)),
        (1, Some(Remark::GrabIsNoSet))
    );
    tap_pile(&mut session, "AC");
    assert_eq!(session.game().score(1), 2);
}

#[test]
fn a_tap_on_the_shared_square_plays_nobody_s_card() {
    let mut session = tabletop(trading(Options::ORIGINAL), &[]);
    session.touch(Input::Tap(Spot::Hand(0, 3)));
    session.touch(Input::Tap(Spot::Square(0)));
    assert_eq!(
        (session.played().moves(), remark(&session, 1)),
        (&[][..], Some(Remark::WhoseTapOnSquare))
    );
    session.touch(Input::Tap(Spot::OwnSquare(0, 0)));
    assert_eq!(session.moves_after(0), ["0 0 swap KC 4C"]);
}

#[test]
fn the_pile_is_claimed_for_one_set_and_unclaimed_picks_are_nobody_s() {
    let mut session = tabletop(spent(Options::ORIGINAL), &["3000 0 madgrab"]);
    session.touch(Input::ClaimPile(1));
    tap_pile(&mut session, "AS AH");
    session.touch(Input::ClaimPile(0));
    assert_eq!(remark(&session, 0), Some(Remark::Picking(1)));
    tap_pile(&mut session, "AD AC");
    assert_eq!(session.game().score(1), 2);

    tap_pile(&mut session, "5S 5H 5D 5C");
    for card in cards("9S 9H 9D 9C") {
        session.touch(Input::Type(card));
    }
    assert_eq!(
        (session.played().moves().len(), remark(&session, 0)),
        (2, Some(Remark::WhoseTapOnPile))
    );
}

#[test]
fn a_claim_that_has_lapsed_leaves_no_picks_to_the_next() {
    let mut session = tabletop(spent(Options::ORIGINAL), &["3000 0 madgrab"]);
    session.touch(Input::ClaimPile(1));
    tap_pile(&mut session, "AS");
    session.wait(5_000);
    session.touch(Input::ClaimPile(0));
    assert_eq!(session.dock(0).row, Row::PileTools { claimed: Some(true) });
    let ace = session.screen().table.slot(Spot::Pile(card("AS")));
    assert!(matches!(ace, Slot::Button(_, marks) if !marks.is_picked));
}

#[test]
fn call_it_shows_only_beside_the_call_button() {
    let mut session = tabletop(trading(Options::ORIGINAL), &[]);
    assert!(matches!(session.dock(1).says, Some(Says::Prompt(Prompt::Call(_)))));
    session.touch(Input::Tap(Spot::Hand(1, 0)));
    assert_eq!(
        (session.dock(1).says, session.dock(1).calls),
        (Some(Says::Prompt(Prompt::PickTake)), Vec::new())
    );
}

#[test]
fn for_two_at_a_keyboard_both_hands_are_upright() {
    let mut session = tabletop(trading(Options::ORIGINAL), &[]);
    assert!(!session.screen().table.is_upright);
    session.touch(Input::Key(1, Spot::Hand(1, 0)));
    assert!(session.screen().table.is_upright);
}

#[test]
fn on_a_passed_device_a_grab_brings_the_curtain_down_before_the_next() {
    let mut session = begin(after(spent(TURNS), seated(2, 0), &["0 0 pass", "0 1 pass"]));
    session.ask(Intent::LiftCurtain);
    tap_pile(&mut session, "AS AH AD AC");
    assert_eq!(session.screen().common.overlay, Overlay::Curtain(1));
    tap_pile(&mut session, "5S 5H 5D 5C");
    session.touch(Input::Press(1, Action::Pass));
    assert_eq!(session.moves_after(2), ["0 0 grab AS AH AD AC"]);
}

#[test]
fn a_press_for_a_seat_that_is_not_at_the_screen_makes_no_move() {
    let mut session = begin(Record::new(trading(TURNS), seated(1, 1)));
    session.touch(Input::Press(0, Action::Pass));
    session.touch(Input::Press(1, Action::Pass));
    assert_eq!(session.moves_after(0), ["0 0 pass"]);
}

#[test]
fn a_swap_in_turns_can_be_undone_until_the_next_person_has_the_device() {
    let mut session = begin(Record::new(trading(TURNS), seated(2, 0)));
    session.ask(Intent::LiftCurtain);
    session.perform(0, swap("4S AS"));
    assert_eq!(session.screen().common.overlay, Overlay::Curtain(1));
    session.ask(Intent::Undo);
    assert_eq!(
        (session.played().moves().len(), session.screen().common.overlay),
        (0, Overlay::Curtain(0))
    );

    session.ask(Intent::LiftCurtain);
    session.perform(0, swap("4S AS"));
    session.ask(Intent::LiftCurtain);
    session.ask(Intent::Undo);
    assert_eq!(session.played().moves().len(), 1);

    session.perform(1, Action::Call);
    assert_eq!((session.game().score(1), session.screen().common.tools.undo), (2, Some(false)));
}

#[test]
fn against_bots_a_swap_can_be_undone_after_they_have_answered() {
    let mut session = begin(Record::new(trading(TURNS), seated(1, 1)));
    session.perform(0, swap("4S AS"));
    session.settle();
    assert!(session.played().moves().len() > 1);
    session.ask(Intent::Undo);
    assert_eq!((session.played().moves().len(), session.about().assisted), (0, true));
}
