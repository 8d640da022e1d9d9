use rayon::prelude::*;

use super::trial::{Trial, trial};
use super::{choose, spare_card, weights};
use crate::cards::{Bag, CardSet, Shuffler};
use crate::players::Level;
use crate::record::Written;
use crate::record::notation::{read_card, read_cards};
use crate::rules::playout::{Explored, random_game, states};
use crate::rules::stacked::set_up::set_up;
use crate::rules::stacked::{Event, Move, Options, State};
use crate::rules::{Game, GameKind, GameOptions, Setup};

/// The presets whose goal is the King.
const TO_THE_KING: [Options; 3] = [Options::CLASSIC, Options::BRISK, Options::LIVELY];
const ABOVE_EASY: [Level; 2] = [Level::Normal, Level::Expert];

/// Every state of a game among `levels` but the last.
fn bot_game(options: Options, levels: &[Level], deal: u64) -> (Vec<State>, State) {
    let (mut game, mut states) = (State::deal(options, levels.len(), deal), Vec::new());
    while let Some(seat) = game.to_move() {
        states.push(game);
        let mv = choose(levels[seat], &game.view(seat), deal << 20 | states.len() as u64);
        game.play(mv, &mut |_| {}).unwrap();
    }
    (states, game)
}

/// Unfinished games at every stage of a turn, reached by good play and by random play.
pub fn sample_states() -> Vec<State> {
    let played = (0..10).flat_map(|deal| {
        let levels = &Level::ALL[..2 + deal % 3];
        bot_game(Options::PRESETS[deal % Options::PRESETS.len()].1, levels, deal as u64).0
    });
    let random = (0..16).flat_map(|seed| states(&random_game::<State>(seed)).collect::<Vec<_>>());
    let is_notable = |game: &State| game.legal().can_take() || game.board().owed.is_some();
    let all = played.chain(random).filter(|game| !game.is_over()).enumerate();
    all.filter(|(index, game)| index % 11 == 0 || (index % 3 == 0 && is_notable(game)))
        .map(|(_, game)| game)
        .collect()
}

/// The moves of seat 0's turn, written out.
fn turn(level: Level, mut game: State) -> String {
    let mut moves = Vec::new();
    while game.to_move() == Some(0) {
        let mv = choose(level, &game.view(0), 0);
        game.play(mv, &mut |_| {}).unwrap();
        moves.push(State::write_move(mv));
    }
    moves.join(", ")
}

#[test]
fn every_move_is_legal_and_the_same_wherever_the_hidden_cards_are() {
    let dice = &mut Shuffler::new(1);
    for game in sample_states() {
        let seat = game.board().turn;
        let other = game.with_hidden_cards_shuffled(seat, dice);
        for level in Level::ALL {
            let mv = choose(level, &game.view(seat), 7);
            assert!(game.lists(mv), "{level:?} plays {mv:?} in {game:?}");
            assert_eq!(choose(level, &other.view(seat), 7), mv);
        }
    }
}

#[test]
fn what_rivals_kept_at_a_reshuffle_is_what_counting_leaves_unseen() {
    let mut checked = 0;
    for record in (0..10).map(random_game::<State>) {
        for (mut game, &mv) in states(&record).zip(record.moves()) {
            let (mover, mut events) = (game.board().turn, Vec::new());
            let before = game.view((mover + 1) % game.seats());
            game.play(mv, &mut |event| events.push(event)).unwrap();
            let kept = game.view(before.seat).rivals_kept;
            match events
                .iter()
                .filter(|event| matches!(event, Event::Reshuffled { .. }))
                .collect::<Vec<_>>()[..]
            {
                [] => assert_eq!(kept, before.rivals_kept),
                [Event::Reshuffled { redealt: false }] => {
                    assert_eq!(kept, super::Census::of(&before).unseen);
                    checked += 1;
                }
                _ => assert_eq!(kept, Bag::EMPTY),
            }
        }
    }
    assert!(checked > 10);
}

