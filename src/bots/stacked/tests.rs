use super::{choose, spare_card};
use crate::cards::{Bag, CardSet, Shuffler};
use crate::players::Level;
use crate::record::Written;
use crate::record::notation::read_cards;
use crate::rules::Game;
use crate::rules::playout::{Explored, random_game, states};
use crate::rules::stacked::set_up::set_up;
use crate::rules::stacked::{Event, Move, Options, State};

const PACES: [Options; 2] = [Options::CLASSIC, Options::BRISK];
const ABOVE_EASY: [Level; 2] = [Level::Normal, Level::Expert];

/// Every state of a game among `levels` but the last.
fn bot_game(pace: Options, levels: &[Level], deal: u64) -> (Vec<State>, State) {
    let (mut game, mut states) = (State::deal(pace, levels.len(), deal), Vec::new());
    while let Some(seat) = game.to_move() {
        states.push(game);
        let mv = choose(levels[seat], &game.view(seat), deal << 20 | states.len() as u64);
        game.play(mv, &mut |_| {}).unwrap();
    }
    (states, game)
}

/// Unfinished games at every stage of a turn, reached by good play and by random play.
pub fn sample_states() -> Vec<State> {
    let played = (0..6).flat_map(|deal| {
        let levels = &Level::ALL[..2 + deal % 3];
        bot_game(PACES[deal % 2], levels, deal as u64).0
    });
    let random = (0..6).flat_map(|seed| states(&random_game::<State>(seed)).collect::<Vec<_>>());
    let is_notable = |game: &State| game.legal().take || game.board().owed.is_some();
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
        for (pace, level) in
            PACES.into_iter().flat_map(|pace| Level::ALL.map(|level| (pace, level)))
        {
            let turn = turn(level, set_up(pace, hand, &[stacks, "QS"], discard));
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
        for (pace, level) in
            PACES.into_iter().flat_map(|pace| ABOVE_EASY.map(|level| (pace, level)))
        {
            let turn = turn(level, set_up(pace, hand, &["3C", "8C", "QH"], discard));
            assert!(turn.starts_with(moves), "{level:?} plays {turn}");
        }
    }
}

#[test]
fn the_king_that_wins_for_the_next_player_is_never_left_on_the_pile() {
    for (pace, level) in PACES.into_iter().flat_map(|pace| ABOVE_EASY.map(|level| (pace, level))) {
        let turn = turn(level, set_up(pace, "KH KH 5C 6C 7C 8C 9C TC JC QC", &["3C", "QH!"], "9D"));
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
    for pace in PACES {
        let view = set_up(pace, "5H 6H 7H 9C 2S", &["3H", ""], "9D").view(0).after_drawing(&[]);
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

/// Catches weights that no longer fit the features. The ladder itself is the arena's job.
#[test]
fn the_expert_wins_far_more_than_its_share() {
    let levels = [Level::Expert, Level::Yardstick, Level::Yardstick, Level::Yardstick];
    for pace in PACES {
        let wins = (0..30).filter(|&deal| bot_game(pace, &levels, deal).1.winners().contains(0));
        assert!(wins.count() >= 13);
    }
}
