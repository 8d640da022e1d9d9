use super::fast_forward::{Declined, idle_move, spare_cards};
use super::pace::pause_ms;
use super::prompt::prompt;
use super::runs::{full_runs, run_to};
use super::story::{self, Line};
use crate::bots::stacked::choose;
use crate::cards::{Card, CardSet};
use crate::players::{Level, Player};
use crate::record::notation::{read_card, read_cards};
use crate::record::{About, Record, Written};
use crate::rules::Game;
use crate::rules::playout::{random_game, states};
use crate::rules::stacked::{Event, Move, Options, Position, Stack, State};
use crate::store::Settings;
use crate::table::{Cast, Table};

fn card(text: &str) -> Card {
    read_card(text).unwrap()
}

fn one_person_and_bots(seats: usize) -> About {
    let bots = (1..seats).map(|seat| Player::bot(seat - 1, Level::Normal));
    About { players: [Player::person("Mo")].into_iter().chain(bots).collect(), ..About::default() }
}

/// Seat 0 is to draw, with `hand`, against one bot. Whatever it draws first is a King.
fn table(hand: &str, stacks: [&str; 2], moves: &[&str]) -> Table<State> {
    let stack = |word: &str| Stack { top: card(&word[..2]), blocked: word.ends_with('!') };
    let mut position = Position {
        hands: vec![read_cards(hand).unwrap(), read_cards("QS QS QS QC QC").unwrap()],
        stacks: stacks.iter().map(|text| text.split_whitespace().map(stack).collect()).collect(),
        ..Position::default()
    };
    let placed = position.cards();
    for face in CardSet::DECK {
        let left = 3 - placed.iter().filter(|&&card| card == face).count();
        position.deck.extend(std::iter::repeat_n(face, left));
    }
    position.deck.sort_by_key(|card| std::cmp::Reverse(card.rank()));
    let start = State::from_position(Options::CLASSIC, &position, 1).unwrap();
    let mut table = Table::resume(Record::new(start, one_person_and_bots(2)));
    moves.iter().for_each(|text| _ = table.play(State::read_move(text).unwrap()).unwrap());
    table
}

fn cast(table: &Table<State>) -> Cast<'_> {
    Cast { players: &table.about().players, you: Some(0) }
}

#[test]
fn fast_forward_stops_exactly_at_a_choice_and_keeps_pinned_cards() {
    let pinned = CardSet::DECK - CardSet::of_suit(crate::cards::Suit::Clubs);
    for game in
        (0..12).flat_map(|seed| states(&random_game::<State>(seed)).step_by(7).collect::<Vec<_>>())
    {
        let Some(view) = game.to_move().map(|seat| game.view(seat)) else { continue };
        let has_choice =
            view.legal().moves().iter().any(|mv| !matches!(mv, Move::Draw | Move::Discard(_)));
        assert_eq!(idle_move(&view, CardSet::EMPTY, &Declined::default()).is_none(), has_choice);
        if let Some(mv) = idle_move(&view, pinned, &Declined::default()) {
            assert_eq!(view.check(mv), Ok(()));
            assert!(mv.card().is_none_or(|card| !pinned.contains(card)));
        }
        assert!(spare_cards(&view, pinned).iter().all(|&card| !pinned.contains(card)));
    }
}

#[test]
fn a_play_that_was_left_stops_fast_forward_no_more_but_a_new_one_does() {
    let left = table("AS 9D 9D 8C 8C", ["9S!", ""], &["draw"]).view(0);
    let declined = Declined::all_of(&left);
    assert!(
        matches!(idle_move(&left, CardSet::EMPTY, &declined), Some(Move::Discard(kept)) if kept != card("AS"))
    );
    let more = table("AS AH 9D 8C 8C", ["9S!", ""], &["draw"]).view(0);
    assert_eq!(idle_move(&more, CardSet::EMPTY, &declined), None);
}

#[test]
fn a_run_goes_up_to_the_chosen_card_and_kills_only_if_it_must() {
    let view = table("AS 2S 3S 4S 5S 6S 8S", ["3S!", ""], &["draw"]).view(0);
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
        let table = table(hand, [stacks, ""], &[]);
        assert_eq!(prompt(&table.view(0), cast(&table)), format!("Your turn: draw. {waiting}"));
    }
}

