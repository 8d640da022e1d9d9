//! The daily game: starting it, and telling how it went.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::kit::{Button, Dialog, When};
use super::route::Route;
use super::{launch, saves};
use crate::platform::{dom, share};
use crate::record::About;
use crate::rules::GameKind;
use crate::store::Day;
use crate::table::counted;

/// The date on this device's calendar at `ms` since 1970.
pub fn day_at(ms: u64) -> Day {
    let date = js_sys::Date::new(&(ms as f64).into());
    Day { year: date.get_full_year(), month: date.get_month() + 1, day: date.get_date() }
}

pub fn today() -> Day {
    day_at(saves::now())
}

/// Goes to today's first attempt, or deals it. The date is read at the press, since a page can stay open past midnight.
pub fn start(kind: GameKind) {
    let day = today();
    let attempt = saves::store(|store| store.daily_attempt(kind, day));
    let route =
        attempt.filter(|&id| saves::load(id).is_ok()).map(Route::Game).unwrap_or_else(|| {
            let about = About {
                deal: Some(day.deal(kind)),
                daily: Some(day.to_string()),
                ..launch::against_bots()
            };
            launch::deal_default(kind, about)
        });
    route.go();
}

pub fn is_done(kind: GameKind) -> bool {
    saves::store(|store| store.daily_outcome(kind, today())).is_some()
}

/// For the result screen of a daily game: the streak, and the first attempt's result to pass on.
pub fn result(kind: GameKind, about: &About) -> Option<AnyView> {
    let day = Day::parse(about.daily.as_deref()?)?;
    let (attempt, streak) =
        saves::store(|store| (store.daily_attempt(kind, day), store.daily_streak(kind, day)));
    let line = if attempt == Some(about.id) {
        format!("Your streak is {}.", counted(streak, "day"))
    } else {
        "Only a first attempt counts.".into()
    };
    Some(view! { <div class="daily-result"><p class="soft">"Daily game of " <time>{day.to_string()}</time> ". " {line}</p> {share_button(kind, day)}</div> }.into_any())
}

/// `None` until that day's first attempt is finished.
pub fn share_button(kind: GameKind, day: Day) -> Option<AnyView> {
    let text = saves::store(|store| store.daily_boast(kind, day))? + "\n" + &share::address("");
    let is_open = RwSignal::new(false);
    let view = view! {
        <Button label="Daily result" icon="calendar" on_press=move || is_open.set(true) />
        <When is=is_open>{share_dialog(text.clone(), is_open)}</When>
    };
    Some(view.into_any())
}

fn share_dialog(text: String, is_open: RwSignal<bool>) -> AnyView {
    let (copied, sent) = (text.clone(), text.clone());
    let copy = move || {
        dom::find("#boast").inspect(|field| field.unchecked_ref::<HtmlTextAreaElement>().select());
        share::copy(&copied, |worked| {
            let verdict =
                if worked { "Copied." } else { "The text is selected: copy it from the box." };
            dom::find("#boast-copied").inspect(|line| line.set_text_content(Some(verdict)));
        });
    };
    let send = move || share::open_sheet(&sent);
    view! {
        <Dialog title="Your daily result" on_close=move || is_open.set(false)>
            <textarea id="boast" aria-label="Text to share" rows="6" readonly prop:value=text />
            <div class="row">
                {share::has_sheet().then(|| view! { <Button label="Share" on_press=send /> }.into_any())}
                <Button label="Copy" class="primary" on_press=copy />
            </div>
            <p id="boast-copied" class="soft" role="status">"It gives away none of the cards."</p>
        </Dialog>
    }
    .into_any()
}
