//! A game that arrived as a record link.

use leptos::prelude::*;

use crate::record::{AnyRecord, either};
use crate::rules::Game;
use crate::table::{counted, listed};
use crate::ui::kit::{Button, Page, toast};
use crate::ui::saves;
use crate::ui::stage::ResultPanel;

pub fn show(record: AnyRecord) -> AnyView {
    let (title, file) = (record.kind().title(), record.to_json().to_string());
    let (is_over, moves) =
        either!(&record, record => (record.now().is_over(), record.moves().len()));
    let names: Vec<_> = record.about().players.iter().map(|player| player.name.clone()).collect();
    let summary =
        format!("A game of {} between {}.", counted(moves, "move"), listed(&names, "and"));
    let keep = move || match saves::store(|store| store.import(&file, saves::now())) {
        Ok(imported) if imported.added > 0 => toast("It is now in My games."),
        Ok(_) => toast("My games has this game already."),
        Err(cause) => toast(&cause.to_string()),
    };
    view! {
        <Page title class="by-link">
            <div class="panel"><p>{summary}</p><Button label="Keep in My games" icon="list" on_press=keep /></div>
            {is_over.then(|| view! { <ResultPanel record you=None /> })}
        </Page>
    }
    .into_any()
}
