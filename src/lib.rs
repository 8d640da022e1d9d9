//! STACKED! and Smokestack: the page, and the native `arena` program. docs/architecture.md is the map.

// Much of the core serves only the page, so it is the wasm build that finds unused code there.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod arena;
mod bots;
mod cards;
mod coach;
#[cfg(fuzzing)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
mod ladder;
mod live;
mod mailbox;
mod new_game;
#[cfg(target_arch = "wasm32")]
mod platform;
mod players;
mod puzzles;
mod rating;
mod record;
mod relay;
mod rules;
mod secret;
mod session;
mod store;
#[cfg(target_arch = "wasm32")]
mod ui;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub use arena::run as run_arena;
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use bots::stacked::tuner::run as run_tuner;
#[cfg(target_arch = "wasm32")]
pub use ui::start as run_page;
