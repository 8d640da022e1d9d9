//! The box that takes a link, or a whole message with one in it.

use crate::record::link;
use crate::ui::prelude::*;

/// With a `fault`, it says why the link in the address bar cannot be opened, and takes another.
#[component]
pub fn PastePage(#[prop(optional)] fault: String) -> impl IntoView {
    let title = if fault.is_empty() { t!("paste-title") } else { t!("paste-damaged-title") };
    view! { <Page title><PasteBox fault /></Page> }
}

#[component]
pub fn PasteBox(#[prop(optional)] fault: String) -> impl IntoView {
    let (text, fault) = (RwSignal::new(String::new()), RwSignal::new(fault));
    let open = move || match link::open(&text.read_untracked()) {
        Ok(opened) => Route::Link(opened.to_link()).go(),
        Err(cause) => fault.set(cause.to_string()),
    };

    view! {
        <Form class="panel paste" on_submit=open>
            <p role="alert" prop:textContent=fault />
            <TextField label=t!("paste-label") value=text />
            <Button label=t!("paste-open") icon="link" class="primary" on_press=open />
        </Form>
    }
}
