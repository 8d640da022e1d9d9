use leptos::prelude::*;

use crate::route::Route;
use crate::ui::art::Icon;

/// Classes: `primary`, `quiet`, `icon-only` (the label is then for screen readers), and `repeats` (see `tap_guard`).
#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: &'static str,
    #[prop(optional)] class: &'static str,
    /// Dims it. It keeps the focus and can still be pressed, so that the press can be answered with a reason.
    #[prop(optional, into)]
    off: Option<Signal<bool>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let state = |flag: Option<Signal<bool>>| {
        move || flag.map(|flag| if flag.get() { "true" } else { "false" })
    };
    let tooltip = class.contains("icon-only").then(|| label.clone());
    view! {
        <button
            type="button"
            class=format!("button {class}")
            title=move || tooltip.as_ref().map(|label| label.get().to_string())
            aria-disabled=state(off)
            aria-pressed=state(pressed)
            on:click=move |_| _ = on_press.try_run(())
        >
            {(!icon.is_empty()).then(|| view! { <Icon name=icon /> })}
            <span class="label" prop:textContent=move || label.get().to_string() />
        </button>
    }
}

/// A link that looks like a [`Button`].
#[component]
pub fn LinkButton(
    #[prop(into)] label: String,
    to: Route,
    #[prop(optional)] icon: &'static str,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=format!("button {class}") href=to.href()>
            {(!icon.is_empty()).then(|| view! { <Icon name=icon /> })}
            <span class="label">{label}</span>
        </a>
    }
}

/// A wide link, with a line under its label.
#[component]
pub fn Door(
    icon: &'static str,
    label: String,
    #[prop(into)] note: Signal<String>,
    to: Route,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=format!("button door {class}") href=to.href()>
            <Icon name=icon />
            <span class="label">{label} " " <small prop:textContent=note /></span>
        </a>
    }
}
