//! The rules and the bots of two card games, STACKED! and Smokestack.
//!
//! Deal a game under any [`Rules`], list the legal moves, and play them:
//!
//! ```
//! use stackhouse::{Game, Rules};
//!
//! let mut game = Game::deal(Rules::preset("stacked", "sprint")?, 2, 7)?;
//! while let Some(seat) = game.to_move() {
//!     let first = game.legal_moves(seat).remove(0);
//!     game.play(seat, &first)?;
//! }
//! assert!(!game.winners().is_empty());
//! assert_eq!(Game::from_record(&game.to_record())?, game);
//! # Ok::<(), stackhouse::Error>(())
//! ```
//!
//! Write a [`Bot`], which sees only its seat's [`View`], and measure it in a [`Contest`]:
//!
//! ```
//! use stackhouse::{Bot, Contest, Entrant, Error, Move, Rules, View};
//!
//! /// Builds or blocks whenever it can, and otherwise throws its highest card away.
//! struct Eager;
//!
//! impl Bot for Eager {
//!     fn choose(&mut self, view: &View) -> Result<Move, Error> {
//!         let worth = |it: &&Move| (it.verb() != "discard", it.cards().first().map(|card| card.rank()));
//!         view.legal.iter().max_by_key(worth).cloned().ok_or(Error::new("There is no move."))
//!     }
//! }
//!
//! let entrants = vec![Entrant::new("eager", || Ok(Eager)), Entrant::built_in("normal")?];
//! let report = Contest::new(Rules::preset("stacked", "duel")?, entrants)?.run(200)?;
//! assert!(report.wins()[0].interval[1] < 0.5, "{report}");
//! # Ok::<(), Error>(())
//! ```
//!
//! This interface is for native programs, and builds none of the page. The page and the `arena` program are in this
//! crate too: docs/architecture.md is their map.

#![warn(missing_docs)]
// Much of the core serves only the page, so it is the page's build that finds unused code there.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod api;
#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod arena;
mod bots;
mod cards;
mod coach;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
mod lab;
mod layout;
mod net;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod platform;
mod players;
mod progress;
mod puzzles;
mod record;
mod route;
mod rules;
mod session;
mod store;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;
// The workers' build has no words, so it fails if anything below them makes a sentence.
#[cfg(any(not(target_arch = "wasm32"), feature = "page"))]
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub use api::{Bot, Card, Contest, Entrant, Error, Game, Move, Report, Rules, Stack, View};
#[cfg(not(target_arch = "wasm32"))]
pub use arena::run as run_arena;
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use bots::stacked::calibration::run as run_calibration;
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use bots::stacked::tuner::run as run_tuner;
#[cfg(not(target_arch = "wasm32"))]
pub use lab::Estimate;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use ui::start as run_page;
