//! A game on this device: one person against bots, several who pass it round, or one turn of a game by link.

use leptos::prelude::*;

use super::{Controls, StackedTable, log_list};
use crate::cards::Bag;
use crate::coach;
use crate::platform::time::Timer;
use crate::record::{AnyRecord, Mode, Record};
use crate::rules::Seat;
use crate::rules::stacked::{MAX_SEATS, Move, State, View};
use crate::table::stacked::fast_forward::idle_move;
use crate::table::stacked::pace::{RACING_TURN_MS, pause_ms};
use crate::table::stacked::story;
use crate::table::{Cast, Table};
use crate::ui::kit::{Button, Dialog, When, watch};
use crate::ui::stage::{Curtain, ResultPanel, Sitting, keys};
use crate::ui::{links, saves};

#[derive(Clone, Copy)]
struct Local {
    table: StoredValue<Table<State>>,
    sitting: Sitting<State>,
    /// Whose hand is on screen. With several people it is nobody's between their turns.
    seated: RwSignal<Option<Seat>>,
    /// The person whom the curtain calls.
    called: RwSignal<Option<Seat>>,
}

pub fn local_game(record: Record<State>) -> AnyView {
    let table = Table::resume(record);
    let solo = table.about().solo();
    let seated = table.playing().or(solo);
    let sitting =
        Sitting::new(view_for(&table, seated), table.about().players.clone(), solo, table.events());
    let game = Local {
        table: StoredValue::new(table),
        sitting,
        seated: RwSignal::new(seated),
        called: RwSignal::new(None),
    };
    let controls = Controls::new(sitting, move |mv| game.play(mv));
    seated.inspect(|&seat| game.take_up_preferences(controls, seat));
    controls.halted.set(seated != solo);
    watch(move || game.keep_preferences(controls));
    let timer = Timer::new();
    watch(move || game.schedule(controls, timer));
    keys::listen(move |key| (key == "h").then(|| game.hint(controls)).is_some());
    keys::listen(move |key| (key == "u").then(|| game.undo(controls)).is_some());

    let recap = RwSignal::new(false);
    let is_over =
        Signal::derive(move || sitting.later(|| !controls.view().board.winners().is_empty()));
    let covered = Signal::derive(move || is_over.get() || game.seated.get().is_none());
    let note = move || {
        sitting.later(|| {
            game.table.with_value(|table| crate::ui::stage::deal_note(table.about(), table.is_over()))
        })
    };
    let tools = move || {
        let undo =
            move |seat| sitting.later(|| game.table.with_value(|table| table.undo_for(seat)));
        let off = Signal::derive(move || game.seated.get().and_then(undo).is_none());
        view! {
            <Button label="Hint" icon="hint" class="quiet icon-only" on_press=move || game.hint(controls) />
            <Button label="Undo" icon="undo" class="quiet icon-only repeats" off on_press=move || game.undo(controls) />
        }
    };
    let curtain = move || {
        let seat = game.called.get()?;
        let on_lift = move || {
            game.seat(controls, seat);
            recap.set(!story::since_turn_of(&sitting.log.read(), seat).is_empty());
        };
        Some(view! { <Curtain name=untrack(|| sitting.name(seat)) on_lift /> })
    };
    view! {
        <StackedTable controls note tools covered>
            <When is=is_over>{untrack(|| game.result())}</When>
            {curtain}
        </StackedTable>
        <When is=recap>{untrack(|| recap_dialog(sitting, recap))}</When>
    }
    .into_any()
}

/// With no seat, only what is public.
fn view_for(table: &Table<State>, seat: Option<Seat>) -> View {
    let view = table.view(seat.unwrap_or(0));
    if seat.is_some() { view } else { View { hand: Bag::EMPTY, rivals_kept: Bag::EMPTY, ..view } }
}

impl Local {
    fn play(self, mv: Move) {
        let Some(Ok(events)) = self.table.try_update_value(|table| table.play(mv)) else { return };
        self.table.with_value(|table| {
            saves::save(table.record());
            if table.about().solo().is_none()
                && self.seated.get().is_some_and(|seat| table.to_move() != Some(seat))
            {
                self.seated.set(None);
            }
            self.sitting.show(view_for(table, self.seated.get()), &events);
        });
    }

