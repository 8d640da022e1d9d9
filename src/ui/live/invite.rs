//! The host's half of joining: show the invitation, then take the reply.

use leptos::prelude::*;

use super::{hosting, network, session};
use crate::live::read_qr;
use crate::platform::camera;
use crate::ui::kit::{Button, Keyed, TextField, When, watch};
use crate::ui::links::Share;

pub fn steps() -> AnyView {
    let link = || session::read(|session| session.hosting()?.link.clone());
    let invitation = || {
        let ready =
            |hosting: &hosting::Hosting| hosting.link.as_ref().map(|_| hosting.invited as usize);
        vec![session::read(|session| ready(session.hosting()?)).unwrap_or(0)]
    };
    let show = move |_| match untrack(link) {
        Some(link) => view! { <Share label="Invitation link" link /> }.into_any(),
        None => view! { <p class="soft live-making">"Making an invitation…"</p> }.into_any(),
    };
    view! {
        <p class="soft">{move || network::reach()}</p>
        <ol class="live-steps">
            <li>
                <p><b>"Show this code to one guest."</b> " They scan it with their phone’s camera, or you send them the link."</p>
                <Keyed keys=Signal::derive(invitation) each=show />
            </li>
            <li>
                <p><b>"Take their reply."</b> " Their phone then shows a code and a link of its own. Scan it, paste it or open it."</p>
                {reply_taker()}
            </li>
        </ol>
        {network::trouble()}
        <When is=Signal::derive(move || link().is_none() && session::read(|session| session.trouble.clone()).is_some())>
            <Button label="Try again" on_press=hosting::invite_anew />
        </When>
    }
    .into_any()
}

fn reply_taker() -> AnyView {
    let (pasted, refusal) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let is_scanning = RwSignal::new(false);
    session::change(|session| session.newcomer = None);
    let take = move |text: &str| {
        let outcome = hosting::take_reply(text);
        if outcome.is_ok() {
            pasted.set(String::new());
            is_scanning.set(false);
        }
        let reason = outcome.err().unwrap_or_default();
        if refusal.get_untracked() != reason {
            refusal.set(reason);
        }
    };
    watch(move || match pasted.get() {
        text if text.trim().is_empty() => refusal.set(String::new()),
        text => untrack(|| take(&text)),
    });
    let progress = move || {
        session::read(|session| {
            let hosting = session.hosting()?;
            if hosting.is_connecting() {
                return Some("Reply taken. Connecting…".into());
            }
            let name = session.newcomer.as_ref().filter(|_| session.trouble.is_none())?;
            Some(format!("{name} has joined. The code above is a new one, for the next guest."))
        })
        .unwrap_or_default()
    };
    let scanner = move || {
        let see = move |frame: camera::Frame| match frame {
            _ if is_scanning.try_get_untracked() != Some(true) => {}
            Ok(shades) => read_qr(shades.len().isqrt(), &shades).iter().for_each(|text| take(text)),
            Err(cause) => {
                is_scanning.set(false);
                refusal.set(format!("{cause} Have your guest send you the reply’s link instead."));
            }
        };
        camera::watch(".live-camera", Box::new(see));
        view! { <video class="live-camera" aria-label="Camera: hold it over your guest’s code" /> }
            .into_any()
    };
    view! {
        <Button
            label=move || if is_scanning.get() { "Stop scanning" } else { "Scan the reply" }
            icon="grid"
            on_press=move || {
                refusal.set(String::new());
                is_scanning.set(!is_scanning.get_untracked());
            }
        />
        <When is=is_scanning>{scanner()}</When>
        <TextField label="Guest’s reply" value=pasted placeholder="Paste the reply link here" />
        <p class="live-refusal" role="alert">{move || refusal.get()}</p>
        <p class="live-progress" role="status">{move || progress()}</p>
    }
    .into_any()
}
