//! Playing by keyboard: alone, or two people on one.

use std::cell::Cell;

use crate::platform::dom;
use crate::platform::keyboard::Press;
use crate::record::notation::read_card;
use crate::rules::Seat;
use crate::rules::smokestack::{Action, HAND, Stage, State};
use crate::session::smokestack::{Input, Spot, Table};
use crate::ui::table::Handle;
use crate::ui::table::keys::Keys::{Named, Placed};
use crate::ui::table::keys::{self, Shortcut};
use crate::words::t;

/// The places of each player's keys: four for the hand, four for the square, and one for each of `CALLS`.
const LAYOUTS: [&str; 2] = ["1234qwascbvge", "7890ioklnmjy"];
const CARDS: &str = ".scramble .card-button";
const CALLS: [Action; 5] =
    [Action::Call, Action::Sweep, Action::Replenish, Action::MadGrab, Action::Pass];

pub fn shortcuts() -> Vec<Shortcut> {
    vec![
        (Placed("1234"), t!("smokestack-key-hand")),
        (Placed("qwas"), t!("smokestack-key-square")),
        (Placed("c"), t!("smokestack-key-call")),
        (Placed("b"), t!("smokestack-key-sweep")),
        (Placed("v"), t!("smokestack-key-replenish")),
        (Placed("g"), t!("smokestack-key-mad-grab")),
        (Named("7 H"), t!("smokestack-key-pile")),
        (Named("Z"), t!("smokestack-key-sort")),
        (Named("← →"), t!("smokestack-key-move")),
        (Named("Esc"), t!("smokestack-key-put-back")),
        (Placed("e"), t!("smokestack-key-pass")),
        (Placed("7890"), t!("smokestack-key-second")),
        (Placed("iokl"), t!("smokestack-key-second-square")),
        (Placed("nmjy"), t!("smokestack-key-second-calls")),
        (Placed("cn"), t!("smokestack-key-claim")),
    ]
}

pub fn listen(handle: Handle<State>) {
    // The first half of a card's name.
    let typed = Cell::new(String::new());
    keys::listen_to_presses(move |press| {
        let key = press.name.as_str();

        let is_grabbing = handle.peek(|screen| screen.table.view.board.stage == Stage::MadGrab);
        match (read_card(&(typed.take() + key)), key) {
            (Ok(card), _) if is_grabbing => handle.input(Input::Type(card)),
            _ if is_grabbing && key.len() == 1 && "a23456789tjqkx".contains(key) => {
                typed.set(key.to_owned())
            }
            (_, "arrowleft" | "arrowup") => keys::step_focus(dom::find_all(CARDS), -1),
            (_, "arrowright" | "arrowdown") => keys::step_focus(dom::find_all(CARDS), 1),
            _ => {
                let Some(input) = handle.peek(|screen| input(press, &screen.table)) else {
                    return false;
                };
                handle.input(input);
            }
        }
        true
    });
}

/// What is printed on the key that picks the first player's card there.
pub fn key_of(spot: Spot) -> Option<String> {
    let at = match spot {
        Spot::Hand(_, place) => place,
        Spot::Square(place) => HAND + place,
        _ => return None,
    };
    LAYOUTS[0].chars().nth(at).map(keys::printed_at)
}

fn input(press: &Press, table: &Table) -> Option<Input> {
    let is_grabbing = table.view.board.stage == Stage::MadGrab;
    match press.name.as_str() {
        "escape" => return Some(Input::PutBack),
        "z" if is_grabbing => return Some(Input::SortBySuit(!table.by_suit)),
        _ => {}
    }
    let mut players = table.docks.iter().zip(LAYOUTS);
    let (seat, at): (Seat, usize) =
        players.find_map(|(dock, layout)| Some((dock.seat, layout.find(press.place?)?)))?;
    Some(match at.checked_sub(2 * HAND).map(|call| CALLS[call]) {
        Some(Action::Call) if is_grabbing && table.is_tabletop => Input::ClaimPile(seat),
        Some(action) => Input::Press(seat, action),
        None if at < HAND => Input::Key(seat, Spot::Hand(seat, at)),
        None => Input::Key(seat, Spot::Square(at - HAND)),
    })
}