#[test]
fn no_bot_misses_a_win() {
    let wins = [
        ("JH QH KH 4C 9C", "TH", "9D"),
        ("JH KH 4C 9C 7D", "TH", "QH"),
        ("QH KH 4C 9C AD", "JH!", "9D"),
        ("KH 4C 5C 9C 7D", "QH! 3C", "9D"),
        ("KH 5C 6C 9C 7D", "QH! 3C", "4C"),
        ("4C 5C 6C 9C 7D", "QH! 3C", "KH"),
        ("KH KS 4C 9C 7D", "QH", "KS"),
    ];
    for (hand, stacks, discard) in wins {
        for (options, level) in
            TO_THE_KING.into_iter().flat_map(|options| Level::ALL.map(|level| (options, level)))
        {
            let turn = turn(level, set_up(options, hand, &[stacks, "QS"], discard));
            assert!(turn.ends_with("KH") && !turn.contains("discard"), "{level:?} plays {turn}");
        }
    }
}

#[test]
fn a_rival_on_the_queen_is_blocked_even_at_the_cost_of_a_build() {
    let blocks = [
        ("KH 4C 5C 9C 7D", "9D", "draw, block 2 KH"),
        ("4C 5C 9C 7D 8D", "KH", "take, block 2 KH"),
    ];
    for (hand, discard, moves) in blocks {
        for (options, level) in
            TO_THE_KING.into_iter().flat_map(|options| ABOVE_EASY.map(|level| (options, level)))
        {
            let turn = turn(level, set_up(options, hand, &["3C", "8C", "QH"], discard));
            assert!(turn.starts_with(moves), "{level:?} plays {turn}");
        }
    }
}

#[test]
fn the_king_that_wins_for_the_next_player_is_never_left_on_the_pile() {
    for (options, level) in
        TO_THE_KING.into_iter().flat_map(|options| ABOVE_EASY.map(|level| (options, level)))
    {
        let turn =
            turn(level, set_up(options, "KH KH 5C 6C 7C 8C 9C TC JC QC", &["3C", "QH!"], "9D"));
        assert!(!turn.ends_with("KH"), "{level:?} plays {turn}");
    }
}

#[test]
fn the_yardstick_keeps_to_its_definition() {
    let turns = [
        // The tallest build, to the end of its run; then the card that is held twice.
        ("AH 2H AC 2C 3C 5C 5C", ["", ""], "9D", "draw, play AC, play 2C, play 3C, discard 5C"),
        // No restart that ends lower; 4 more for being in another suit.
        ("AH 2H 7C 8H 3D", ["5H!", ""], "9D", "draw, discard AH|draw, discard 2H"),
        ("TH 5D 6H 7H 8H", ["2H", ""], "9D", "draw, discard 5D"),
        // A take only for a taller build, and a block only with no build.
        ("3H 9C 5C 7H 8H", ["2H", "4C"], "4H", "take, play 3H, play 4H, discard 9C"),
        ("9C 6H 7H 8H 9H", ["2H", "4C"], "5C", "draw, discard 9C"),
        ("9C 5C 7H 8H 9H", ["2H", "4C"], "9D", "draw, block 1 5C, discard 9C"),
    ];
    for (hand, stacks, discard, allowed) in turns {
        let turn = turn(Level::Yardstick, set_up(Options::CLASSIC, hand, &stacks, discard));
        assert!(allowed.split('|').any(|moves| moves == turn), "{hand} gives {turn}");
    }
}

#[test]
fn a_spare_card_is_never_pinned() {
    for options in TO_THE_KING {
        let view = set_up(options, "5H 6H 7H 9C 2S", &["3H", ""], "9D").view(0).after_drawing(&[]);
        let mut pinned = CardSet::EMPTY;
        while let Some(card) = spare_card(&view, pinned) {
            assert!(view.check(Move::Discard(card)).is_ok() && !pinned.contains(card));
            pinned = pinned.with(card);
            if pinned.len() == 2 {
                assert_eq!(pinned, read_cards("9C 2S").unwrap().into_iter().collect());
            }
        }
        assert_eq!(pinned, view.hand.faces());
    }
}

/// The first bot's share of `games` games against three yardsticks, in percent.
fn percent_against_yardsticks(
    level: Level,
    rules: impl Fn(u32) -> Options + Sync,
    games: u32,
) -> f64 {
    let bots = [level, Level::Yardstick, Level::Yardstick, Level::Yardstick];
    let wins =
        (0..games).into_par_iter().map(|index| trial(rules(index), &bots, 1, index).first_bot_wins);
    100.0 * wins.sum::<f64>() / f64::from(games)
}

