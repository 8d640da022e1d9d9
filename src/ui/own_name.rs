//! The name that this device's player gives their friends.

use super::saves;
use crate::platform::dom;
use crate::players::{MAX_NAME_CHARS, Player, stored_name, tidy_name};
use crate::ui::prelude::*;

/// It is saved as it is typed, so that a look at the rules loses nothing.
#[component]
pub fn OwnName() -> impl IntoView {
    let name = RwSignal::new(saves::settings_now().name);
    after_change(
        move || name.get(),
        |name| saves::change_settings(|it| it.name = tidy_name(&name)),
    );
    view! { <TextField label=t!("live-your-name") value=name max_chars=MAX_NAME_CHARS attr:id="own-name" /> }
}

/// `None`, and a word to the player, if they have given no name.
pub fn named_self() -> Option<Player> {
    let name = stored_name(&saves::settings_now().name);
    if name.is_none() {
        toast(&t!("join-needs-name"));
        dom::focus("#own-name input");
    }
    name.as_deref().map(Player::person)
}
