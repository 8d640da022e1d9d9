//! Standing notices: that saving has failed, and that a new version is ready.

use leptos::prelude::*;

use super::kit::{Button, LinkButton, When};
use super::route::Route;
use super::saves;
use crate::platform::{dom, updates};
use crate::store::Error;

/// Whether a newer release is waiting.
#[derive(Clone, Copy)]
struct UpdateReady(RwSignal<bool>);

pub fn watch_for_updates() {
    let ready = RwSignal::new(false);
    provide_context(UpdateReady(ready));
    updates::watch(move || ready.set(true));
}

/// For screens with no game on them.
pub fn update_offer() -> AnyView {
    let ready = use_context::<UpdateReady>();
    // Updating reloads the page, which would lose any game that storage has refused, and a live table.
    let is = Signal::derive(move || {
        ready.is_some_and(|ready| ready.0.get())
            && saves::trouble().is_none()
            && !super::live::is_at_a_table()
    });
    view! {
        <When is>
            <div class="notice" role="status">
                <p>"A new version of Stackhouse is ready. Your games will be kept."</p>
                <Button label="Update" on_press=updates::apply />
            </div>
        </When>
    }
    .into_any()
}

/// Says why saving fails, above every screen, until it works again or the player has read enough.
pub fn save_trouble() -> AnyView {
    let dismissed = RwSignal::new(false);
    dom::listen("hashchange", move |_| {
        dismissed.set(false);
        if untrack(saves::trouble) == Some(Error::ChangedElsewhere) {
            saves::report(Ok(()));
        }
    });
    let dismiss = move || {
        dismissed.set(true);
        dom::focus("h1");
    };
    let notice = move |trouble: Error| {
        view! {
            <div class="notice">
                <p>{trouble.to_string()}</p>
                {remedy(&trouble)}
                <Button label="Dismiss" icon="close" class="quiet icon-only" on_press=dismiss />
            </div>
        }
        .into_any()
    };
    view! {
        <aside class="save-trouble" aria-label="Saving" aria-live="polite">
            {move || saves::trouble().filter(|_| !dismissed.get()).map_or_else(|| ().into_any(), notice)}
        </aside>
    }
    .into_any()
}

fn remedy(trouble: &Error) -> AnyView {
    let button = |label, act: fn()| view! { <Button label on_press=act /> }.into_any();
    match trouble {
        Error::ChangedElsewhere => button("Catch up", || _ = window().location().reload()),
        Error::UnreadableSettings => {
            button("Replace them", || saves::report(saves::store(|store| store.replace_settings())))
        }
        Error::Full => view! { <LinkButton label="Make room" to=Route::Games /> }.into_any(),
        _ => view! { <LinkButton label="Export" to=Route::Games /> }.into_any(),
    }
}
