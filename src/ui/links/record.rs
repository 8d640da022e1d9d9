//! A game that arrived as a record link.

use leptos::prelude::*;

use crate::record::{AnyRecord, either};
use crate::table::{counted, listed};
use crate::ui::kit::{Button, Page, toast};
use crate::ui::{replay, saves};

pub fn show(record: AnyRecord) -> AnyView {
    let (title, file) = (record.kind().title(), record.clone());
    let moves = either!(&record, record => record.moves().len());
    let names: Vec<_> = record.about().players.iter().map(|player| player.name.clone()).collect();
    let summary = format!(
        "An unfinished game of {} between {}.",
        counted(moves, "move"),
        listed(&names, "and")
    );
    let on_press = Callback::new(move |()| {
        let kept = saves::keep(file.clone());
        leptos::task::spawn_local(async move {
            match kept.await {
                Ok(true) => toast("It is now in My games."),
                Ok(false) => toast("My games has this game already."),
                Err(cause) => toast(&cause.to_string()),
            }
        })
    });
    replay::show(vec![record], Some(on_press)).unwrap_or_else(|| {
        view! {
            <Page title class="by-link">
                <div class="panel"><p>{summary}</p><Button label="Keep in My games" icon="list" on_press /></div>
            </Page>
        }
        .into_any()
    })
}
