//! A game on this device: what real time and taking turns have in common.

use leptos::prelude::*;

use super::{SHORTCUTS, Scramble, SmokestackTable, real_time, turns};
use crate::bots::smokestack::hint;
use crate::cards::CardSet;
use crate::record::{AnyRecord, Record};
use crate::rules::smokestack::{Action, Event, Move, Ms, Refusal, Stage, State, View};
use crate::rules::{Game, GameKind, Seat};
use crate::table::Table;
use crate::table::smokestack::story;
use crate::ui::kit::{Button, When};
use crate::ui::stage::{Frame, ResultPanel, Sitting};
use crate::ui::{saves};

#[derive(Clone, Copy)]
pub struct Local {
    pub table: StoredValue<Table<State>>,
    pub screen: Scramble,
    /// Whose hand is on screen. Where the device is passed round it is nobody's between turns.
    pub seated: RwSignal<Option<Seat>>,
}

/// What a way of playing adds to the table: a button for the bar with its key, and whatever lies over the table.
pub struct Extras {
    pub tool: AnyView,
    pub key: &'static str,
    pub on_key: Callback<()>,
    pub overlay: AnyView,
}

pub fn local_game(record: Record<State>) -> AnyView {
    let table = Table::resume(record);
    if table.record().now().options().turns { turns::game(table) } else { real_time::game(table) }
}

impl Local {
    pub fn new(table: Table<State>, seated: Option<Seat>) -> Local {
        let (about, first) = (table.about(), table.about().people().first().copied().unwrap_or(0));
        let view = View { hand: CardSet::EMPTY, ..table.view(first) };
        let sitting = Sitting::new(view, about.players.clone(), about.solo(), table.events());
        let (screen, seated) = (Scramble::new(sitting), RwSignal::new(seated));
        Local { table: StoredValue::new(table), screen, seated }
    }

    /// The seated player's view, or what is public.
    fn view(self) -> View {
        let table = self.table.read_value();
        if self.screen.is_tabletop() {
            let hands = (0..table.about().players.len()).map(|seat| {
                table.view(seat).hand.iter().filter(|_| table.player(seat).is_person()).collect()
            });
            self.screen.sitting.open_hands.set(hands.collect());
        }
        match self.seated.get_untracked() {
            Some(seat) => table.view(seat),
            None => {
                let seat = self.screen.sitting.view.read_untracked().seat;
                View { hand: CardSet::EMPTY, ..table.view(seat) }
            }
        }
    }

    /// Saves the game, and acts out what has just happened in it.
    pub fn show(self, events: &[Event]) {
        saves::save(self.table.read_value().record());
        self.screen.sitting.show(self.view(), events);
    }

    /// Shows the game as it stands, with no motion.
    pub fn cut(self) {
        self.screen.sitting.cut_to(self.view(), self.table.read_value().events());
    }

    /// Makes a person's move, or tells them why not.
    pub fn try_move(self, at: Ms, seat: Seat, action: Action) -> Option<Vec<Event>> {
        let played = self.table.write_value().play(Move::Act { at, seat, action });
        match played {
            Err(Refusal::NotInSquare(_) | Refusal::NotInPile(_) | Refusal::NotHeld(_)) => {
                self.screen.too_late(seat, action);
            }
            Err(refusal) => self.screen.refuse(seat, &refusal.to_string()),
            Ok(_) => {}
        }
        played.ok()
    }

    pub fn is_over(self) -> bool {
        self.screen.board().stage == Stage::Over
    }

    fn hint(self) {
        let (screen, Some(seat)) = (self.screen, self.seated.get()) else { return };
        if screen.covered.get() || self.is_over() || screen.is_tabletop() {
            return;
        }
        let view = screen.view_of(seat);
        let Some(hint) = hint(&view, screen.now.get().max(view.board.now)) else {
            return screen.point(
                seat,
                "There is nothing to do just now but watch.",
                CardSet::EMPTY,
            );
        };
        self.table.write_value().about_mut().assisted = true;
        self.show(&[]);
        screen.point(seat, &hint.to_string(), hint.action.cards());
    }

    fn result(self) -> AnyView {
        let record = self.table.read_value().record().clone();
        let standing = record.about.series.as_ref().map(|series| {
            let series = series.after(record.now());
            let line = self.screen.sitting.tell(|cast| story::standing(&series, cast));
            view! { <p class="series">{line}</p> }.into_any()
        });
        let on_again = move || crate::ui::stage::again(self.table.read_value().record()).replace();
        let you = record.about.solo();
        view! { <ResultPanel you record=AnyRecord::Smokestack(Box::new(record)) on_again>{standing}</ResultPanel> }
            .into_any()
    }

    fn note(self) -> String {
        let (is_over, table) = (self.is_over(), self.table.read_value());
        let game = table
            .about()
            .series
            .as_ref()
            .map(|series| format!("Game {} of {}", series.played + 1, series.games));
        let open = self.screen.is_tabletop().then(|| "Hands are open".into());
        let deal = Some(crate::ui::stage::deal_note(table.about(), is_over)).filter(|note| !note.is_empty());
        [game, open, deal].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn screen(self, extras: Extras) -> AnyView {
        let Extras { tool, key, on_key, overlay } = extras;
        let tool = StoredValue::new_local(Some(tool));
        let tools = move || {
            let hint = || {
                view! { <Button label="Hint" icon="hint" class="quiet icon-only in-play" on_press=move || self.hint() /> }.into_any()
            };
            (!self.screen.is_tabletop())
                .then(hint)
                .into_iter()
                .chain(tool.write_value().take())
                .collect::<Vec<_>>()
        };
        let on_key = Callback::new(move |pressed: String| {
            (pressed == key)
                .then(|| on_key.run(()))
                .or_else(|| (pressed == "h").then(|| self.hint()))
                .is_some()
        });
        view! {
            <Frame kind=GameKind::Smokestack shortcuts=SHORTCUTS note=move || self.note() tools>
                <SmokestackTable table=self.screen on_key>
                    {overlay}
                    <When is=Signal::derive(move || self.screen.sitting.later(|| self.is_over()))>{untrack(|| self.result())}</When>
                </SmokestackTable>
            </Frame>
        }
        .into_any()
    }
}
