//! Control flow for views. Leptos compiles its own `Show`, `For`, `Memo` and `Effect` anew at each place that uses
//! them. These box their closures, so that it is compiled once; `clippy.toml` sends every caller here.
#![allow(clippy::disallowed_methods)]

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;

use crate::platform::time;

/// Runs soon, and again whenever a signal that it has read changes.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

/// Calls `then` with each new value, but not with the first. What `then` reads is not followed.
pub fn after_change<T: 'static>(
    value: impl Fn() -> T + 'static,
    mut then: impl FnMut(T) + 'static,
) {
    let mut is_first = true;
    effect(move || {
        let value = value();
        if !std::mem::take(&mut is_first) {
            untrack(|| then(value));
        }
    });
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(
        compute: Box<dyn Fn() -> T + Send + Sync>,
    ) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    boxed(Box::new(compute))
}

/// A part of a view that is drawn again whenever a signal that it has read changes.
pub fn redrawn<V: IntoView + 'static>(
    draw: impl Fn() -> V + Send + 'static,
) -> Box<dyn Fn() -> AnyView + Send> {
    Box::new(move || draw().into_any())
}

#[component]
pub fn If(
    #[prop(into)] when: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let when = memo(move || when.get());
    move || if when.get() { Either::Left(children()) } else { Either::Right(fallback.run()) }
}

/// Draws its children again for each new value.
#[component]
pub fn IfSome<T, V>(
    some: Memo<Option<T>>,
    #[prop(optional, into)] fallback: ViewFn,
    children: impl Fn(T) -> V + Send + 'static,
) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    V: IntoView + 'static,
{
    redrawn(move || some.get().map_or_else(|| fallback.run(), |value| children(value).into_any()))
}

/// An item's key, and how to draw it if it is new.
type Keyed = (u64, Box<dyn FnOnce() -> AnyView + Send>);

fn keyed(items: Box<dyn Fn() -> Vec<Keyed> + Send>) -> impl IntoView {
    view! { <For each=items key=|item| item.0 children=|item: Keyed| untrack(item.1) /> }
}

/// A list in which an item keeps its elements for as long as its key is there.
#[component]
pub fn Each<T, I, K, V>(
    each: impl Fn() -> I + Send + 'static,
    key: impl Fn(&T) -> K + Send + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Send + 'static,
    I: IntoIterator<Item = T>,
    K: Hash,
    V: IntoView + 'static,
{
    let children = Arc::new(children);
    keyed(Box::new(move || {
        let mut items: Vec<Keyed> = Vec::new();
        for item in each() {
            let (key, children) = (
                BuildHasherDefault::<DefaultHasher>::default().hash_one(key(&item)),
                children.clone(),
            );
            items.push((key, Box::new(move || children(item).into_any())));
        }
        items
    }))
}

/// Shows its children while there is a value. They are made once, and follow the value through a memo.
#[component]
pub fn WhileSome<T, V>(
    value: Memo<Option<T>>,
    children: impl Fn(Memo<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let follow = move || {
        let first = value.get_untracked()?;
        // The children may be asked once more after the value has gone.
        let latest = Memo::new(move |last| value.get().or(last.cloned()).unwrap_or(first.clone()));
        Some(children(latest))
    };
    view! { <Each each=move || value.read().as_ref().map(drop) key=|_| () children=move |()| follow() /> }
}

/// Makes its children afresh whenever `key` changes, so that nothing of the old ones stays behind.
#[component]
pub fn Remount<T, V>(
    #[prop(into)] key: Signal<T>,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + Hash + Send + Sync + 'static,
    V: IntoView + 'static,
{
    view! { <Each each=move || [key.get()] key=T::clone children /> }
}

/// A count that climbs until it reaches `total`, a `step` to each task. A long list drawn by it never holds up an input.
pub fn count_up(total: usize, step: usize) -> ReadSignal<usize> {
    let (count, set_count) = signal(step);
    effect(move || {
        let reached = count.get();
        if reached < total {
            time::soon(move || _ = set_count.try_set(reached + step));
        }
    });
    count
}
