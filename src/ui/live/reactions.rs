//! The few fixed things that members can say to each other.

use crate::players::Reaction;
use crate::ui::net::live;
use crate::ui::prelude::*;
use crate::ui::saves;

#[component]
pub fn Reactions(#[prop(optional, into)] on_send: Option<Callback<()>>) -> impl IntoView {
    let button = move |reaction: Reaction| {
        let send = move || {
            live::change(|table| table.guest.react(reaction));
            if let Some(on_send) = on_send {
                on_send.run(());
            }
        };
        view! { <Button label=reaction.to_string() on_press=send /> }
    };
    view! {
        <div class="row live-reactions" role="group" aria-label=t!("reactions")>{Reaction::ALL.map(button)}</div>
        <Toggle
            label=t!("reactions-mute")
            is_on=Signal::derive(|| !saves::settings().reactions)
            on_toggle=|is_muted: bool| saves::change_settings(|it| it.reactions = !is_muted)
        />
    }
}
