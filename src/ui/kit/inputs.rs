use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

use super::button::Button;
use crate::words::t;

/// One of a few options, side by side.
#[component]
pub fn Choice(
    #[prop(into)] legend: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    static GROUPS: AtomicUsize = AtomicUsize::new(0);
    let group = format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let option = |(index, label): (usize, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || chosen.get() == index
                    on:change=move |_| on_choose.run(index)
                />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div>{options.into_iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
}

#[component]
pub fn Toggle(
    #[prop(into)] label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_toggle: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="toggle">
            <span>{label}</span>
            <input
                type="checkbox"
                prop:checked=move || is_on.get()
                on:change=move |event| on_toggle.run(event_target_checked(&event))
            />
        </label>
    }
}

#[component]
pub fn TextField(
    #[prop(into)] label: String,
    value: RwSignal<String>,
    #[prop(optional, into)] placeholder: TextProp,
    #[prop(optional)] max_chars: Option<usize>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                placeholder=move || placeholder.get().to_string()
                maxlength=max_chars.map(|limit| limit.to_string())
                prop:value=move || value.get()
                on:input=move |event| value.set(event_target_value(&event))
            />
        </label>
    }
}

/// Enter in its one text field submits it.
#[component]
pub fn Form(
    class: &'static str,
    #[prop(into)] on_submit: Callback<()>,
    children: Children,
) -> impl IntoView {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    view! { <form class=class on:submit=submit>{children()}</form> }
}

/// A folded setting of several lines.
#[component]
pub fn LinesForm(
    /// Gives its `title`, `text`, `label`, `placeholder` and `save`.
    words: fn(&str) -> String,
    lines: RwSignal<String>,
    /// Returns why the lines are refused.
    save: impl Fn(String) -> Result<(), String> + Send + Sync + 'static,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let verdict = RwSignal::new(String::new());
    let on_press =
        move || verdict.set(save(lines.get_untracked()).err().unwrap_or(t!("lines-saved")));
    view! {
        <details class="lines-form">
            <summary>{words("title")}</summary>
            <p class="soft">{words("text")}</p>
            <label class="field">
                <span>{words("label")}</span>
                <textarea rows="2" maxlength="2000" spellcheck="false" autocapitalize="off" placeholder=words("placeholder") bind:value=lines />
            </label>
            <p role="status" prop:textContent=verdict />
            <Button label=words("save") on_press />
            {children.map(|children| children())}
        </details>
    }
}
