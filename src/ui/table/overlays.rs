//! What stands between the people and the cards: the curtain with its recap, the pause and the countdown.

use leptos::html;
use leptos::prelude::*;

use super::{Drawn, Handle, Sound};
use crate::platform::{dom, time};
use crate::session::{Intent, Overlay};
use crate::ui::art::Portrait;
use crate::ui::kit::{Button, Dialog, announce, forget_announcements};
use crate::words::t;

/// Stands where the hand would be while the device is passed on.
#[component]
pub fn Curtain<G: Drawn>(handle: Handle<G>) -> impl IntoView {
    let called = handle
        .part(|screen| if let Overlay::Curtain(seat) = screen.overlay { Some(seat) } else { None });
    let curtain = move |seat| {
        let (name, heading) =
            (handle.names.read_untracked().name(seat), NodeRef::<html::H2>::new());
        forget_announcements();
        // Not the button, or the last player's second Enter would lift the curtain.
        Effect::new(move || _ = heading.get().map(|heading| heading.focus()));
        view! {
            <section class="curtain" aria-label=t!("curtain")>
                <Portrait number=handle.portrait(seat) />
                <h2 node_ref=heading tabindex="-1">{t!("curtain-pass-to", name = &name)}</h2>
                <p>{t!("curtain-look-away")}</p>
                <Button label=t!("i-am", name = name) class="primary" on_press=move || handle.act(Intent::LiftCurtain) />
            </section>
        }
    };
    view! { <For each=move || called.get() key=|seat| *seat children=curtain /> }
}

#[component]
pub fn Recap<G: Drawn>(handle: Handle<G>) -> impl IntoView {
    let recap = handle.part(|screen| screen.recap.clone());
    let close = move || handle.act(Intent::CloseRecap);
    view! {
        <ShowLet some=recap let:events>
            <Dialog title=t!("recap") on_close=close>
                {G::recap(events, handle.names.get_untracked())}
                <Button label=t!("recap-close") class="primary" on_press=close />
            </Dialog>
        </ShowLet>
    }
}

#[component]
pub fn Sentences(lines: Vec<String>) -> impl IntoView {
    let lines = lines.into_iter().map(|line| view! { <li prop:textContent=line /> }).collect_view();
    view! { <ol class="happenings" tabindex="0" aria-label=t!("what-happened")>{lines}</ol> }
}

/// Lies over the middle of the table during a pause and a countdown.
#[component]
pub fn Veil<G: Drawn>(handle: Handle<G>) -> impl IntoView {
    let overlay = handle.part(|screen| screen.overlay);
    let count =
        move || if let Overlay::Countdown(count) = overlay.get() { Some(count) } else { None };
    Effect::new(move |before: Option<Overlay>| {
        let call = match (before, overlay.get()) {
            (_, Overlay::Countdown(count)) => Some(count.to_string()),
            (Some(Overlay::Countdown(_)), Overlay::None) => Some(t!("go")),
            _ => None,
        };
        if let Some(call) = call {
            Sound::Chime.play();
            announce(&call);
        }
        overlay.get()
    });
    let can_resume = handle.peek(|screen| screen.tools.pause);
    view! {
        <Show when=move || overlay.get() == Overlay::Paused>
            <div class="veil paused">
                <h2>{t!("paused")}</h2>
                {can_resume.then(|| view! { <Resume on_press=move || handle.act(Intent::TogglePause) /> })}
            </div>
        </Show>
        <For each=count key=|count| *count let:count><div class="veil"><b>{count}</b></div></For>
    }
}

#[component]
fn Resume(#[prop(into)] on_press: Callback<()>) -> impl IntoView {
    time::next_frame(|| _ = dom::focus(".veil button"));
    view! { <Button label=t!("resume") icon="play" class="primary" on_press /> }
}
