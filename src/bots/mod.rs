//! Bots turn a seat's view into a move. They never see the full state.

pub mod smokestack;
pub mod stacked;