#[test]
fn undo_is_free_back_to_the_draw_and_assisted_beyond_it() {
    let mut table = table("AS 2S 9D 8C 8C", ["", ""], &["draw", "play AS", "play 2S"]);
    for (moves_left, assisted) in [(2, false), (1, false), (0, true)] {
        table.undo(table.undo_for(0).unwrap());
        assert_eq!((table.record().moves().len(), table.about().assisted), (moves_left, assisted));
    }
    assert_eq!((table.undo_for(0), table.log().len()), (None, 0));
    assert_eq!(table.record().now(), table.record().start());
}

#[test]
fn among_people_undo_never_passes_a_draw_or_the_end_of_a_turn() {
    for (moves, may_undo) in
        [(&["draw"][..], false), (&["draw", "play AS"], true), (&["draw", "discard 9D"], false)]
    {
        let mut table = table("AS 2S 9D 8C 8C", ["", ""], moves);
        table.about_mut().players[1].bot = None;
        assert_eq!(table.undo_for(0).is_some(), may_undo, "{moves:?}");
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
    let table = table("AS 2S 9D 8C 8C", ["", ""], &moves);
    let log = table.events();
    let told: Vec<_> =
        story::lines(&log, 1, 9).iter().map(|line| line.tell(cast(&table))).collect();
    assert_eq!(
        told,
        [
            "Ada drew a card and discarded the queen of clubs.",
            "You drew a card, built spades up to the 2 and discarded the 9 of diamonds.",
            "4 turns with nothing played.",
        ]
    );
    assert!(matches!(story::lines(story::since_turn_of(&log, 0), 4, 9)[..], [Line::Turn(_)]));
}

#[test]
fn a_draw_that_a_reshuffle_splits_is_told_as_one() {
    let drew = |count| Event::Drew { seat: 0, count };
    let turn = [drew(1), Event::Reshuffled { redealt: false }, drew(4)];
    let told = story::tell(&turn, cast(&table("9D", ["", ""], &[])));
    assert_eq!(told, "You drew 5 cards. The discards were shuffled into a new deck.");
}

/// A person who plays like `normal` whenever fast-forward stops: their stops, rounds, and the time spent between stops.
fn fast_forward_game(deal: u64) -> (u64, u64, u64) {
    let mut table = Table::<State>::deal(Options::CLASSIC, deal, one_person_and_bots(4));
    let (mut stops, mut rounds, mut ms, mut halted, mut declined) =
        (0, 0, 0, false, Declined::default());
    while let Some(seat) = table.to_move() {
        let view = table.view(seat);
        let idle = if seat == 0 {
            idle_move(&view, CardSet::EMPTY, &declined).filter(|_| !halted)
        } else {
            table.bot_move()
        };
        stops += u64::from(idle.is_none() && !halted);
        halted = idle.is_none();
        let mv = idle.unwrap_or_else(|| choose(Level::Normal, &view, deal));
        if halted && matches!(mv, Move::Discard(_)) && !view.legal().playable().is_empty() {
            declined = Declined::all_of(&view);
        }
        rounds += u64::from(seat == 0 && view.legal().draw);
        ms += pause_ms(
            table.log().last().map(|&(_, event)| event),
            Settings::default().bot_speed.beat_ms(),
            true,
        );
        table.play(mv).unwrap();
    }
    (stops, rounds, ms)
}

#[test]
fn fast_forward_makes_a_classic_game_short() {
    let games: Vec<_> = (0..500).map(fast_forward_game).collect();
    let median = |measure: fn(&(u64, u64, u64)) -> u64| {
        let mut values: Vec<_> = games.iter().map(measure).collect();
        values.sort_unstable();
        values[values.len() / 2]
    };
    let (stops, seconds, round_ms) = (
        median(|game| game.0),
        median(|game| game.0 * 5 + game.2 / 1000),
        median(|game| game.2 / game.1),
    );
    println!("Medians: {stops} stops, {seconds} s a game, {round_ms} ms of pauses a round");
    assert!(stops <= 30 && seconds <= 8 * 60 && round_ms < 1000);
}
