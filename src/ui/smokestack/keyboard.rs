//! Playing by keyboard: alone, or two people on one.

use leptos::prelude::*;

use super::Scramble;
use super::touch::Spot;
use crate::cards::CardSet;
use crate::record::notation::read_card;
use crate::rules::smokestack::{Action, HAND, Refusal, Stage};
use crate::table::smokestack::story;
use crate::ui::kit::announce;
use crate::ui::stage::keys::{self, Shortcut};

pub const SHORTCUTS: &[Shortcut] = &[
    ("1 2 3 4", "Pick a card of your hand"),
    ("Q W A S", "Pick a card of the square"),
    ("C", "Call your set"),
    ("B", "Chimney Sweep, with the broom"),
    ("V", "Vote to replenish"),
    ("G", "Call the Mad Grab"),
    ("7 H", "In the Mad Grab, pick a card by rank and suit: T is a ten, X 1 and X 2 the jokers"),
    ("Z", "Sort the pile by rank or by suit"),
    ("← →", "Move between cards, and Enter picks one"),
    ("Esc", "Put picked cards back"),
    ("R", "Read out the table"),
    ("H", "Hint"),
    ("P", "Pause or resume"),
    ("E", "Taking turns: pass"),
    ("U", "Taking turns: undo your swap"),
    (
        "7 8 9 0",
        "Second player: hand. I O K L is the square, and N M J Y call, sweep, vote and grab",
    ),
    ("C N", "Two players, in the Mad Grab: take over the keys"),
];

/// Those before the keys that only a game on this device has.
pub const TABLE_SHORTCUTS: &[Shortcut] = SHORTCUTS.split_at(11).0;

/// Each player's keys: four for the hand, four for the square, and one for each of `CALLS`.
const LAYOUTS: [&str; 2] = ["1234qwascbvge", "7890ioklnmjy"];
const CALLS: [Action; 5] =
    [Action::Call, Action::Sweep, Action::Replenish, Action::MadGrab, Action::Pass];

impl Scramble {
    /// `fallback` gets the keys that the table has no use for.
    pub(super) fn listen_to_keys(self, fallback: Option<Callback<String, bool>>) {
        let typed = StoredValue::new(String::new());
        keys::listen(move |key| {
            let rank = std::mem::take(&mut *typed.write_value());
            let is_open = self.is_playable() && !self.covered.get();
            (is_open && (self.pile_key(&rank, key, typed) || self.table_key(key)))
                || fallback.is_some_and(|fallback| fallback.run(key.to_owned()))
        });
    }

    fn pile_key(self, rank: &str, key: &str, typed: StoredValue<String>) -> bool {
        if self.board().stage != Stage::MadGrab {
            return false;
        }
        let seats = self.docked();
        let seat = self.fingers.read().floor.unwrap_or(seats[0]);
        match (read_card(&format!("{rank}{key}")), key) {
            (Ok(card), _) if self.board().pile.contains(card) => self.pick(seat, Spot::Pile(card)),
            (Ok(card), _) => self.refuse(seat, &Refusal::NotInPile(card).to_string()),
            (_, "z") => self.by_suit.set(!self.by_suit.get()),
            (_, "c" | "n") if self.is_tabletop() => {
                self.fingers.write().floor = seats.get(usize::from(key == "n")).copied();
            }
            _ if key.len() == 1 && "a23456789tjqkx".contains(key) => {
                typed.set_value(key.to_owned())
            }
            _ => return false,
        }
        true
    }

    fn table_key(self, key: &str) -> bool {
        let seats = self.docked();
        match key {
            "arrowleft" | "arrowup" => keys::step_focus(".scramble .card-button", -1),
            "arrowright" | "arrowdown" => keys::step_focus(".scramble .card-button", 1),
            "escape" => seats.into_iter().for_each(|seat| self.set_picks(seat, CardSet::EMPTY)),
            "r" => {
                announce(&self.sitting.tell(|cast| story::describe(&self.view_of(seats[0]), cast)))
            }
            _ => {
                let mut players = seats.into_iter().zip(LAYOUTS).filter(|_| key.len() == 1);
                match players.find_map(|(seat, layout)| Some((seat, layout.find(key)?))) {
                    Some((seat, at)) if at < HAND => self.pick(seat, Spot::Hand(seat, at)),
                    Some((seat, at)) if at < 2 * HAND => self.pick(seat, Spot::Square(at - HAND)),
                    Some((seat, at)) => self.act(seat, CALLS[at - 2 * HAND]),
                    None => return false,
                }
            }
        }
        true
    }
}
