use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::Button;
use crate::platform::{dom, time};

/// A modal panel, open for as long as it is rendered. Escape and a tap outside it call `on_close`.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let opener = StoredValue::new_local(dom::find("body :focus"));
    time::next_frame(Box::new(|| {
        dom::find("dialog:not([open])")
            .map(|dialog| dialog.unchecked_into::<HtmlDialogElement>().show_modal());
    }));
    on_cleanup(move || {
        if let Some(Some(opener)) = opener.try_get_value() {
            time::next_frame(Box::new(move || _ = dom::focus_is_lost().then(|| opener.focus())));
        }
    });
    let close = move || _ = on_close.try_run(());
    view! {
        <dialog
            class="dialog"
            aria-label=title.clone()
            on:close=move |_| close()
            on:click=move |event| _ = dom::target_within(&event, ".dialog-sheet").is_none().then(close)
        >
            <div class="dialog-sheet">
                <div class="dialog-head">
                    <h2>{title.clone()}</h2>
                    <Button label="Close" icon="close" class="quiet icon-only" on_press=on_close />
                </div>
                {children()}
            </div>
        </dialog>
    }
}

/// Asks before something that is easy to regret.
#[component]
pub fn Confirm(
    #[prop(into)] title: String,
    #[prop(into)] text: String,
    #[prop(into)] yes: String,
    #[prop(into)] no: String,
    #[prop(into)] on_answer: Callback<bool>,
) -> impl IntoView {
    view! {
        <Dialog title on_close=move || on_answer.run(false)>
            <p>{text}</p>
            <div class="row">
                <Button label=no on_press=move || on_answer.run(false) />
                <Button label=yes class="primary" on_press=move || on_answer.run(true) />
            </div>
        </Dialog>
    }
}
