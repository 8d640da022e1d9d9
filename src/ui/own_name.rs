//! The name and the face that this device's player shows their friends.

use super::art::Portrait;
use super::saves;
use crate::platform::{dom, random};
use crate::players::{FACES, FIRST_FACE, MAX_NAME_CHARS, Player, stored_name, tidy_name};
use crate::ui::prelude::*;

/// Both are saved as they change, so that a look at the rules loses nothing.
#[component]
pub fn OwnName(
    #[prop(default = t!("live-your-name"))] label: String,
    #[prop(optional)] placeholder: String,
    /// A guest who does not pick a face should still look unlike the host.
    #[prop(optional)]
    is_guest: bool,
) -> impl IntoView {
    let (name, is_picking) = (RwSignal::new(saves::settings_now().name), RwSignal::new(false));
    let other = 1 + (random::number() % u64::from(FACES - 1)) as u8;
    let first_face = (FIRST_FACE + if is_guest { other } else { 0 }) % FACES;
    let rename = move |name: String| {
        saves::change_settings(|settings| {
            settings.name = tidy_name(&name);

            settings.face.get_or_insert(first_face);
        });
    };
    after_change(move || name.get(), rename);
    let face = memo(move || usize::from(saves::settings().face.unwrap_or(first_face)));
    let choice = move |number: u8| {
        let pick = move || {
            saves::change_settings(|settings| settings.face = Some(number));
            is_picking.set(false);
        };
        view! {
            <button type="button" class="face-button" aria-label=t!("face-name", face = number) aria-pressed=(face.get_untracked() == usize::from(number)).to_string() on:click=move |_| pick()>
                <Portrait number=usize::from(number) />
            </button>
        }
    };
    view! {
        <div class="own-name">
            <TextField label value=name placeholder max_chars=MAX_NAME_CHARS />
            <button type="button" class="face-button" aria-label=t!("face-pick") title=t!("face-pick") on:click=move |_| is_picking.set(true)>
                <Portrait number=face />
            </button>
        </div>
        <Popup is_open=is_picking title=t!("face-pick")><div class="face-choices">{(0..FACES).map(choice).collect_view()}</div></Popup>
    }
}

/// `None`, and a word to the player, if they have given no name.
pub fn named_self() -> Option<Player> {
    let settings = saves::settings_now();
    let name = stored_name(&settings.name);
    if name.is_none() {
        toast(&t!("join-needs-name"));
        dom::focus(".own-name input");
    }
    Some(Player { face: settings.face, ..Player::person(&name?) })
}
