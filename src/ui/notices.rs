//! Standing notices: that saving has failed, where games are kept, and that a new version is ready.

use super::saves;
use crate::platform::surroundings::Surroundings;
use crate::platform::{dom, updates};
use crate::store::Error;
use crate::ui::prelude::*;

#[derive(Clone, Copy, Default)]
struct Updates {
    is_ready: RwSignal<bool>,
    are_held: RwSignal<bool>,
}

pub fn provide() {
    provide_context(Updates::default());
}

pub fn watch_for_updates() {
    updates::watch(|| expect_context::<Updates>().is_ready.set(true));
}

/// Withholds the offer while a reload would lose something, such as a seat at a live table.
pub fn hold_updates(is_held: bool) {
    expect_context::<Updates>().are_held.set(is_held);
}

/// For screens with no game on them.
#[component]
pub fn UpdateOffer() -> impl IntoView {
    let Updates { is_ready, are_held } = expect_context();
    // Updating reloads the page, which would lose whatever storage has refused.
    let is_offered = move || is_ready.get() && !are_held.get() && saves::trouble().is_none();
    view! {
        <If when=is_offered>
            <div class="notice" role="status">
                <p>{t!("notice-update-ready")}</p>
                <Button label=t!("notice-update") on_press=updates::apply />
            </div>
        </If>
    }
}

/// Where games are kept, if that is likely to surprise.
pub fn kept_apart() -> Option<String> {
    Surroundings::find().map(|place| t!("kept-apart", place = place.id()))
}

/// Says so on the first screen, until it is dismissed. A frame has no room for it.
#[component]
pub fn KeptApartNotice() -> impl IntoView {
    const TIP: &str = "kept-apart";
    let is_due = || {
        Surroundings::find() != Some(Surroundings::Frame)
            && !saves::settings().tips_seen.contains(&TIP.into())
    };
    let dismiss = || {
        saves::change_settings(|settings| settings.tips_seen.push(TIP.into()));
        dom::focus("h1");
    };
    view! {
        <IfSome some=memo(move || kept_apart().filter(|_| is_due())) let:text>
            <div class="notice">
                <p>{text}</p>
                <Button label=t!("notice-dismiss") icon="close" class="quiet icon-only" on_press=dismiss />
            </div>
        </IfSome>
    }
}

/// Says why something is not saved, above every screen, until it is. The app renders it once, which starts the upkeep of storage.
#[component]
pub fn SaveNotice() -> impl IntoView {
    saves::tidy_soon();
    // Another tab may have made room, or changed the settings.
    dom::listen("storage", |_| {
        saves::retry();
        saves::reread_settings();
        saves::note_games();
    });
    let is_dismissed = RwSignal::new(false);
    dom::listen("hashchange", move |_| {
        is_dismissed.set(false);
        saves::forget_conflict();
    });
    let dismiss = move || {
        is_dismissed.set(true);
        dom::focus("h1");
    };
    let notice = move |trouble: Error| {
        dom::mark_body("has-trouble");
        view! {
            <div class="notice">
                <p>{trouble.to_string()}</p>
                <Remedy trouble />
                <Button label=t!("notice-dismiss") icon="close" class="quiet icon-only" on_press=dismiss />
            </div>
        }
    };
    view! {
        <aside class="top-notice" aria-label=t!("notice-saving") aria-live="polite">
            {move || saves::trouble().filter(|_| !is_dismissed.get()).map(notice)}
        </aside>
    }
}

#[component]
fn Remedy(trouble: Error) -> impl IntoView {
    use leptos::either::Either::{Left, Right};
    let button = |label: String, act: fn()| Left(view! { <Button label on_press=act /> });
    let link = |label: String| Right(view! { <LinkButton label to=Route::Games /> });
    match trouble {
        Error::ChangedElsewhere => {
            button(t!("notice-catch-up"), || _ = window().location().reload())
        }
        Error::UnreadableSettings => button(t!("notice-replace-settings"), || {
            saves::report(saves::store(|store| store.replace_settings()));
        }),
        Error::Full => link(t!("notice-make-room")),
        _ => link(t!("notice-export")),
    }
}
