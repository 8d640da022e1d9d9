use leptos::prelude::*;

use crate::platform::{dom, time};
use crate::ui::kit::Button;

/// Stands where the hand would be while the device is passed to `name`. The caller renders no hand meanwhile.
#[component]
pub fn Curtain(name: String, #[prop(into)] on_lift: Callback<()>) -> impl IntoView {
    time::next_frame(Box::new(|| _ = dom::focus(".curtain button")));
    view! {
        <section class="curtain" aria-label="Curtain">
            <h2>"Pass to " <bdi>{name.clone()}</bdi></h2>
            <p>"Everyone else, look away."</p>
            <Button label=format!("I am {name}") class="primary" on_press=on_lift />
        </section>
    }
}
