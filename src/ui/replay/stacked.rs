//! The replay of STACKED!: its table with the hands laid open, and a way back into the game.

use leptos::prelude::*;

use super::console::SHORTCUTS;
use super::review::Reviewer;
use super::viewer::Viewer;
use crate::platform::random;
use crate::rules::Seat;
use crate::rules::stacked::State;
use crate::table::replay::Reel;
use crate::ui::art::{self, Detail};
use crate::ui::kit::{Button, Keyed};
use crate::ui::route::Route;
use crate::ui::stacked::{Controls, Held, StackedTable};
use crate::ui::stage::Sitting;
use crate::ui::{launch, saves};

pub fn table(
    viewer: Viewer,
    reel: StoredValue<Reel<State>>,
    note: String,
    tools: ViewFn,
) -> AnyView {
    let (sitting, reviewer) = (viewer.sitting(reel), Reviewer::new(viewer, reel));
    let tools = move || {
        view! {
            {reviewer.button()}
            <Button label="Play from here" icon="branch" class="quiet tool" on_press=move || play_from_here(viewer, reel) />
            {tools.run()}
        }
    };
    let seats = Signal::derive(move || match viewer.seat.get() {
        Some(seat) => vec![seat],
        None => (0..sitting.players.read().len()).collect(),
    });
    view! {
        <StackedTable controls=Controls::new(sitting, |_| {}) note tools covered=true shortcuts=SHORTCUTS>
            <div class="open-hands">
                <Keyed keys=seats each=move |seat| hand(sitting, seat) />
                {move || reviewer.remark()}
            </div>
        </StackedTable>
    }
    .into_any()
}

fn hand(sitting: Sitting<State>, seat: Seat) -> AnyView {
    let keys = Signal::derive(move || {
        let view = sitting.view.read();
        let cards = match sitting.open_hands.read().get(seat) {
            Some(cards) => cards.iter().copied().collect(),
            None => view.hand,
        };
        Held::all(cards).into_iter().map(Held::key).collect()
    });
    let each = |key| Held::from_key(key).map(|held| art::card(held.0, Detail::Mini)).into_any();
    let name = untrack(|| sitting.name(seat));
    view! {
        <div class="open-hand" role="group" aria-label=name.clone()>
            <bdi>{name.clone()}</bdi>
            <Keyed keys each />
        </div>
    }
    .into_any()
}

fn play_from_here(viewer: Viewer, reel: StoredValue<Reel<State>>) {
    let (position, players) = (viewer.position.get(), &viewer.about.read_value().players);
    let branch =
        reel.read_value().branch(position, players, viewer.seat.get().or(viewer.you), launch::me());
    if let Some(mut record) = branch {
        record.about.id = random::number();
        saves::save(&record);
        Route::Game(record.about.id).go();
    }
}
