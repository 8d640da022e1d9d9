//! Every sentence that a player reads, from the Fluent files in `locales/`.
//!
//! The core returns typed values. The files here choose each value's message, and nothing below imports them.

mod cards;
pub mod coach;
pub mod findings;
#[cfg(test)]
mod first_screen;
pub mod game;
pub mod lab;
mod live;
pub mod options;
pub mod puzzles;
mod records;
mod refusals;
mod results;
pub mod rulebook;
pub mod smokestack;
pub mod stacked;
mod storage;

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

pub use cards::rank_name;
pub use results::{best_text, daily_name, daily_text, length_text, preset_label, score_text};
pub use storage::standing;

const ENGLISH: &[&str] = &[
    include_str!("../../locales/en/cards.ftl"),
    include_str!("../../locales/en/coach.ftl"),
    include_str!("../../locales/en/findings.ftl"),
    include_str!("../../locales/en/lab.ftl"),
    include_str!("../../locales/en/lessons.ftl"),
    include_str!("../../locales/en/links.ftl"),
    include_str!("../../locales/en/friends.ftl"),
    include_str!("../../locales/en/live.ftl"),
    include_str!("../../locales/en/replay.ftl"),
    include_str!("../../locales/en/smokestack.ftl"),
    include_str!("../../locales/en/stacked.ftl"),
    include_str!("../../locales/en/table.ftl"),
    include_str!("../../locales/en/first-screen.ftl"),
    include_str!("../../locales/en/library.ftl"),
    include_str!("../../locales/en/options.ftl"),
    include_str!("../../locales/en/puzzles.ftl"),
    include_str!("../../locales/en/records.ftl"),
    include_str!("../../locales/en/rivals.ftl"),
    include_str!("../../locales/en/refusals.ftl"),
    include_str!("../../locales/en/rulebook.ftl"),
    include_str!("../../locales/en/storage.ftl"),
];

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle();
}

fn bundle() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
    // Most values are cards and numbers. A name that needs the marks goes through `isolated`.
    bundle.set_use_isolating(false);
    for file in ENGLISH {
        let resource = FluentResource::try_new((*file).into()).expect("valid Fluent");
        bundle.add_resource(resource).expect("each id is used once");
    }
    bundle
}

/// The message `id` with its variables filled in. Prefer [`t!`], whose ids a test checks.
pub fn message(id: &str, variables: &FluentArgs) -> String {
    BUNDLE.with(|bundle| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|it| bundle.format_pattern(it, Some(variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    })
}

/// A message as a `String`: `t!("card-count", count = 3)`. A variable is a number or text.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut variables = fluent_bundle::FluentArgs::new();
        $(variables.set(stringify!($name), $value);)*
        $crate::words::message($id, &variables)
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
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("list-and", rest = commas(items), last = last) }
}

/// "a, b, c".
pub fn commas(items: impl IntoIterator<Item = String>) -> String {
    items
        .into_iter()
        .reduce(|rest, last| t!("list-comma", rest = rest, last = last))
        .unwrap_or_default()
}

pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().collect::<Vec<_>>().join(" ")
}

/// "2:05".
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1_000 % 60)
}

/// A name that cannot reorder the words round it, even if it runs from right to left.
pub fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}
