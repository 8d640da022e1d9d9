//! The host's half of joining in the same room: show the invitation, then take the reply.

use leptos::html;

use super::network::{Reach, Trouble, trouble};

use crate::platform::camera::{self, NoCamera};
use crate::platform::dom;
use crate::ui::net::live;
use crate::ui::prelude::*;
use crate::ui::share::Share;
use crate::ui::table_tabs::take_reply;
use crate::words::{player, sentences};

#[component]
pub fn InviteInRoom() -> impl IntoView {
    live::as_host(|hosting| hosting.door.invite_once());
    let link = memo(|| live::read(|table| table.hosting()?.door.link.clone()));
    let is_stuck = move || link.read().is_none() && trouble().is_some();
    view! {
        <ol class="live-steps">
            <li>
                <p><b>{t!("invite-show")}</b> " " {t!("invite-show-how")}</p>
                <IfSome some=link let:link fallback=|| view! { <p class="soft live-making">{t!("invite-making")}</p> }>
                    <Share label=t!("invite-link") link />
                </IfSome>
            </li>
            <li>
                <p><b>{t!("invite-take")}</b> " " {t!("invite-take-how")}</p>
                <TakeReply />
            </li>
        </ol>
        <Trouble />
        <Reach />
        <If when=is_stuck><Button label=t!("invite-again") on_press=invite_anew /></If>
    }
}

pub fn invite_anew() {
    live::as_host(|hosting| hosting.door.invite_anew());
}

#[component]
fn TakeReply() -> impl IntoView {
    let (pasted, refusal, is_scanning) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(false));
    live::change(|table| table.newcomer = None);
    let take = move |text: &str| match take_reply(text) {
        Ok(()) => {
            pasted.set(String::new());
            is_scanning.set(false);
            refusal.set(String::new());
        }
        // The camera reads the same code again and again, and an alert must not be repeated.
        Err(reason) if reason == refusal.get_untracked() => {}
        Err(reason) => refusal.set(reason),
    };
    effect(move || match pasted.get() {
        text if text.trim().is_empty() => refusal.set(String::new()),
        text => untrack(|| take(&text)),
    });
    let progress = || {
        live::read(|table| match &table.newcomer {
            _ if table.hosting()?.door.is_connecting() => Some(t!("invite-connecting")),
            Some(name) if trouble().is_none() => Some(t!("invite-joined", name = player(name))),
            _ => None,
        })
    };
    let see = move |code: Result<String, NoCamera>| match code {
        _ if is_scanning.try_get_untracked() != Some(true) => {}
        Ok(text) => take(&text),
        Err(cause) => {
            let cause = match cause {
                NoCamera::Insecure => t!("camera-insecure"),
                NoCamera::Forbidden => t!("camera-forbidden"),
                NoCamera::NoReader => t!("camera-no-reader"),
                NoCamera::Missing => t!("camera-missing"),
            };
            is_scanning.set(false);
            refusal.set(sentences([cause, t!("camera-instead")]));
        }
    };
    let video = NodeRef::<html::Video>::new();
    effect(move || {
        if let Some(video) = video.get() {
            camera::watch(&video, see);
        }
    });
    let alert = NodeRef::<html::P>::new();
    effect(move || {
        if let Some(it) = alert.get().filter(|_| !refusal.read().is_empty()) {
            dom::reveal(it);
        }
    });
    let toggle = move || {
        refusal.set(String::new());
        is_scanning.update(|is_scanning| *is_scanning ^= true);
    };
    view! {
        <Button label=move || if is_scanning.get() { t!("invite-stop-scanning") } else { t!("invite-scan") } icon="grid" on_press=toggle />
        <p node_ref=alert class="live-refusal" role="alert" prop:textContent=refusal />
        <If when=is_scanning><video node_ref=video class="live-camera" aria-label=t!("invite-camera") /></If>
        <TextField label=t!("invite-reply") value=pasted placeholder=t!("invite-reply-placeholder") />
        <p class="live-progress" role="status" prop:textContent=progress />
    }
}
