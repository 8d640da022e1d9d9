//! How devices in the same room reach each other: the servers that may help, and what to say when they cannot.

use leptos::html;

use crate::net::live::read_servers;
use crate::net::tables::{PeerTrouble, Role};
use crate::platform::dom;
use crate::rules::GameKind;
use crate::session::new_game::Way;
use crate::ui::net::{live, peers};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::words::commas;

/// Why the last attempt to connect went wrong, tracked.
pub fn trouble() -> Option<PeerTrouble> {
    live::read(|table| match &table.role {
        Role::Host(hosting) => hosting.door.trouble.clone(),
        Role::Near(visit) => visit.trouble.clone(),
        Role::Online(_) | Role::Gone(_) => None,
    })
}

/// Who must be where, and who is contacted.
#[component]
pub fn Reach() -> impl IntoView {
    let text = || match commas(peers::servers().into_iter().map(|server| server.url)) {
        urls if urls.is_empty() => t!("network-same"),
        urls => t!("network-servers", servers = urls),
    };
    view! { <p class="soft" prop:textContent=text /> }
}

/// The likely cause of a failed connection, and another way to play.
#[component]
pub fn Trouble() -> impl IntoView {
    let cause = memo(trouble);
    let kind = || untrack(live::room).map_or(GameKind::ALL[0], |room| room.setup.kind());
    let alert = NodeRef::<html::Div>::new();
    effect(move || {
        if let Some(it) = alert.get() {
            dom::reveal(it);
        }
    });
    view! {
        <IfSome some=cause let:cause>
            <div node_ref=alert class="live-trouble" role="alert">
                <p prop:textContent=cause.to_string() />
                <p>{t!("network-links-instead")}</p>
                <LinkButton label=t!("network-play-by-links") icon="link" to=Route::OptionsFor(kind(), Way::Links) />
            </div>
        </IfSome>
    }
}

/// The setting that names STUN and TURN servers.
#[component]
pub fn ServerForm(#[prop(optional, into)] on_save: Option<Callback<()>>) -> impl IntoView {
    let save = move |text: String| {
        read_servers(&text).map_err(|cause| cause.to_string())?;
        saves::report(saves::store(|store| store.set_live_servers(&text)));
        if let Some(on_save) = on_save {
            on_save.run(());
        }
        Ok(())
    };
    view! { <LinesForm words=|part| t!(&format!("servers-{part}")) lines=RwSignal::new(saves::store(|store| store.live_servers())) save /> }
}
