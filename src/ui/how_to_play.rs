//! The one picture of how a game is played, for somebody who is new to it.

use super::art::CardFace;
use super::saves;
use crate::layout::Detail;
use crate::rules::Setup;
use crate::ui::prelude::*;
use crate::words::how_to_play::{Picture, how_to_play};

/// Closing it notes that the player has seen it.
#[component]
pub fn HowToPlay(setup: Setup) -> impl IntoView {
    let (lede, pictures) = how_to_play(setup);
    let ready = move || saves::change_settings(|settings| settings.note_shown(setup.kind()));
    let row = |Picture { cards, is_blocked, title, text }| {
        let cards = cards.into_iter().map(|card| view! { <CardFace card detail=Detail::Mini /> });
        view! { <li><span class="cards" class:ends-sideways=is_blocked>{cards.collect_view()}</span><p><b>{title}</b> " " {text}</p></li> }
    };
    view! {
        <Dialog title=t!("how-title", game = setup.kind().title()) on_close=ready>
            <div class="how-to-play">
                <p>{lede}</p>
                <ul>{pictures.into_iter().map(row).collect_view()}</ul>
                <Button label=t!("how-ready") icon="play" class="primary" on_press=ready />
            </div>
        </Dialog>
    }
}
