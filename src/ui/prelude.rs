//! What nearly every component needs.

pub use super::kit::*;
pub use crate::route::Route;
pub(crate) use crate::words::t;
pub use leptos::prelude::*;
pub use leptos::task::spawn_local;
