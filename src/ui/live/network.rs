//! How devices in the same room reach each other: the servers that may help, and what to say when they cannot.

use std::cell::RefCell;

use js_sys::Uint8Array;
use leptos::html;

use super::connection;
use crate::net::live::{MAX_TO_GUEST_BYTES, Server, read_servers};
use crate::platform::peer::{Event, Peer};
use crate::platform::{dom, fetch};
use crate::rules::GameKind;
use crate::session::new_game::Way;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::words::commas;

thread_local! {
    /// Those in the file beside the site.
    static SITE_SERVERS: RefCell<Vec<Server>> = const { RefCell::new(Vec::new()) };
}

/// Calls `then` once the site's servers are known.
pub fn when_ready(then: fn()) {
    spawn_local(async move {
        let file = fetch::bytes("ice-servers.txt").await.unwrap_or_default();
        let servers = read_servers(String::from_utf8_lossy(&file).trim_start_matches('\u{feff}'));
        if let Err(cause) = &servers {
            toast(&t!("servers-site-unused", cause = cause.to_string()));
        }
        SITE_SERVERS.set(servers.unwrap_or_default());
        then();
    });
}

/// The player's own, or else the site's.
fn servers() -> Vec<Server> {
    let own = read_servers(&saves::store(|store| store.live_servers())).unwrap_or_default();
    if own.is_empty() { SITE_SERVERS.with_borrow(Vec::clone) } else { own }
}

pub fn connect(offer: Option<&str>, hear: impl Fn(Event) + 'static) -> Peer {
    let servers = servers();
    let words: Vec<_> = servers.iter().map(|it| [&*it.url, &*it.user, &*it.password]).collect();
    Peer::new(&words, offer, hear)
}

/// No more of a message than it takes to see that it is too large.
pub fn copy_of(message: &Uint8Array) -> Vec<u8> {
    message.subarray(0, MAX_TO_GUEST_BYTES as u32 + 1).to_vec()
}

/// Who must be where, and who is contacted.
#[component]
pub fn Reach() -> impl IntoView {
    let urls =
        || connection::read(|_| Some(commas(servers().into_iter().map(|server| server.url))));
    let text = move || {
        urls()
            .filter(|urls| !urls.is_empty())
            .map_or(t!("network-same"), |urls| t!("network-servers", servers = urls))
    };
    view! { <p class="soft" prop:textContent=text /> }
}

/// The likely cause of a failed connection, and another way to play.
#[component]
pub fn Trouble() -> impl IntoView {
    let cause = memo(|| connection::read(|connection| connection.trouble.clone()));
    let kind = || untrack(connection::room).map_or(GameKind::ALL[0], |room| room.setup.kind());
    let alert = NodeRef::<html::Div>::new();
    effect(move || {
        if let Some(it) = alert.get() {
            dom::reveal(it);
        }
    });
    view! {
        <IfSome some=cause let:cause>
            <div node_ref=alert class="live-trouble" role="alert">
                <p>{cause}</p>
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
    view! { <LinesForm words=|part| t!(&format!("servers-{part}")) lines=saves::store(|store| store.live_servers()) save /> }
}
