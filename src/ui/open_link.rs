//! The screen for a link in the address bar. Nothing is saved unless the link is whole.

use super::links::{ChallengeArrives, PastePage, TurnArrives};
use super::live::SignalArrives;
use super::replay::ReplayScreen;
use super::saves;
use super::table::GameUi;
use crate::record::link::{self, Kind};
use crate::record::{Record, either};
use crate::session::replay::Replay;
use crate::ui::prelude::*;
use crate::words::list;
use crate::words::player_name;

#[component]
pub fn OpenLink(fragment: String) -> impl IntoView {
    let opened = match link::open(&fragment) {
        Ok(opened) => opened,
        Err(fault) => return view! { <PastePage fault=fault.to_string() /> }.into_any(),
    };
    match (opened.kind, opened.record()) {
        (Kind::Invitation | Kind::Reply, _) => view! { <SignalArrives link=opened /> }.into_any(),
        (_, Err(cause)) => view! { <PastePage fault=cause.to_string() /> }.into_any(),
        (Kind::Turn, Ok(link)) => view! { <TurnArrives link /> }.into_any(),
        (Kind::Challenge, Ok(record)) => {
            either!(record, link => view! { <ChallengeArrives link=*link /> }.into_any())
        }
        (_, Ok(record)) => {
            either!(record, record => view! { <RecordArrives record=*record /> }.into_any())
        }
    }
}

#[component]
fn RecordArrives<G: GameUi>(mut record: Record<G>) -> impl IntoView {
    record.about.disown();
    let replay = Replay::of(std::slice::from_ref(&record));
    let names = list(record.about.players.iter().map(|player| player_name(&player.name)));
    let summary = t!("record-unfinished", count = record.moves().len(), names = names);
    let keep = Callback::new(move |()| {
        let record = record.clone().into();
        spawn_local(async {
            toast(&match saves::keep(record).await {
                Ok(true) => t!("record-kept"),
                Ok(false) => t!("record-kept-already"),
                Err(cause) => cause.to_string(),
            });
        });
    });
    match replay {
        Some(replay) => view! { <ReplayScreen replay keep /> }.into_any(),
        None => view! {
            <Page title=G::KIND.title() class="by-link">
                <div class="panel"><p>{summary}</p><Button label=t!("record-keep") icon="list" on_press=keep /></div>
            </Page>
        }
        .into_any(),
    }
}
