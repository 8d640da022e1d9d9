use super::State;
use super::set_up::set_up;
use crate::record::Written;
use crate::rules::Game;
use crate::rules::playout::{random_game, states};
use crate::rules::stacked::Options;

fn game(hand: &str, stacks: [&str; 2]) -> State {
    set_up(Options::CLASSIC, hand, &stacks, "JD")
}

#[test]
fn a_refusal_is_a_sentence_about_these_cards() {
    const HAND: &str = "AS 4S 6S AH 3H 5C QD KC";
    let refusals = [
        (
            ["", ""],
            "play AS",
            "Draw first: a turn starts with a card from the deck or the discard pile.",
        ),
        (["", ""], "draw,draw", "You have already drawn this turn."),
        (["", ""], "take", "You can take the jack of diamonds only if you can play it this turn."),
        (["", ""], "draw,play 9H", "You do not hold the 9 of hearts."),
        (["", ""], "draw,play 3H", "A stack of hearts starts with the ace."),
        (["", ""], "draw,restart AH", "You have no blocked stack of hearts."),
        (["2S", ""], "draw,play 4S", "Your spades need the 3 next."),
        (["2S", ""], "draw,play AH", "You must stay on your spades until they are blocked."),
        (["3S!", ""], "draw,play 4S", "Your spades need the 4 and the 5 together."),
        (["3S!", ""], "draw,unblock 4S 6S", "Your spades need the 4 and the 5 together."),
        (["QC!", ""], "draw,play 5C", "Your blocked clubs need only the king."),
        (
            ["3S!", ""],
            "draw,play AS",
            "You already have a stack of spades. The ace can only restart it, which kills the old one.",
        ),
        (
            ["TD", ""],
            "take,discard 5C",
            "You took the jack of diamonds, so you must play it first.",
        ),
        (["", "4C"], "draw,block 1 4S", "That stack can be blocked only with the 5 of clubs."),
        (
            ["", "4C!"],
            "draw,block 1 5C",
            "That player has no active stack for the 5 of clubs to block.",
        ),
        (["", "4C"], "draw,block 0 5C", "The 5 of clubs can block only a rival at this table."),
        (
            ["", "4C"],
            "draw,play AS,block 1 5C",
            "You cannot block with the 5 of clubs in a turn in which you have built.",
        ),
        (
            ["", "4C"],
            "draw,block 1 5C,play AS",
            "Your play is over for this turn, so the ace of spades can only be discarded.",
        ),
        (["QC!", ""], "draw,play KC,discard AS", "The game is over."),
    ];
    for (stacks, moves, sentence) in refusals {
        let mut game = game(HAND, stacks);
        let mut moves = moves.split(',').map(|text| State::read_move(text).unwrap());
        let refusal = moves.find_map(|mv| game.play(mv, &mut |_| {}).err());
        assert_eq!(refusal.map(|refusal| refusal.to_string()).as_deref(), Some(sentence));
        assert_eq!(moves.next(), None, "{sentence}");
    }
}

#[test]
fn a_refusal_is_true_of_the_house_rules() {
    let options = Options { goal: 7, reach: 2, unblock: 1, ..Options::CLASSIC };
    let refusals = [
        ("6C!", "draw,play 5C", "Your blocked clubs need only the 7."),
        ("6C!", "draw,unblock 7C", "Your blocked clubs need only the 7."),
        ("3S!", "draw,play 4S", "Your spades must first be unblocked, with the 4 alone."),
        ("3S!", "draw,unblock 4S 5S", "Your spades must first be unblocked, with the 4 alone."),
        (
            "",
            "take 5D",
            "The 5 of diamonds is on top of the discard pile, so the move is a plain take.",
        ),
        ("", "take 6D", "You can take the 6 of diamonds only if you can play it this turn."),
        ("", "take AD", "There is no ace of diamonds within reach in the discard pile."),
    ];
    for (stacks, moves, sentence) in refusals {
        let mut game = set_up(options, "4S 5S 3H 5C 7C", &[stacks, ""], "5D 6D AD");
        let mut moves = moves.split(',').map(|text| State::read_move(text).unwrap());
        let refusal = moves.find_map(|mv| game.play(mv, &mut |_| {}).err());
        assert_eq!(refusal.unwrap().to_string(), sentence);
    }
}

#[test]
fn the_greatest_reach_is_the_whole_pile() {
    let options = Options { decks: 4, reach: Options::WHOLE_PILE, ..Options::CLASSIC };
    let mut board = *State::deal(options, 2, 0).board();
    board.discard = options.cards().iter().collect();
    assert_eq!(board.within_reach().count(), 208);
}

#[test]
fn a_seat_out_of_turn_has_no_move() {
    let view = game("AS", ["", ""]).view(1);
    assert_eq!(view.legal().moves(), []);
    assert_eq!(view.check(super::Move::Draw).unwrap_err().to_string(), "It is not your turn.");
}

#[test]
fn picking_reaches_each_legal_move_by_exactly_one_index() {
    for game in (0..4).map(random_game::<State>).collect::<Vec<_>>().iter().flat_map(states) {
        let (legal, moves) = (game.legal(), game.legal().moves());
        let pick = |index| {
            legal.pick(|count| {
                assert_eq!(count, moves.len());
                index
            })
        };
        let picked: Vec<_> = (0..moves.len()).filter_map(pick).collect();
        assert!(moves.iter().all(|mv| picked.contains(mv)));
        assert_eq!(pick(0).is_none(), game.is_over());
    }
}
