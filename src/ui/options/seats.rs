//! The list of seats, each a person or a bot.

use leptos::prelude::*;

use crate::players::{Level, MAX_NAME_CHARS, Player, tidy_name};
use crate::rules::{MIN_SEATS, Seat, smokestack};
use crate::ui::kit::{Button, Choice, Keyed, TextField};
use crate::ui::saves;

/// Who can sit in a seat: a person, then [`Level::OFFERED`].
const KINDS: &[&str] = &["Person", "Easy", "Normal", "Expert"];
const PERSON: usize = 0;
const NORMAL: usize = 2;

#[derive(Clone, Copy)]
pub struct Seating {
    count: RwSignal<usize>,
    most: usize,
    names: [RwSignal<String>; smokestack::MAX_SEATS],
    kinds: [RwSignal<usize>; smokestack::MAX_SEATS],
}

impl Seating {
    /// The player of this device and three bots.
    pub fn new(most: usize) -> Seating {
        let name = |seat| if seat == 0 { saves::settings_now().name } else { String::new() };
        Seating {
            count: RwSignal::new(4),
            most,
            names: std::array::from_fn(|seat| RwSignal::new(name(seat))),
            kinds: std::array::from_fn(|seat| {
                RwSignal::new(if seat == 0 { PERSON } else { NORMAL })
            }),
        }
    }

    pub fn people(self) -> usize {
        self.kinds[..self.count.get()].iter().filter(|kind| kind.get() == PERSON).count()
    }

    /// Seats a second person, or gives every other person's seat to a bot.
    pub fn set_company(self, has_company: bool) {
        self.kinds[0].set(PERSON);
        if !has_company {
            self.kinds[1..]
                .iter()
                .filter(|kind| kind.get() == PERSON)
                .for_each(|kind| kind.set(NORMAL));
        } else if self.people() < 2 {
            self.kinds[1].set(PERSON);
        }
    }

    pub fn own_name(self) -> Option<String> {
        Some(tidy_name(&self.names[0].get()))
            .filter(|name| !name.is_empty() && self.kinds[0].get() == PERSON)
    }

    /// The seat's player if no name is typed.
    fn unnamed(self, seat: Seat) -> Player {
        match self.kinds[seat].get() {
            PERSON if self.people() == 1 => Player::person("You"),
            PERSON => Player::person(&format!("Player {}", seat + 1)),
            kind => Player::bot(
                (seat + smokestack::MAX_SEATS - 1) % smokestack::MAX_SEATS,
                Level::OFFERED[kind - 1],
            ),
        }
    }

    pub fn players(self) -> Result<Vec<Player>, &'static str> {
        let mut players: Vec<Player> = Vec::new();
        for seat in 0..self.count.get() {
            let (typed, unnamed) = (tidy_name(&self.names[seat].get()), self.unnamed(seat));
            let player = if typed.is_empty() { unnamed } else { Player { name: typed, ..unnamed } };
            if players.iter().any(|other| other.name == player.name) {
                return Err(
                    "Two players have the same name. Change one, so that everyone knows whose turn it is.",
                );
            }
            players.push(player);
        }
        if self.people() == 0 { Err("At least one seat must be a person.") } else { Ok(players) }
    }

    pub fn view(self) -> AnyView {
        let Seating { count, most, .. } = self;
        let resize = move |step: isize| {
            count.set(count.get().saturating_add_signed(step).clamp(MIN_SEATS, most))
        };
        let row = move |seat: Seat| {
            let kind = self.kinds[seat];
            view! {
                <div class="seat-row">
                    <TextField
                        label=format!("Name of player {}", seat + 1)
                        value=self.names[seat]
                        placeholder=move || self.unnamed(seat).name
                        max_chars=MAX_NAME_CHARS
                    />
                    <Choice legend=format!("Player {} is", seat + 1) options={(KINDS).iter().map(|label| label.to_string()).collect()} chosen=kind on_choose=move |index: usize| kind.set(index) />
                </div>
            }
            .into_any()
        };
        view! {
            <Keyed keys=Signal::derive(move || (0..count.get()).collect()) each=row />
            <div class="row">
                <Button label="Remove a player" class="repeats" off=Signal::derive(move || count.get() == MIN_SEATS) on_press=move || resize(-1) />
                <Button label="Add a player" class="repeats" off=Signal::derive(move || count.get() == most) on_press=move || resize(1) />
            </div>
        }
        .into_any()
    }
}
