use crate::ui::prelude::*;

/// A text field for one part of a larger value, which has no signal of its own to give a `TextField`.
#[component]
pub fn Field(
    label: String,
    value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(into)] placeholder: Signal<String>,
    max_chars: usize,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                placeholder=move || placeholder.get()
                maxlength=max_chars
                prop:value=move || value.get()
                on:input:target=move |event| on_input.run(event.target().value())
            />
        </label>
    }
}
