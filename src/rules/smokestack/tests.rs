mod sets;
mod turns;

use super::{Action, Event, Move, Options, Position, Refusal, State, Turns};
use crate::cards::{Card, CardSet};
use crate::record::notation::read_cards;
use crate::rules::{BySeat, Game, Seat};

pub fn cards(text: &str) -> Vec<Card> {
    read_cards(text).unwrap()
}

pub fn swap(text: &str) -> Action {
    Action::Swap { give: cards(text)[0], take: cards(text)[1] }
}

/// A game with these hands and this square, and seat 0 to move if it takes turns.
///
/// The deck starts with `top`. The other cards follow if `full`; otherwise seat 0 has won them, which
/// needs them to be whole ranks.
pub fn game(options: Options, hands: &[&str], square: &str, top: &str, full: bool) -> State {
    let mut position = Position {
        hands: hands.iter().map(|hand| cards(hand)).collect(),
        won: vec![Vec::new(); hands.len()],
        square: cards(square),
        deck: cards(top),
        pile: Vec::new(),
        turns: options.turns.then(|| Turns::starting_with(0)),
    };
    let rest = options.cards() - position.cards().into_iter().collect::<CardSet>();
    let mut rest: Vec<_> = rest.iter().collect();
    rest.sort_by_key(|card| card.rank());
    if full { &mut position.deck } else { &mut position.won[0] }.extend(rest);
    State::from_position(options, &position, 1).unwrap()
}

fn play(state: &mut State, seat: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
    let mut events = Vec::new();
    state.play(Move::Act { at: 0, seat, action }, &mut |event| events.push(event))?;
    Ok(events)
}

#[test]
fn a_card_keeps_its_place_in_the_square() {
    let hands = ["AS 5H 9D KC", "2S 6H TD QC"];
    let mut state = game(Options::default(), &hands, "3S 7H JD 8C", "", true);
    play(&mut state, 0, swap("5H 7H")).unwrap();
    let square = state.board().square.unwrap();
    assert_eq!(square.places[..], cards("3S 5H JD 8C"));
    assert_eq!(square.oldest_first()[..], cards("3S JD 8C 5H"));
}

#[test]
fn a_head_start_counts_as_points_and_can_decide_the_game() {
    // Each seat has won five ranks, and passes until the game ends.
    let ending = |head_start: &[u8]| {
        let head_start = BySeat::from_list(head_start).unwrap();
        let options = Options { head_start, turns: true, ..Options::ORIGINAL };
        let start = game(options, &["AS AH 5S 5H", "AD 9S 9H 5D"], "AC 5C 9D 9C", "", false);
        let mut position = start.position();
        position.won[1] = position.won[0].split_off(20);
        let mut game = State::from_position(options, &position, 0).unwrap();
        for seat in [0, 1, 0, 1] {
            game.play(Move::Act { at: 0, seat, action: Action::Pass }, &mut |_| {}).unwrap();
        }
        ([game.score(0), game.score(1)], Vec::from_iter(game.winners().iter()))
    };
    assert_eq!(ending(&[]), ([10, 10], vec![0, 1]));
    assert_eq!(ending(&[2, 3]), ([12, 13], vec![1]));
}
