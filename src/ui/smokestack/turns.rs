//! A game of turns on this device: against bots, passed from hand to hand, or one turn of a game by link.

use leptos::prelude::*;

use super::local::{Extras, Local};
use super::table::{lines, sentences};
use crate::cards::CardSet;
use crate::platform::time::Timer;
use crate::record::Mode;
use crate::rules::Seat;
use crate::rules::smokestack::{Event, Stage, State};
use crate::table::Table;
use crate::ui::kit::{Button, Dialog, Keyed, When, forget_announcements, watch};
use crate::ui::stage::Curtain;
use crate::ui::{links, saves};

/// A bot's move in a game of turns takes this share of its time for a swap in real time.
const PAUSE_SHARE: u64 = 5;

pub fn game(table: Table<State>) -> AnyView {
    let seated = table.playing().or(table.about().solo());
    let local = Local::new(table, seated);
    local.screen.on_action(move |seat, action| {
        local.try_move(0, seat, action).inspect(|events| moved(local, events));
    });
    local.cut();

    let (timer, recap) = (Timer::new(), RwSignal::new(false));
    watch(move || schedule(local, timer));
    let called = move || {
        let board = local.screen.board();
        let is_called = |&seat: &Seat| {
            local.seated.get().is_none()
                && local.table.read_value().player(seat).is_person()
                && !is_by_link(local)
        };
        board.seat_to_move().filter(is_called).into_iter().collect()
    };
    let curtain = move |seat: Seat| {
        let on_lift = move || {
            local.seated.set(Some(seat));
            local.cut();
            recap.set(!since_last_turn(local).is_empty());
        };
        view! { <Curtain name=untrack(|| local.screen.sitting.name(seat)) on_lift /> }.into_any()
    };
    let undo = Callback::new(move |()| undo(local));
    let off = Signal::derive(move || {
        local.screen.sitting.view.track();
        !can_undo(local)
    });
    let overlay = view! {
        <Keyed keys=Signal::derive(called) each=curtain />
        <When is=recap>
            <Dialog title="Since your last turn" on_close=move || recap.set(false)>
                {untrack(|| lines(since_last_turn(local)))}
                <Button label="Play my turn" class="primary" on_press=move || recap.set(false) />
            </Dialog>
        </When>
    };
    local.screen(Extras {
        tool:
            view! { <Button label="Undo" icon="undo" class="quiet icon-only in-play" off on_press=undo /> }
                .into_any(),
        key: "u",
        on_key: undo,
        overlay: overlay.into_any(),
    })
}

/// Shows a move, first taking the hand away if the device is to be passed on.
fn moved(local: Local, events: &[Event]) {
    let (solo, to_move) = local.table.with_value(|table| (table.about().solo(), table.to_move()));
    if solo.is_none() && to_move != local.seated.get() {
        local.seated.set(None);
        forget_announcements();
    }
    local.show(events);
}

/// Arranges a bot's move. In the Mad Grab nothing is hidden, so it seats the next person without a curtain.
fn schedule(local: Local, timer: Timer) {
    let board = local.screen.board();
    timer.cancel();
    if is_by_link(local) {
        if board.seat_to_move() != local.seated.get_untracked() {
            links::leave_table(timer);
        }
    } else if local.table.read_value().bot_to_move().is_some() {
        timer.set(saves::settings_now().smokestack_speed.swap_ms() / PAUSE_SHARE, move || {
            let played = local.table.try_update_value(|table| table.play(table.bot_move()?).ok());
            played.flatten().inspect(|events| moved(local, events));
        });
    } else if board.stage == Stage::MadGrab && local.seated.get_untracked().is_none() {
        local.seated.set(board.seat_to_move());
        local.show(&[]);
    }
}

fn is_by_link(local: Local) -> bool {
    local.table.read_value().about().mode == Mode::Link
}

fn can_undo(local: Local) -> bool {
    let table = local.table.read_value();
    table.can_undo_swap() && table.to_move() == local.seated.get()
}

fn undo(local: Local) {
    let Some(seat) = local.seated.get() else { return };
    if !can_undo(local) {
        return local.screen.refuse(seat, "Only a swap can be taken back, until your turn ends.");
    }
    local.table.update_value(|table| {
        table.rewind(table.record().moves().len() - 1);
        saves::save(table.record());
    });
    local.cut();
    local.screen.point(seat, "Taken back.", CardSet::EMPTY);
}

/// What the seated player has missed, oldest first.
fn since_last_turn(local: Local) -> Vec<String> {
    let (log, seat) = (local.screen.sitting.log.read(), local.screen.sitting.view.read().seat);
    let missed = log.rsplit(|&event| event == Event::TurnEnded { seat }).next().unwrap_or_default();
    let mut told = sentences(local.screen, missed, usize::MAX);
    told.reverse();
    told
}
