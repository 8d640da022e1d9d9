//! What stands between the people and the cards: the curtain with its recap, the pause and the countdown.

use leptos::html;

use super::{GameUi, Handle, Shell, Sound};
use crate::platform::{dom, time};
use crate::session::{Intent, Overlay};
use crate::ui::art::Portrait;
use crate::ui::prelude::*;

/// Stands where the hand would be while the device is passed on.
#[component]
pub fn Curtain(shell: Shell) -> impl IntoView {
    let called =
        shell.part(|it| if let Overlay::Curtain(seat) = it.overlay { Some(seat) } else { None });
    let curtain = move |seat| {
        let (name, heading) = (shell.names.read_untracked().name(seat), NodeRef::<html::H2>::new());
        forget_announcements();
        // Not the button, or the last player's second Enter would lift the curtain.
        effect(move || {
            if let Some(heading) = heading.get() {
                _ = heading.focus();
            }
        });
        view! {
            <section class="curtain" aria-label=t!("curtain")>
                <Portrait number=shell.portrait(seat) />
                <h2 node_ref=heading tabindex="-1">{t!("curtain-pass-to", name = &name)}</h2>
                <p>{t!("curtain-look-away")}</p>
                <Button label=t!("i-am", name = name) class="primary" on_press=move || shell.act(Intent::LiftCurtain) />
            </section>
        }
    };
    view! { <Each each=move || called.get() key=|seat| *seat children=curtain /> }
}

#[component]
pub fn Recap<G: GameUi>(handle: Handle<G>) -> impl IntoView {
    let recap = handle.part(|screen| screen.recap.clone());
    let close = move || handle.act(Intent::CloseRecap);
    view! {
        <IfSome some=recap let:events>
            <Dialog title=t!("recap") on_close=close>
                {G::recap(events, handle.names.get_untracked())}
                <Button label=t!("recap-close") class="primary" on_press=close />
            </Dialog>
        </IfSome>
    }
}

#[component]
pub fn Sentences(lines: Vec<String>) -> impl IntoView {
    let lines = lines.into_iter().map(|line| view! { <li prop:textContent=line /> }).collect_view();
    view! { <ol class="happenings" tabindex="0" aria-label=t!("what-happened")>{lines}</ol> }
}

/// Lies over the middle of the table during a pause and a countdown.
#[component]
pub fn Veil(shell: Shell) -> impl IntoView {
    let overlay = shell.part(|it| it.overlay);
    let count =
        move || if let Overlay::Countdown(count) = overlay.get() { Some(count) } else { None };
    let mut before = None;
    effect(move || {
        let call = match (before.replace(overlay.get()), overlay.get()) {
            (_, Overlay::Countdown(count)) => Some(count.to_string()),
            (Some(Overlay::Countdown(_)), Overlay::None) => Some(t!("go")),
            _ => None,
        };
        if let Some(call) = call {
            Sound::Chime.play();
            announce(&call);
        }
    });
    let can_resume = shell.common.read_untracked().tools.pause;
    view! {
        <If when=move || overlay.get() == Overlay::Paused>
            <div class="veil paused">
                <h2>{t!("paused")}</h2>
                {can_resume.then(|| view! { <Resume on_press=move || shell.act(Intent::TogglePause) /> })}
            </div>
        </If>
        <Each each=count key=|count| *count let:count><div class="veil"><b>{count}</b></div></Each>
    }
}

#[component]
fn Resume(#[prop(into)] on_press: Callback<()>) -> impl IntoView {
    time::next_frame(|| _ = dom::focus(".veil button"));
    view! { <Button label=t!("resume") icon="play" class="primary" on_press /> }
}
