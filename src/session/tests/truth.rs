//! The table tells the truth: what it shows follows from the present position and the present time.

use super::stacked_table::{held, position};
use super::{after, begin, card, deal, plain, reopen, seated, with_auto};
use crate::players::{Level, Player};
use crate::record::{About, Record, Series};
use crate::rules::Game;
use crate::rules::playout::{random_game, states};
use crate::rules::smokestack::tests::{game, swap};
use crate::rules::smokestack::{self, Action, GRAB_WINDOW};
use crate::rules::stacked::{self, Move};
use crate::session::Activity;
use crate::session::clock::COUNTDOWN;
use crate::session::smokestack as scramble;
use crate::session::smokestack::{Middle, Spot};
use crate::session::stacked::{Input, Play, Says};
use crate::session::tests::Driven;
use crate::session::{Intent, News, Notice, Overlay, Session, next_game};
use crate::words::game::headline;

const REAL_TIME: smokestack::Options = smokestack::Options::ORIGINAL;

fn against_a_bot(hand: &str, stacks: &str, top: &str) -> Session<stacked::State> {
    begin(Record::new(position(hand, &[stacks, ""], top), seated(1, 1)))
}

/// Seat 0 has just called a Mad Grab of aces, 5s and 9s.
fn mad_grab(about: About) -> Record<smokestack::State> {
    let state = game(REAL_TIME, &["AS AH 5D 5C", "AD AC 9S 9H"], "5S 5H 9D 9C", "", false);
    after(state, about, &["3000 0 madgrab"])
}

#[test]
fn fast_forward_halts_for_a_play_that_has_grown_and_always_for_a_win() {
    let mut session = against_a_bot("TH QH KH 4C 4C 4D", "9H", "2C 3C 2C 3C JH 3C 5D");
    session.perform(0, Move::Draw);
    session.perform(0, Move::Discard(card("4C")));
    session.ask(Intent::ToggleFastForward);
    // It goes by the turn in which there is only the 10 again. The win stops it, even once passed up.
    for deck_gone in [5, 7] {
        session.settle();
        assert_eq!(
            session.played().start().board().deck_size - session.game().board().deck_size,
            deck_gone
        );
        let Some(Play::Build(run)) = session.hand().play else { panic!("no run") };
        assert_eq!((run.first, run.last), (card("TH"), card("KH")));
        session.perform(0, Move::Discard(card(if deck_gone == 5 { "2C" } else { "5D" })));
    }
}

#[test]
fn fast_forward_can_be_stopped_on_a_passed_device() {
    let start = position("9D 9D 8C 8C 5H", &["", ""], "");
    let mut session = begin(Record::new(start, with_auto(seated(2, 0))));
    session.wait(1_000);
    assert!(session.screen().common.is_racing && !session.played().moves().is_empty());
    session.ask(Intent::StopFastForward);
    let (made, seat) = (session.played().moves().len(), session.game().to_move().unwrap());
    session.wait(10_000);
    assert_eq!(
        (session.played().moves().len(), session.screen().common.overlay),
        (made, Overlay::Curtain(seat))
    );
}

#[test]
fn not_your_turn_goes_when_the_turn_comes() {
    let mut session = against_a_bot("9D 9D 8C 8C 5H", "", "");
    session.take_turn(Level::Normal);
    session.touch(Input::Draw);
    assert_eq!(session.says(), "It is not your turn.");
    session.settle();
    assert_eq!(session.says(), "Your turn: draw. You need an Ace.");
}

#[test]
fn a_hint_of_smokestack_goes_with_its_card() {
    let state = game(REAL_TIME, &["4S 4H 4D KC", "5S 6H 7D QC"], "4C AS TH KD", "", true);
    let mut session = begin(Record::new(state, seated(1, 1)));
    session.ask(Intent::Hint);
    assert!(session.says_to(0).contains("4 of clubs"));
    session.play(smokestack::Move::Act { at: 0, seat: 1, action: swap("QC 4C") }).unwrap();
    assert!(matches!(session.dock(0).says, Some(scramble::Says::Prompt(_))));
}

#[test]
fn nothing_to_do_goes_when_there_is_something() {
    let state = game(REAL_TIME, &["4S 4H 4D KC", "5S 6H 7D QC"], "4C AS TH KD", "", true);
    let mut session = begin(Record::new(state, seated(1, 1)));
    session.perform(0, Action::Call);
    session.ask(Intent::Hint);
    assert!(matches!(session.dock(0).says, Some(scramble::Says::Notice(_))));
    session.wait(2_000);
    assert!(matches!(session.dock(0).says, Some(scramble::Says::Prompt(_))));
}

#[test]
fn a_remark_on_a_tap_goes_with_the_next_pick() {
    let mut session = begin(deal::<smokestack::State>(REAL_TIME, 1, seated(2, 0)));
    session.touch(scramble::Input::Tap(Spot::Square(0)));
    assert!(matches!(session.dock(0).says, Some(scramble::Says::Notice(_))));
    session.touch(scramble::Input::Tap(Spot::Hand(0, 0)));
    assert_eq!(session.dock(0).says, Some(scramble::Says::Prompt(scramble::Prompt::PickTake)));
}

#[test]
fn there_is_no_hint_on_the_result() {
    let mut session = against_a_bot("KH 9D 8C 8C 5H", "QH", "");
    session.play_to_end();
    session.take_news();
    session.ask(Intent::Hint);
    assert_eq!(
        (session.screen().common.tools.hint, session.take_news()),
        (Some(false), Vec::new())
    );
    assert!(!session.about().assisted);
}

