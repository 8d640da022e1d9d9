use super::fast_forward::{idle_move, useless_cards};
use super::log::{self, LogLine};
use super::recent::{last_turn, mood};
use super::runs::{full_runs, run_to};
use crate::cards::{CardSet, Suit};
use crate::record::{About, Written};
use crate::rules::Game;
use crate::rules::playout::{random_game, states};
use crate::rules::stacked::{Event, Move, State, View};
use crate::session::Activity;
use crate::session::tests::Driven;
use crate::session::tests::stacked_table::position;
use crate::session::tests::{after, begin, card, seated};
use crate::session::{Intent, Mood, Session};
use crate::words::stacked as words;

/// Seat 0 holds `hand` against one rival. Whatever it draws first is a King.
fn table(about: About, hand: &str, stacks: [&str; 2], moves: &[&str]) -> Session<State> {
    begin(after(position(hand, &stacks, ""), about, moves))
}

fn view_after_draw(hand: &str, stacks: &str) -> View {
    table(seated(1, 1), hand, [stacks, ""], &["draw"]).game().view(0)
}

#[test]
fn fast_forward_stops_exactly_at_a_choice_and_keeps_pinned_cards() {
    let pinned = CardSet::DECK - CardSet::of_suit(Suit::Clubs);
    for game in
        (0..12).flat_map(|seed| states(&random_game::<State>(seed)).step_by(7).collect::<Vec<_>>())
    {
        let Some(view) = game.to_move().map(|seat| game.view(seat)) else { continue };
        let has_choice =
            view.legal().moves().iter().any(|mv| !matches!(mv, Move::Draw | Move::Discard(_)));
        assert_eq!(idle_move(&view, CardSet::EMPTY, None).is_none(), has_choice);
        if let Some(mv) = idle_move(&view, pinned, None) {
            assert_eq!(view.check(mv), Ok(()));
            assert!(mv.card().is_none_or(|card| !pinned.contains(card)));
        }
        assert!(useless_cards(&view, pinned).iter().all(|&card| !pinned.contains(card)));
    }
}

#[test]
fn a_play_that_was_left_stops_fast_forward_no_more_but_a_new_one_does() {
    let left = view_after_draw("AS 9D 9D 8C 8C", "9S!");
    let idle = |view: View| idle_move(&view, CardSet::EMPTY, Some(&left));
    assert!(matches!(idle(left), Some(Move::Discard(thrown)) if thrown != card("AS")));
    assert_eq!(idle(view_after_draw("AS AH 9D 8C 8C", "9S!")), None);
    assert_eq!(idle(view_after_draw("AS 9D 9D 8C 8C", "9S! 4H!")), None);
}

#[test]
fn a_run_goes_up_to_the_chosen_card_and_kills_only_if_it_must() {
    let view = view_after_draw("AS 2S 3S 4S 5S 6S 8S", "3S!");
    let written = |goal| {
        run_to(&view, card(goal))
            .map(|run| run.moves.into_iter().map(State::write_move).collect::<Vec<_>>())
    };
    assert_eq!(written("4S").unwrap(), ["unblock 4S 5S"]);
    assert_eq!(written("6S").unwrap(), ["unblock 4S 5S", "play 6S"]);
    assert_eq!(written("2S").unwrap(), ["restart AS", "play 2S"]);
    assert_eq!(
        written("8S").unwrap_err().to_string(),
        "Your spades need the 4 and the 5 together."
    );
    assert_eq!(full_runs(&view).iter().map(|run| run.last).collect::<Vec<_>>(), [card("6S"); 2]);
}

#[test]
fn the_prompt_says_what_the_player_is_waiting_for() {
    for (hand, stacks, waiting) in [
        ("9D 9D 8C 8C 5H", "", "You need an Ace."),
        ("9D 9D 8C 8C 5H", "6H", "Your hearts need the 7."),
        ("9D 9D 8C 8C 5H", "6H!", "You need the 7 and the 8 of hearts, or an Ace."),
        ("9D 9D 8C 8C 7H", "6H", "You hold a card to build with."),
    ] {
        let session = table(seated(1, 1), hand, [stacks, ""], &[]);
        assert_eq!(session.says(), format!("Your turn: draw. {waiting}"));
    }
}

#[test]
fn undo_is_free_back_to_the_draw_and_assisted_beyond_it() {
    let mut session =
        table(seated(1, 1), "AS 2S 9D 8C 8C", ["", ""], &["draw", "play AS", "play 2S"]);
    for (moves_left, assisted) in [(2, false), (1, false), (0, true)] {
        session.ask(Intent::Undo);
        assert_eq!(
            (session.played().moves().len(), session.about().assisted),
            (moves_left, assisted)
        );
    }
    let screen = session.screen();
    assert_eq!((screen.common.tools.undo, screen.events.len()), (Some(false), 0));
    assert_eq!(session.played().now(), session.played().start());
}

