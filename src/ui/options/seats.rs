//! The list of seats, each a person or a bot.

use super::field::Field;
use crate::players::{Level, MAX_NAME_CHARS, portraits};
use crate::rules::{MIN_SEATS, Seat};
use crate::session::Mood;
use crate::session::new_game::Form;
use crate::ui::art::Portrait;
use crate::ui::prelude::*;
use crate::words::player_name;

#[component]
pub fn Seats(form: RwSignal<Form>, most: usize) -> impl IntoView {
    let count = memo(move || form.read().seat_count());

    view! {
        <div class="seat-tiles">
            <Each each=move || 0..count.get() key=|&seat| seat let:seat><SeatTile form seat /></Each>
        </div>
        <div class="row">
            <Button
                label=t!("options-remove-player")
                class="repeats"
                off=Signal::derive(move || count.get() == MIN_SEATS)
                on_press=move || form.write().set_seat_count(count.get_untracked() - 1)
            />
            <Button
                label=t!("options-add-player")
                class="repeats"
                off=Signal::derive(move || count.get() == most)
                on_press=move || form.write().add_seat()
            />
        </div>
    }
}

#[component]
fn SeatTile(form: RwSignal<Form>, seat: Seat) -> impl IntoView {
    const KINDS: [Option<Level>; 4] =
        [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Expert)];
    let labels = vec![
        t!("options-seat-person"),
        t!("options-seat-easy"),
        t!("options-seat-normal"),
        t!("options-seat-expert"),
    ];
    let name_at_table =
        move || form.read().players().get(seat).map(|player| player_name(&player.name));
    let portrait =
        memo(move || portraits(&form.read().players()).get(seat).copied().unwrap_or_default());
    let mood = memo(move || match form.read().bot(seat) {
        Some(Level::Easy) => Mood::Glad,
        Some(Level::Expert) => Mood::Sly,
        _ => Mood::Calm,
    });
    let chosen = move || KINDS.iter().position(|&kind| kind == form.read().bot(seat));
    view! {
        <div class="seat-tile">
            <Portrait number=portrait mood />
            <Field
                label=t!("options-seat-name", number = seat + 1)
                value=Signal::derive(move || form.read().name(seat).to_owned())
                on_input=move |name| form.write().set_name(seat, name)
                placeholder=Signal::derive(move || name_at_table().unwrap_or_default())
                max_chars=MAX_NAME_CHARS
            />
            <Choice
                legend=t!("options-seat-kind", number = seat + 1)
                options=labels
                chosen=Signal::derive(move || chosen().unwrap_or(KINDS.len()))
                on_choose=move |index: usize| form.write().set_bot(seat, KINDS[index])
            />
        </div>
    }
}
