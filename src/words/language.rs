//! The language in use: its messages, and its direction.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{intl, phrase};

type Bundle = FluentBundle<FluentResource>;

/// Built in, since the arena speaks it, and it stands in for any message that a translation lacks.
const ENGLISH: &[&str] = &[
    include_str!("../../locales/en/cards.ftl"),
    include_str!("../../locales/en/coach.ftl"),
    include_str!("../../locales/en/findings.ftl"),
    include_str!("../../locales/en/first-screen.ftl"),
    include_str!("../../locales/en/friends.ftl"),
    include_str!("../../locales/en/home.ftl"),
    include_str!("../../locales/en/lab.ftl"),
    include_str!("../../locales/en/lessons.ftl"),
    include_str!("../../locales/en/library.ftl"),
    include_str!("../../locales/en/links.ftl"),
    include_str!("../../locales/en/live.ftl"),
    include_str!("../../locales/en/options.ftl"),
    include_str!("../../locales/en/puzzles.ftl"),
    include_str!("../../locales/en/records.ftl"),
    include_str!("../../locales/en/refusals.ftl"),
    include_str!("../../locales/en/replay.ftl"),
    include_str!("../../locales/en/rivals.ftl"),
    include_str!("../../locales/en/rulebook.ftl"),
    include_str!("../../locales/en/smokestack.ftl"),
    include_str!("../../locales/en/stacked.ftl"),
    include_str!("../../locales/en/storage.ftl"),
    include_str!("../../locales/en/table.ftl"),
];

thread_local! {
    static BUNDLE: RefCell<Bundle> = RefCell::new(bundle("en", String::new()));
}

fn bundle(tag: &str, translation: String) -> Bundle {
    let mut bundle = Bundle::new(vec![tag.parse().unwrap_or_default()]);
    for file in ENGLISH.iter().map(|&file| file.to_owned()).chain([translation]) {
        // Fluent keeps whatever it can read of a damaged file.
        bundle.add_resource_overriding(FluentResource::try_new(file).unwrap_or_else(|it| it.0));
    }
    _ = bundle.add_function("FORM", phrase::form);
    _ = bundle.add_function("PERSON", phrase::person);
    _ = bundle.add_function("PLURAL", plural);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(intl::number(number.value)),
        _ => None,
    }));
    bundle.set_use_isolating(false);
    bundle
}

/// `PLURAL($count)`, for Arabic, whose plurals Fluent has wrong above 100. Below that, exact numbers can be selected too.
fn plural<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [count @ FluentValue::Number(number)] if number.value > 100.0 => {
            intl::plural(number.value).map_or(count.clone(), Into::into)
        }
        [count] => count.clone(),
        _ => FluentValue::Error,
    }
}

/// From now on every message is in this language. `translation` is the files of its folder, joined.
pub fn set_language(tag: &str, translation: String) {
    BUNDLE.set(bundle(tag, translation));
    intl::set_locale(&message("locale", FluentArgs::new()));
    // Any name, number or game's title may run against such a language, so Fluent isolates them all.
    let is_right_to_left = is_right_to_left();
    BUNDLE.with_borrow_mut(|bundle| bundle.set_use_isolating(is_right_to_left));
}

pub(super) fn is_right_to_left() -> bool {
    message("language-direction", FluentArgs::new()) == "rtl"
}

pub(super) fn has_message(id: &str) -> bool {
    BUNDLE.with_borrow(|bundle| bundle.has_message(id))
}

/// The message `id` with its variables filled in. Prefer `t!`, whose ids a test checks.
pub fn message(id: &str, variables: FluentArgs) -> String {
    let variables = FluentArgs::from_iter(variables.into_iter().map(|(name, value)| match value {
        FluentValue::String(text) => (name, isolated(text.into()).into()),
        value => (name, value),
    }));
    BUNDLE.with_borrow(|bundle| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    })
}

/// Text in a script that runs from right to left is marked off, so that it cannot reorder the words round it.
pub(super) fn isolated(text: String) -> String {
    // The blocks that Unicode keeps for such scripts.
    let is_reversed = |c| matches!(u32::from(c), 0x590..0x900 | 0xFB1D..0xFE00 | 0xFE70..0xFEFF | 0x10800..0x11000 | 0x1E800..0x1F000);
    if text.contains(is_reversed) { marked_off(&text) } else { text }
}

pub(super) fn marked_off(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}
