//! STACKED! and Smokestack: the page, and the native `arena` program.

#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
pub use ui::start as run_page;
