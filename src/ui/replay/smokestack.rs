//! The replay of Smokestack, at its own table.

use leptos::prelude::*;

use super::console::SHORTCUTS;
use super::viewer::Viewer;
use crate::rules::GameKind;
use crate::rules::smokestack::State;
use crate::table::replay::Reel;
use crate::ui::kit::watch;
use crate::ui::smokestack::{Scramble, SmokestackTable};
use crate::ui::stage::{Frame, headline};

pub fn table(
    viewer: Viewer,
    reel: StoredValue<Reel<State>>,
    note: String,
    tools: ViewFn,
) -> AnyView {
    let table = Scramble::new(viewer.sitting(reel));
    watch(move || table.now.set(viewer.clock.get()));
    let outcome = move || {
        let winners = table.sitting.view.read().board.winners();
        let words = table.sitting.tell(|cast| headline(winners, cast));
        (!winners.is_empty()).then(|| view! { <h2 class="outcome">{words}</h2> }).into_any()
    };
    view! {
        <Frame kind=GameKind::Smokestack shortcuts=SHORTCUTS note tools>
            <SmokestackTable table>{outcome}</SmokestackTable>
        </Frame>
    }
    .into_any()
}
