//! Parts of a sentence that are worded late, so that the sentence can ask for the form that its grammar needs.
//!
//! A translation writes `{ FORM($card, "accusative") }` or `{ PERSON($name) -> … }`: see docs/languages.md.

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::{display, isolated, list, message};

const YOU: &str = "you";

#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// A message's id and its variables. It is also given `$form`.
    Message(&'static str, Vec<(&'static str, FluentValue<'static>)>),
    /// "a, b and c", each in the same form.
    List(Vec<Phrase>),
    /// A player's name, which has one form.
    Name(String),
}

/// Like `t!`, but as a [`Phrase`].
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase::Message($id, vec![$((stringify!($name), $value.into())),*])
    };
}

pub(crate) use phrase;

impl Phrase {
    pub fn you() -> Phrase {
        phrase!(YOU)
    }

    pub fn list(items: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
        Phrase::List(items.into_iter().map(Into::into).collect())
    }

    fn in_form(&self, form: &str) -> String {
        match self {
            Phrase::Message(id, variables) => {
                let mut variables = FluentArgs::from_iter(variables.iter().cloned());
                variables.set("form", form);
                message(id, variables)
            }
            Phrase::List(items) => list(items.iter().map(|item| item.in_form(form))),
            Phrase::Name(name) => name.clone(),
        }
    }

    fn has_you(&self) -> bool {
        match self {
            Phrase::Message(id, _) => *id == YOU,
            Phrase::List(items) => items.iter().any(Phrase::has_you),
            Phrase::Name(_) => false,
        }
    }

    fn within<'a>(value: &'a FluentValue) -> Option<&'a Phrase> {
        let FluentValue::Custom(custom) = value else { return None };
        custom.as_any().downcast_ref()
    }
}

display!(Phrase, |phrase| phrase.in_form("plain"));

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        isolated(self.to_string()).into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        isolated(self.to_string()).into()
    }
}

impl From<Phrase> for FluentValue<'_> {
    fn from(phrase: Phrase) -> Self {
        FluentValue::Custom(Box::new(phrase))
    }
}

/// Fluent's `FORM($phrase, "name")`. A number or a text has only the one form.
pub(super) fn form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [value, FluentValue::String(form)] = arguments else { return FluentValue::Error };
    let Some(phrase) = Phrase::within(value) else { return value.clone() };
    let text = phrase.in_form(form);
    // Such as a gender, which a selector must find bare.
    if text.is_ascii() { text.into() } else { isolated(text).into() }
}

/// Fluent's `PERSON($name)`: "you" if the reader is that player or among those players, or else "other".
pub(super) fn person<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let has_you = arguments.iter().filter_map(Phrase::within).any(Phrase::has_you);
    if has_you { YOU.into() } else { "other".into() }
}
