//! The box that takes a link, or a whole message with one in it.

use leptos::prelude::*;

use crate::record::link;
use crate::ui::kit::{Button, Page, TextField};
use crate::ui::route::Route;

pub fn paste_page() -> AnyView {
    page("Open a link", String::new())
}

/// Says why the link in the address bar cannot be opened, and takes another.
pub fn damaged(cause: String) -> AnyView {
    page("This link does not open", cause)
}

fn page(title: &'static str, fault: String) -> AnyView {
    view! { <Page title>{paste_box(fault)}</Page> }.into_any()
}

pub fn paste_box(fault: String) -> AnyView {
    let (text, fault) = (RwSignal::new(String::new()), RwSignal::new(fault));
    let open = move || match link::open(&text.read_untracked()) {
        Ok(opened) => Route::Link(link::seal(opened.kind, &opened.body)).go(),
        Err(cause) => fault.set(cause.to_string()),
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        open();
    };
    view! {
        <form class="panel paste" on:submit=submit>
            <p role="alert">{move || fault.get()}</p>
            <TextField label="Paste a link, or a whole message" value=text />
            <Button label="Open" icon="link" class="primary" on_press=open />
        </form>
    }
    .into_any()
}
