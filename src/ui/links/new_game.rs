//! The start of a game for two by link. Any other is one step further in.

use crate::players::{Player, Unnamed};
use crate::record::{About, Mode, Secret};
use crate::rules::GameKind;
use crate::session::new_game::{Way, for_two};
use crate::ui::launch;
use crate::ui::own_name::{OwnName, named_self};
use crate::ui::prelude::*;
use crate::words::by_link;

#[component]
pub fn NewLinkGame() -> impl IntoView {
    let chosen = RwSignal::new(0);
    let setup = move || for_two(GameKind::ALL[chosen.get()]);
    let start = move || {
        let Some(me) = named_self() else { return };
        let (players, mailbox) =
            (vec![me, Player::unnamed(Unnamed::Seat(1))], Some(Secret::random()));
        let about = About { players, mode: Mode::Link, mailbox, ..About::default() };
        launch::deal(untrack(setup), about).replace();
    };
    let options = GameKind::ALL.map(|kind| by_link::game_name(for_two(kind))).into();
    view! {
        <Page title=t!("friends-link") class="by-link">
            <Form class="panel" on_submit=start>
                <OwnName />
                <Choice legend=t!("live-what-to-play") options chosen on_choose=move |index| chosen.set(index) />
                <p prop:textContent=move || by_link::how_it_is_won(setup()) />
                <Button label=t!("options-start") icon="play" class="primary" on_press=start />
                <p class="soft">{t!("link-new-how")}</p>
            </Form>
            {move || {
                let to = Route::OptionsFor(setup().kind(), Way::Links);
                view! { <LinkButton label=t!("link-new-more") icon="sliders" to /> }
            }}
        </Page>
    }
}
