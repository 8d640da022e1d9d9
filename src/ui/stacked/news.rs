//! The log: its newest lines beside the table, and all of it in a dialog.

use leptos::prelude::*;

use crate::rules::stacked::{MAX_SEATS, State};
use crate::table::Cast;
use crate::table::stacked::story::{self, Line};
use crate::ui::kit::{Button, Dialog, When};
use crate::ui::stage::{Sitting, keys};

const BESIDE_TABLE: usize = 9;
const IN_DIALOG: usize = 150;

pub fn news(sitting: Sitting<State>) -> AnyView {
    let open = RwSignal::new(false);
    keys::listen(move |key| (key == "l").then(|| open.set(true)).is_some());
    let newest = move || {
        let tell = |line: &Line| view! { <li>{sitting.tell(|cast| line.tell(cast))}</li> };
        sitting.later(|| {
            story::lines(&sitting.log.read(), MAX_SEATS, BESIDE_TABLE)
                .iter()
                .map(tell)
                .collect_view()
        })
    };
    let whole = move || {
        let cast = Cast { players: &sitting.players.read(), you: sitting.you.get() };
        log_list(story::lines(&sitting.log.read(), MAX_SEATS, IN_DIALOG), cast)
    };
    view! {
        <section class="news" aria-label="Latest turns">
            <ul>{newest}</ul>
            <Button label="Log" icon="list" class="quiet icon-only" on_press=move || open.set(true) />
        </section>
        <When is=open>
            <Dialog title="Log, newest first" on_close=move || open.set(false)>{whole}</Dialog>
        </When>
    }
    .into_any()
}

/// The lines as a list, in which a run of idle turns can be unfolded.
pub fn log_list(lines: Vec<Line>, cast: Cast) -> AnyView {
    let item = |line: &Line| match line {
        Line::Idle(run) if run.len() > 1 => {
            let turns: Vec<_> = run.iter().map(|turn| story::tell(turn, cast)).collect();
            view! { <li><details><summary>{line.tell(cast)}</summary>{turns.join("\n")}</details></li> }.into_any()
        }
        _ => view! { <li>{line.tell(cast)}</li> }.into_any(),
    };
    view! { <ul class="log" tabindex="0" aria-label="Turns">{lines.iter().map(item).collect_view()}</ul> }.into_any()
}
