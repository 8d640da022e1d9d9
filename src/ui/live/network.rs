//! How devices reach each other: the servers that may help, and what to say when they cannot.

use std::cell::RefCell;

use js_sys::Uint8Array;
use leptos::prelude::*;

use super::{hosting, session};
use crate::live::{MAX_TO_GUEST_BYTES, Server, read_servers};
use crate::platform::peer::{self, Event, Peer};
use crate::rules::GameKind;
use crate::ui::kit::{Button, LinkButton, When, toast};
use crate::ui::route::Route;
use crate::ui::saves;

pub const OFFLINE: &str = "This device has no address to connect from. Most likely it is on no \
    network, or the browser is set to block WebRTC. Join a Wi-Fi network and try again.";
pub const UNREACHABLE: &str = "The two devices have not reached each other. Most likely they are on \
    different networks, or on one that keeps devices apart, as guest Wi-Fi and VPNs do. Put both on \
    the same Wi-Fi or one phone’s hotspot, and use a new invitation.";

thread_local! {
    /// The file beside the site.
    static SITE_SERVERS: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn refused(cause: &str) -> String {
    format!(
        "This browser would not open a connection. WebRTC may be off, or a server misnamed. ({cause})"
    )
}

/// Calls `then` once the site's servers are known.
pub fn when_ready(then: fn()) {
    peer::fetch_servers(Box::new(move |text| {
        if let Err(cause) = read_servers(&text) {
            toast(&format!("This site’s ice-servers.txt is not used: {cause}"));
        }
        SITE_SERVERS.set(text);
        then();
    }));
}

/// The player's own, or else the site's.
fn servers() -> Vec<Server> {
    let own = read_servers(&saves::store(|store| store.live_servers())).unwrap_or_default();
    let site = || SITE_SERVERS.with_borrow(|text| read_servers(text)).unwrap_or_default();
    if own.is_empty() { site() } else { own }
}

pub fn connect(offer: Option<&str>, hear: Box<dyn Fn(Event)>) -> Peer {
    let servers = servers();
    let words: Vec<_> = servers.iter().map(|s| [&*s.url, &*s.user, &*s.password]).collect();
    Peer::new(&words, offer, hear)
}

/// No more of a message than it takes to see that it is too large.
pub fn copy_of(message: &Uint8Array) -> Vec<u8> {
    message.subarray(0, MAX_TO_GUEST_BYTES as u32 + 1).to_vec()
}

/// Who must be where, and who is contacted. Tracked.
pub fn reach() -> String {
    session::room();
    let urls: Vec<_> = servers().into_iter().map(|server| server.url).collect();
    if urls.is_empty() {
        "Everyone must be on the same network, such as one Wi-Fi: no server or third party is \
         contacted."
            .into()
    } else {
        format!("To reach players on other networks, this page contacts {}.", urls.join(", "))
    }
}

/// The likely cause of a failed connection, and another way to play.
pub fn trouble() -> AnyView {
    let cause = || session::read(|session| session.trouble.clone());
    let kind = || session::room().map_or(GameKind::Stacked, |room| room.setup.kind());
    view! {
        <When is=Signal::derive(move || cause().is_some())>
            <div class="live-trouble" role="alert">
                <p>{move || cause().unwrap_or_default()}</p>
                <p>"Turn links need no connection: you send each turn through any chat app."</p>
                <LinkButton label="Play by turn links" icon="link" to=Route::LinkOptions(untrack(kind)) />
            </div>
        </When>
    }
    .into_any()
}

/// The setting that names STUN and TURN servers.
pub fn server_form() -> AnyView {
    let lines = RwSignal::new(saves::store(|store| store.live_servers()));
    let verdict = RwSignal::new(String::new());
    let keep = move || {
        let text = lines.get_untracked();
        verdict.set(read_servers(&text).err().unwrap_or_else(|| {
            saves::report(saves::store(|store| store.set_live_servers(&text)));
            hosting::invite_anew();
            "Saved, for every new connection.".into()
        }));
    };
    view! {
        <details class="live-servers">
            <summary>"Play across the internet"</summary>
            <p class="soft">
                "That takes a STUN or TURN server, named on every device. The server learns your address, and sees no card."
            </p>
            <label class="field">
                <span>"Servers, one to a line"</span>
                <textarea
                    rows="2"
                    maxlength="2000"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder="stun:HOST:PORT\nturn:HOST:PORT USER PASSWORD"
                    prop:value=move || lines.get()
                    on:input=move |event| lines.set(event_target_value(&event))
                />
            </label>
            <p role="status">{move || verdict.get()}</p>
            <Button label="Save servers" on_press=keep />
        </details>
    }
    .into_any()
}
