//! Playing by keyboard: alone, or two people on one.

use std::cell::Cell;

use crate::platform::dom;
use crate::record::notation::read_card;
use crate::rules::Seat;
use crate::rules::smokestack::{Action, HAND, Stage, State};
use crate::session::smokestack::{Input, Spot, Table};
use crate::ui::table::Handle;
use crate::ui::table::keys::{self, Shortcut};
use crate::words::t;

/// Each player's keys: four for the hand, four for the square, and one for each of `CALLS`.
const LAYOUTS: [&str; 2] = ["1234qwascbvge", "7890ioklnmjy"];
const CARDS: &str = ".scramble .card-button";
const CALLS: [Action; 5] =
    [Action::Call, Action::Sweep, Action::Replenish, Action::MadGrab, Action::Pass];

pub fn shortcuts() -> Vec<Shortcut> {
    vec![
        ("1 2 3 4", t!("smokestack-key-hand")),
        ("Q W A S", t!("smokestack-key-square")),
        ("C", t!("smokestack-key-call")),
        ("B", t!("smokestack-key-sweep")),
        ("V", t!("smokestack-key-replenish")),
        ("G", t!("smokestack-key-mad-grab")),
        ("7 H", t!("smokestack-key-pile")),
        ("Z", t!("smokestack-key-sort")),
        ("← →", t!("smokestack-key-move")),
        ("Esc", t!("smokestack-key-put-back")),
        ("E", t!("smokestack-key-pass")),
        ("7 8 9 0", t!("smokestack-key-second")),
        ("C N", t!("smokestack-key-claim")),
    ]
}

pub fn listen(handle: Handle<State>) {
    // The first half of a card's name.
    let typed = Cell::new(String::new());
    keys::listen(move |key| {
        if handle.peek(|screen| screen.replay.is_some()) {
            return false;
        }
        let is_grabbing = handle.peek(|screen| screen.table.view.board.stage == Stage::MadGrab);
        match (read_card(&(typed.take() + key)), key) {
            (Ok(card), _) if is_grabbing => handle.input(Input::Type(card)),
            _ if is_grabbing && key.len() == 1 && "a23456789tjqkx".contains(key) => {
                typed.set(key.to_owned())
            }
            (_, "arrowleft" | "arrowup") => keys::step_focus(dom::find_all(CARDS), -1),
            (_, "arrowright" | "arrowdown") => keys::step_focus(dom::find_all(CARDS), 1),
            _ => {
                return handle
                    .peek(|screen| input(key, &screen.table))
                    .map(|it| handle.input(it))
                    .is_some();
            }
        }
        true
    });
}

fn input(key: &str, table: &Table) -> Option<Input> {
    let is_grabbing = table.view.board.stage == Stage::MadGrab;
    match key {
        "escape" => return Some(Input::PutBack),
        "z" if is_grabbing => return Some(Input::SortBySuit(!table.by_suit)),
        _ if key.len() > 1 => return None,
        _ => {}
    }
    let mut players = table.docks.iter().zip(LAYOUTS);
    let (seat, at): (Seat, usize) =
        players.find_map(|(dock, layout)| Some((dock.seat, layout.find(key)?)))?;
    Some(match at.checked_sub(2 * HAND).map(|call| CALLS[call]) {
        Some(Action::Call) if is_grabbing && table.is_tabletop => Input::ClaimPile(seat),
        Some(action) => Input::Press(seat, action),
        None if at < HAND => Input::Key(seat, Spot::Hand(seat, at)),
        None => Input::Key(seat, Spot::Square(at - HAND)),
    })
}