#[test]
fn among_people_undo_never_passes_a_draw_or_the_end_of_a_turn() {
    for (moves, may_undo) in
        [(&["draw"][..], false), (&["draw", "play AS"], true), (&["draw", "discard 9D"], false)]
    {
        let mut session = table(seated(2, 0), "AS 2S 9D 8C 8C", ["", ""], &[]);
        session.ask(Intent::LiftCurtain);
        for text in moves.iter() {
            session.perform(0, State::read_move(text).unwrap());
        }
        assert_eq!(session.screen().common.tools.undo, Some(may_undo), "{moves:?}");
        session.ask(Intent::Undo);
        assert_eq!(session.played().moves().len(), moves.len() - usize::from(may_undo));
    }
}

#[test]
fn the_log_tells_each_turn_and_folds_the_older_idle_ones() {
    let idle_round = ["draw", "discard 8C", "draw", "discard QS"];
    let moves = [
        &idle_round[..],
        &idle_round,
        &["draw", "play AS", "play 2S", "discard 9D", "draw", "discard QC"],
    ]
    .concat();
    let session = table(seated(1, 1), "AS 2S 9D 8C 8C", ["", ""], &moves);
    let (events, names) = (session.screen().events, session.names());
    let told: Vec<_> =
        log::lines(&events, 1, 9).iter().map(|line| words::line(line, &names)).collect();
    assert_eq!(
        told,
        [
            "Ines drew a card and discarded the queen of clubs.",
            "You drew a card, built spades up to the 2 and discarded the 9 of diamonds.",
            "4 turns with nothing played.",
        ]
    );
    assert!(matches!(log::lines(session.since_turn_of(0), 4, 9)[..], [LogLine::Turn(_)]));
}

#[test]
fn a_draw_that_a_reshuffle_splits_is_told_as_one_and_before_the_discards() {
    let drew = |count| Event::Drew { seat: 0, count };
    let discarded = Event::Discarded { seat: 0, card: card("9D") };
    let turn = [drew(1), Event::Reshuffled { redealt: false }, drew(4), discarded];
    assert_eq!(
        words::turn(&turn, &table(seated(1, 1), "9D", ["", ""], &[]).names()),
        "You drew 5 cards. The discards were shuffled into a new deck. You discarded the 9 of diamonds."
    );
}

#[test]
fn cards_keep_their_places_in_the_fan_until_the_turn_ends() {
    let start = position("AS 5H 9D 8C 8C 9C 9C TC TC JC", &["", ""], "2S");
    let mut session = begin(after(start, seated(1, 1), &[]));
    let places = |session: &Session<State>| {
        let cards = session.hand().cards;
        let place = |name| Some(cards.iter().find(|it| it.held.0 == card(name))?.place);
        ["AS", "2S", "5H", "JC"].map(place)
    };
    assert_eq!((places(&session), session.hand().places), ([Some(0), None, Some(1), Some(9)], 11));
    session.perform(0, Move::Draw);
    assert_eq!(places(&session), [Some(0), Some(10), Some(1), Some(9)]);
    session.perform(0, Move::Play(card("AS")));
    assert_eq!(places(&session), [None, Some(10), Some(1), Some(9)]);
    session.perform(0, Move::Discard(card("5H")));
    assert_eq!((places(&session), session.hand().places), ([None, Some(0), None, Some(8)], 11));
}

#[test]
fn a_block_shows_at_both_seats_and_says_what_would_free_the_stack() {
    let moves = ["draw", "block 1 4H", "discard 9D"];
    let screen = table(seated(1, 1), "4H 9D 9D 8C 8C", ["2S", "3H 3D!"], &moves).screen();
    let block = Event::Blocked { seat: 0, target: 1, card: card("4H") };
    assert_eq!(last_turn(&screen, 0), [block, Event::Discarded { seat: 0, card: card("9D") }]);
    assert_eq!(last_turn(&screen, 1), []);
    assert_eq!([mood(&screen, 0), mood(&screen, 1)], [Mood::Sly, Mood::Cross]);
    let [own, rival] = &screen.table.lanes[..] else { panic!("not two lanes") };
    assert_eq!((own.leads, rival.leads), (false, true));
    assert_eq!(Vec::from_iter(rival.stacks.iter().map(|it| it.stack.blocked)), [true, true]);
    assert_eq!(rival.stacks[0].needs, [card("4H"), card("5H")]);
}
