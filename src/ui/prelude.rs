//! What nearly every component needs.

pub use leptos::prelude::*;
pub use leptos::task::spawn_local;

pub use super::kit::*;
pub use crate::route::Route;
pub(crate) use crate::words::t;