    /// Arranges the next move that needs no person, or calls the person who is needed.
    fn schedule(self, controls: Controls, timer: Timer) {
        let (board, seated) = (controls.view().board, self.seated.get());
        timer.cancel();
        if !board.winners().is_empty() || seated == Some(board.turn) {
            return;
        }
        if self.table.with_value(|table| table.about().mode == Mode::Link) {
            return links::leave_table(timer);
        }
        let (player, last) = self
            .table
            .with_value(|table| (table.player(board.turn).clone(), table.log().last().copied()));
        if player.is_person() {
            let view = self.table.with_value(|table| table.view(board.turn));
            match idle_move(&view, player.pinned, &controls.declined.get_value()[board.turn])
                .filter(|_| player.auto)
            {
                Some(mv) => timer.set(RACING_TURN_MS, move || self.play(mv)),
                None => self.called.set(Some(board.turn)),
            }
        } else {
            let pause = pause_ms(
                last.map(|(_, event)| event),
                saves::settings_now().bot_speed.beat_ms(),
                seated.is_none() || controls.is_racing(),
            );
            timer.set(pause, move || {
                self.table
                    .with_value(Table::<State>::bot_move)
                    .into_iter()
                    .for_each(|mv| self.play(mv))
            });
        }
    }

    fn seat(self, controls: Controls, seat: Seat) {
        self.called.set(None);
        self.seated.set(Some(seat));
        self.take_up_preferences(controls, seat);
        controls.halted.set(true);
        self.cut(controls);
    }

    fn cut(self, controls: Controls) {
        controls.reset();
        self.table.with_value(|table| {
            self.sitting.cut_to(view_for(table, self.seated.get()), table.events())
        });
    }

    fn take_up_preferences(self, controls: Controls, seat: Seat) {
        self.table.with_value(|table| {
            controls.pinned.set(table.player(seat).pinned);
            // Alone, a game that is opened again waits for its player.
            controls.forward.set(table.player(seat).auto && table.about().solo().is_none());
        });
    }

    /// Saves the seated player's pins and fast-forward with the game.
    fn keep_preferences(self, controls: Controls) {
        let (pinned, auto) = (controls.pinned.get(), controls.forward.get());
        let Some(seat) = self.seated.get_untracked() else { return };
        self.table.update_value(|table| {
            let player = &mut table.about_mut().players[seat];
            if (player.pinned, player.auto) != (pinned, auto) {
                (player.pinned, player.auto) = (pinned, auto);
                saves::save(table.record());
            }
        });
    }

    fn hint(self, controls: Controls) {
        let Some(hint) = self.seated.get().and_then(|_| coach::hint(&controls.view())) else {
            return controls.refuse("Ask for a hint on your turn.".into());
        };
        self.table.update_value(|table| {
            table.about_mut().assisted = true;
            saves::save(table.record());
        });
        self.sitting.view.notify();
        controls.select(hint.mv.card());
        controls.say(self.sitting.tell(|cast| format!("{} {}", hint.advice(cast), hint.why(cast))));
    }

    fn undo(self, controls: Controls) {
        let Some(undo) =
            self.seated.get().and_then(|seat| self.table.with_value(|table| table.undo_for(seat)))
        else {
            return controls.refuse("There is nothing that you can take back.".into());
        };
        self.table.update_value(|table| {
            table.undo(undo);
            saves::save(table.record());
        });
        controls.halted.set(true);
        self.cut(controls);
        controls.say(
            if undo.assisted {
                "Taken back. This game now counts as assisted."
            } else {
                "Taken back."
            }
            .into(),
        );
    }

    fn result(self) -> AnyView {
        let record = self.table.with_value(|table| table.record().clone());
        let on_again =
            move || self.table.with_value(|table| crate::ui::stage::again(table.record())).replace();
        view! { <ResultPanel you=record.about.solo() record=AnyRecord::Stacked(Box::new(record)) on_again /> }.into_any()
    }
}

fn recap_dialog(sitting: Sitting<State>, open: RwSignal<bool>) -> AnyView {
    let (log, players) = (sitting.log.get(), sitting.players.get());
    let mut lines =
        story::lines(story::since_turn_of(&log, sitting.view.get().seat), MAX_SEATS, usize::MAX);
    lines.reverse();
    let list = log_list(lines, Cast { players: &players, you: None });
    view! {
        <Dialog title="Since your last turn" on_close=move || open.set(false)>
            {list}
            <Button label="Play my turn" class="primary" on_press=move || open.set(false) />
        </Dialog>
    }
    .into_any()
}
