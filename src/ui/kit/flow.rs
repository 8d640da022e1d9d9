//! Control flow that Leptos's own `Show` and `For` do not cover.

use std::hash::Hash;

use leptos::prelude::*;

use crate::platform::time;

/// Shows its children while there is a value. They are made once, and follow the value through a memo.
#[component]
pub fn WhileSome<T, F, V>(value: Memo<Option<T>>, children: F) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    F: Fn(Memo<T>) -> V + Clone + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let follow = move |()| {
        let first = value.get_untracked()?;
        // The children may be asked once more after the value has gone.
        Some(children(Memo::new(move |last| {
            value.get().or(last.cloned()).unwrap_or(first.clone())
        })))
    };
    view! { <For each=move || value.with(|value| value.as_ref().map(drop)) key=|_| () children=follow /> }
}

/// Makes its children afresh whenever `key` changes, so that nothing of the old ones stays behind.
#[component]
pub fn Remount<T, F, V>(#[prop(into)] key: Signal<T>, children: F) -> impl IntoView
where
    T: Clone + Eq + Hash + Send + Sync + 'static,
    F: Fn(T) -> V + Clone + Send + 'static,
    V: IntoView + 'static,
{
    view! { <For each=move || [key.get()] key=T::clone children=move |key| untrack(|| children(key)) /> }
}

/// A count that climbs until it reaches `total`, a `step` to each task. A long list drawn by it never holds up an input.
pub fn count_up(total: usize, step: usize) -> ReadSignal<usize> {
    let (count, set_count) = signal(step);
    Effect::new(move || {
        let reached = count.get();
        if reached < total {
            time::soon(move || _ = set_count.try_set(reached + step));
        }
    });
    count
}
