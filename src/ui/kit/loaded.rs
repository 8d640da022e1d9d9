//! A value that takes a while to come.

use std::ops::Deref;
use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::effect;

/// It reads as a signal, which is `None` until the first value has come.
pub struct Loaded<T> {
    value: RwSignal<Option<T>>,
    again: Trigger,
}

impl<T> Clone for Loaded<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Loaded<T> {}

impl<T> Deref for Loaded<T> {
    type Target = RwSignal<Option<T>>;

    fn deref(&self) -> &Self::Target {
        &self.value
    }
}

impl<T: Send + Sync + 'static> Loaded<T> {
    /// It loads again whenever a signal changes that `load` itself reads. Its future is not followed.
    pub fn new<F: Future<Output = T> + 'static>(load: impl Fn() -> F + 'static) -> Self {
        Loaded::boxed(Box::new(move || Box::pin(load())))
    }

    fn boxed(load: Box<dyn Fn() -> Coming<T>>) -> Self {
        let (value, again, latest) = (RwSignal::new(None), Trigger::new(), StoredValue::new(0_u64));
        effect(move || {
            again.track();
            *latest.write_value() += 1;
            let (coming, own) = (load(), latest.get_value());
            spawn_local(async move {
                let loaded = coming.await;
                if latest.try_get_value() == Some(own) {
                    value.set(Some(loaded));
                }
            });
        });
        Loaded { value, again }
    }

    pub fn refetch(self) {
        self.again.notify();
    }
}

type Coming<T> = Pin<Box<dyn Future<Output = T>>>;
