//! Every sentence that a player reads, from the Fluent files in `locales/`.
//!
//! The core returns typed values. The files here choose each value's message, and nothing below imports them.

pub mod by_link;
mod cards;
pub mod coach;
pub mod findings;
#[cfg(test)]
mod first_screen;
pub mod game;
pub mod how_to_play;
pub mod lab;
mod language;
mod live;
pub mod options;
mod phrase;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod plain_intl;
mod players;
pub mod puzzles;
mod records;
mod refusals;
mod results;
pub mod review;
pub mod rulebook;
pub mod smokestack;
pub mod stacked;
mod storage;
#[cfg(test)]
pub mod tests;

use std::fmt::Display;

use serde_json::json;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
use crate::platform::intl;
use crate::record::Day;
pub use cards::rank_name;
use language::isolated;
pub use language::{message, set_language};
pub use phrase::Phrase;
use phrase::phrase;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
use plain_intl as intl;
pub use players::{player, player_name};
pub use results::{best_text, daily_name, day_text, length_text, preset_label, score_text};
pub use storage::standing;

/// A message as a `String`: `t!("card-count", count = 3)`. A variable is a number, a text or a [`Phrase`].
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut variables = fluent_bundle::FluentArgs::new();
        $(variables.set(stringify!($name), $value);)*
        $crate::words::message($id, variables)
    }};
}

/// Implements `Display` by an expression that gives the text: `display!(Fault, |fault| t!(…))`.
macro_rules! display {
    ($type:ty, |$value:ident| $text:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let $value = self;
                out.write_str(&$text)
            }
        }
    };
}

pub(crate) use {display, t};

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    intl::list(kept_apart(items))
}

/// "a, b, c".
pub fn commas(items: impl IntoIterator<Item = impl Display>) -> String {
    kept_apart(items).join(&t!("list-comma"))
}

/// Two neighbours that run against their line would otherwise change places.
fn kept_apart(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    let texts = items.into_iter().map(|item| item.to_string());
    if language::is_right_to_left() {
        texts.map(|text| language::marked_off(&text)).collect()
    } else {
        texts.map(isolated).collect()
    }
}

pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().collect::<Vec<_>>().join(&t!("sentence-gap"))
}

/// "30 December 2026".
pub fn date(day: Day) -> String {
    intl::date(day, json!({ "dateStyle": "long" }))
}

/// "2:05".
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1_000 % 60)
}
