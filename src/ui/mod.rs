//! The page.

mod saves;

use leptos::prelude::*;

/// Replaces the loading screen with the app.
pub fn start() {
    leptos::mount::mount_to_body(|| view! { <main><h1>"Stackhouse"</h1></main> });
}
