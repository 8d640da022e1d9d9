use leptos::html;
use leptos::prelude::*;

use super::button::Button;
use super::flow::If;
use super::messages::{Noticeboard, Toast};
use crate::platform::{dom, time};
use crate::words::t;

/// Whether any dialog is open, tracked like a signal.
pub fn has_dialog() -> bool {
    expect_context::<Noticeboard>().open_dialogs.get() > 0
}

/// A modal panel, open for as long as it is rendered. Escape and a tap outside it call `on_close`.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (dialog, opener) = (NodeRef::<html::Dialog>::new(), StoredValue::new_local(dom::focused()));
    dialog.on_load(|dialog| _ = dialog.show_modal());
    let Noticeboard { open_dialogs, .. } = expect_context();
    *open_dialogs.write() += 1;
    on_cleanup(move || {
        *open_dialogs.write() -= 1;
        if let Some(Some(opener)) = opener.try_get_value() {
            time::next_frame(move || {
                if dom::focus_is_lost() {
                    _ = opener.focus();
                }
            });
        }
    });
    let close = move || _ = on_close.try_run(());
    // Only the backdrop has the dialog itself as its target. A button that has just gone has no parent to go by.
    let is_outside = |event: &web_sys::Event| event.target() == event.current_target();
    let began_outside = StoredValue::new(false);
    let on_click = move |click: web_sys::MouseEvent| {
        if is_outside(&click) && began_outside.get_value() {
            close();
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class="dialog"
            aria-label=title.clone()
            on:close=move |_| close()
            on:pointerdown=move |event| began_outside.set_value(is_outside(&event))
            on:click=on_click
        >
            <div class="dialog-sheet">
                <div class="dialog-head">
                    <h2>{title.clone()}</h2>
                    <Button label=t!("close") icon="close" class="quiet icon-only" on_press=on_close />
                </div>
                {children()}
            </div>
            <Toast />
        </dialog>
    }
}

/// A [`Dialog`] that is there while `is_open`, and sets that back when it is closed.
#[component]
pub fn Popup(
    is_open: RwSignal<bool>,
    #[prop(into)] title: TextProp,
    children: ChildrenFn,
) -> impl IntoView {
    let children = StoredValue::new(children);
    view! {
        <If when=is_open>
            <Dialog title=untrack(|| title.get()) on_close=move || is_open.set(false)>{children.read_value()()}</Dialog>
        </If>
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