#[test]
fn a_game_in_real_time_is_covered_and_silent_from_its_first_moment() {
    let record = deal::<smokestack::State>(REAL_TIME, 1, seated(1, 3));
    for (is_new, overlay) in [(true, Overlay::Countdown(3)), (false, Overlay::Paused)] {
        let mut session = Session::local(record.clone(), is_new, 0);
        assert_eq!((session.screen().common.overlay, session.dock(0).says), (overlay, None));
        assert_eq!(session.take_news(), Vec::<News<_>>::new());
    }
}

#[test]
fn the_lit_button_makes_the_hint_s_block() {
    let can_block = |game: &stacked::State| game.legal().blocking_moves().next().is_some();
    let games =
        (0..30).flat_map(|seed| states(&random_game(seed)).filter(can_block).collect::<Vec<_>>());
    let mut overruled = 0;
    for game in games {
        let mut about = seated(0, game.seats());
        about.players[game.board().turn] = Player::person("Mo");
        let mut session = begin(Record::new(game, about));
        let unhinted = session.hand().play;
        session.ask(Intent::Hint);
        let Says::Notice(Notice::Hint(hint)) = session.hand().says else { panic!("no hint") };
        if let Move::Block(seat, card) = hint.mv {
            assert_eq!(session.hand().play, Some(Play::Block(seat, card)));
            session.touch(Input::Play);
            assert_eq!(session.played().moves(), [hint.mv]);
            overruled += usize::from(unhinted != Some(Play::Block(seat, card)));
        }
    }
    assert!(overruled > 0);
}

#[test]
fn the_discard_key_throws_the_card_that_has_the_focus() {
    let mut session = against_a_bot("9D 9D 8C 7C 5H", "", "");
    session.touch(Input::Draw);
    assert!(session.hand().cards.iter().any(|card| card.is_spare && card.held != held("5H")));
    session.touch(Input::Focus(held("5H")));
    session.touch(Input::DiscardByKey);
    assert_eq!(session.moves_after(1), ["discard 5H"]);
}

#[test]
fn with_a_card_picked_a_tap_on_the_discard_pile_takes_nothing() {
    let moves = ["draw", "discard 9D", "draw", "discard AH"];
    let mut session =
        begin(after(position("9D 9D 8C 8C 5H", &["", ""], "2C AH"), seated(1, 1), &moves));
    session.touch(Input::Tap(held("8C")));
    session.touch(Input::TapDiscardPile);
    assert_eq!(
        (session.moves_after(4), session.says()),
        (Vec::new(), stacked::Refusal::DrawFirst.to_string())
    );
    session.touch(Input::TapDiscardPile);
    assert_eq!(session.moves_after(4), ["take"]);
}

#[test]
fn a_mad_grab_with_no_set_shows_its_pile_and_no_other_does() {
    let mut barren = 0;
    for record in (0..60).map(random_game::<smokestack::State>) {
        let before = record.replay(record.moves().len() - 1, &mut |_, _| {});
        let pile =
            (before.board().stage == smokestack::Stage::Trading).then(|| record.now().board().pile);
        assert_eq!(reopen(&record, 0).screen().table.middle, Middle::Over { barren_pile: pile });
        barren += usize::from(pile.is_some());
    }
    assert!((1..60).contains(&barren));
}

#[test]
fn a_reload_does_not_refill_the_mad_grab_s_timer() {
    let mut session = begin(mad_grab(seated(2, 0)));
    session.wait(10_000);
    // The page pauses as it is hidden.
    session.ask(Intent::Pause);
    let mut session = reopen(&session.saves()[0], 0);
    session.ask(Intent::TogglePause);
    session.wait(COUNTDOWN);
    let Middle::Pile { left, .. } = session.screen().table.middle else { panic!("no pile") };
    assert_eq!(left, Some(GRAB_WINDOW - 10_000));
}

#[test]
fn the_last_game_of_a_match_is_headed_by_the_match() {
    let heading = |played, points| {
        let series = Some(Series { games: 3, played, points });
        let mut session = begin(mad_grab(About { series, ..seated(1, 1) }));
        session.wait(60_000);
        assert!(session.game().winners().contains(0));
        plain(&headline(session.played(), &session.names()))
    };
    assert_eq!(heading(1, vec![0, 40]), "You win!");
    assert_eq!(heading(2, vec![0, 40]), "Ines wins the match");
    assert_eq!(heading(2, vec![0, 0]), "You win the match!");
}

#[test]
fn a_match_s_next_game_is_saved_as_one_ends_and_is_not_dealt_again() {
    let mut session = begin(mad_grab(About { series: Some(Series::new(3, 2)), ..seated(1, 1) }));
    session.wait(60_000);
    let [first, second] = &session.saves()[..] else { panic!("not two games") };
    assert_eq!(second.about.series.as_ref().map(|series| series.played), Some(1));
    let mut again = reopen(first, 0);
    assert_eq!((again.saves(), next_game(again.played())), (Vec::new(), Some(second.clone())));
}

#[test]
fn only_a_card_of_no_use_is_picked_for_the_discard() {
    for (hand, spare) in [("9D 9D 8C 7C 5H", vec![held("9D").0]), ("9D 3D 8C 7C 5H", vec![])] {
        let mut session = against_a_bot(hand, "", "");
        session.touch(Input::Draw);
        let hand = session.hand();
        assert_eq!(
            Vec::from_iter(hand.cards.iter().filter(|it| it.is_spare).map(|it| it.held.0)),
            spare
        );
        assert_eq!(hand.can_discard, !spare.is_empty());
    }
}
