//! Passing messages: toasts for everyone, and announcements for screen readers.

use leptos::prelude::*;

use crate::platform::dom;

/// Announcements stay this many deep, so that a reader who lags behind misses none.
const KEPT: u32 = 12;

/// The two live regions. The app renders them once.
#[component]
pub fn Messages() -> impl IntoView {
    view! {
        <div id="toast" role="status"></div>
        <div id="announcements" class="unseen" role="log" aria-label="Announcements"></div>
    }
}

/// Shows a sentence for a few seconds, over whatever screen is open.
pub fn toast(text: &str) {
    add_line("#toast", text, 1);
}

/// Has a screen reader say a sentence, after those before it.
pub fn announce(text: &str) {
    add_line("#announcements", text, KEPT);
}

/// Empties the announcements, which may name a hand that the next player must not know.
pub fn forget_announcements() {
    dom::find("#announcements").inspect(|region| region.set_text_content(None));
}

fn add_line(region: &str, text: &str, kept: u32) {
    let (Some(region), Ok(line)) = (dom::find(region), document().create_element("p")) else {
        return;
    };
    line.set_text_content(Some(text));
    _ = region.append_child(&line);
    if region.child_element_count() > kept {
        region.first_element_child().inspect(|oldest| oldest.remove());
    }
}
