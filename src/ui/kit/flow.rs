//! `Show`, `For` and `Effect` with their types fixed, since Leptos's own are compiled afresh for every use.

use leptos::prelude::*;

use crate::platform::time;

/// Shows its children while `is` holds.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=move || is.get()>{children()}</Show> }
}

/// One view per key, made once and kept for as long as its key is listed.
#[component]
pub fn Keyed(
    #[prop(into)] keys: Signal<Vec<usize>>,
    #[prop(into)] each: Callback<usize, AnyView>,
) -> impl IntoView {
    view! { <For each=move || keys.get() key=|key| *key children=move |key| each.run(key) /> }
}

/// Runs `effect` soon, and again whenever a signal that it read changes.
pub fn watch(effect: impl FnMut() + 'static) {
    Effect::new(Box::new(effect) as Box<dyn FnMut()>);
}

/// A count that climbs until it reaches `total`, a `step` to each task. A long list drawn by it never holds up an input.
pub fn trickle(total: usize, step: usize) -> RwSignal<usize> {
    let count = RwSignal::new(step);
    watch(move || {
        let reached = count.get();
        if reached < total {
            time::soon(Box::new(move || _ = count.try_set(reached + step)));
        }
    });
    count
}

/// The names whose conditions hold, as a class attribute.
pub fn classes(names: &[(bool, &str)]) -> String {
    names.iter().filter(|(holds, _)| *holds).map(|&(_, name)| name).collect::<Vec<_>>().join(" ")
}