/// The margin of 5 points is two standard errors of 300 games.
#[test]
fn the_expert_wins_75_percent_of_classic_against_three_yardsticks() {
    let percent = percent_against_yardsticks(Level::Expert, |_| Options::CLASSIC, 300);
    assert!(percent >= 75.0 - 5.0, "{percent}");
}

/// Catches weights that no longer fit the features. The ladder itself is the arena's job.
#[test]
fn the_expert_wins_far_more_than_its_share_of_every_other_preset() {
    for &(id, options) in &Options::PRESETS[1..] {
        let percent = percent_against_yardsticks(Level::Expert, |_| options, 300);
        assert!(percent >= 45.0, "{id}: {percent}");
    }
}

#[test]
fn the_levels_keep_their_order_under_rules_drawn_at_random() {
    let rules = |index: u32| {
        Setup::random(GameKind::Stacked, 4, &mut Shuffler::new(index.into())).options_of::<State>()
    };
    let [easy, normal] =
        [Level::Easy, Level::Normal].map(|level| percent_against_yardsticks(level, rules, 2_000));
    let expert = percent_against_yardsticks(Level::Expert, rules, 150);
    assert!(easy < 25.0 && normal >= 28.0 && expert >= 45.0, "{easy} {normal} {expert}");
}

#[test]
fn games_among_normal_bots_are_no_longer_than_among_yardsticks() {
    for &(id, options) in Options::PRESETS {
        let [normal, yardstick] = [Level::Normal, Level::Yardstick].map(|level| {
            let mut rounds: Vec<_> = (0..200)
                .map(|index| trial(options, &[level; 4], 1, index).turns.div_ceil(4))
                .collect();
            *rounds.select_nth_unstable(100).1
        });
        assert!(normal <= yardstick, "{id}: {normal} rounds, and {yardstick} among yardsticks");
    }
}

#[test]
fn the_yardstick_takes_for_the_tallest_build_and_of_equals_the_uppermost() {
    let options = Options { reach: 4, ..Options::CLASSIC };
    let takes = [
        ("2H 2C 3C 9D KD", "9S AH AC", Move::TakeCard(read_card("AC").unwrap())),
        ("2H 2C 4C 9D KD", "9S AH AC", Move::TakeCard(read_card("AH").unwrap())),
        ("2H 2C 4C 9D KD", "AC AH", Move::Take),
        ("2H 2C 4C 9D KD", "9S 9S 8S 8S AH", Move::Draw),
    ];
    for (hand, discard, mv) in takes {
        let view = set_up(options, hand, &["", ""], discard).view(0);
        assert_eq!(choose(Level::Yardstick, &view, 0), mv, "{hand} and {discard}");
    }
}

#[test]
fn only_a_whole_file_of_weights_is_loaded() {
    let file = include_bytes!("../../../public/expert.weights");
    assert!(weights::load(file) && weights::are_loaded());
    for bad in [&file[..file.len() - 1], b"", b"<!doctype html>", &[1, 0, 0]] {
        assert!(!weights::load(bad));
    }
}

#[test]
fn lively_and_duel_play_as_they_were_chosen_to() {
    let play = |options, seats, games| {
        let bots = vec![Level::Normal; seats];
        let mut games: Vec<_> =
            (0..games).into_par_iter().map(|index| trial(options, &bots, 1, index)).collect();
        games.sort_by_key(|game| game.turns);
        (games[games.len() / 2].turns.div_ceil(seats as u32), games)
    };
    let (rounds, games) = play(Options::LIVELY, 4, 300);
    let total = |part: fn(&Trial) -> u32| games.iter().map(part).sum::<u32>();
    let turns = total(|game| game.turns);
    assert!(rounds <= 30);
    assert!(2 * total(|game| game.idle_turns) <= turns);
    assert!(total(|game| game.discards) <= 3 * turns);

    let (rounds, games) = play(Options::DUEL, 2, 6_000);
    let first_seat = games.iter().map(|game| game.first_seat_wins).sum::<f64>() / 6_000.0;
    assert!(rounds <= 20 && (0.47..=0.53).contains(&first_seat), "{rounds} {first_seat}");
}
