use crate::net::tables::Tables;
use crate::ui::net::live;
use crate::ui::prelude::*;

pub fn leave_now() {
    live::act(Tables::leave);
    Route::Home.replace();
}

/// Leaves the table, or closes it, after asking.
#[component]
pub fn Leave() -> impl IntoView {
    let (label, title, text) = if live::is_host() {
        (t!("live-close"), t!("live-close-question"), t!("live-close-text"))
    } else {
        (t!("live-leave"), t!("live-leave-question"), t!("live-leave-text"))
    };
    let ask = move || {
        let (title, text) = (title.clone(), text.clone());
        Question { title, text, yes: t!("live-leave-yes"), no: t!("live-leave-no") }.ask(leave_now);
    };
    view! { <Button label on_press=ask /> }
}
