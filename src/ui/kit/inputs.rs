use leptos::prelude::*;

use crate::platform::random;

/// One of a few options, side by side.
#[component]
pub fn Choice(
    #[prop(into)] legend: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let group = random::number().to_string();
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
