//! A record's `rules`, read and written from the game's declaration.

use serde_json::Value;

use super::{Error, Fields, Written};
use crate::rules::{BySeat, Setup, Values};

/// Each option is in its range. Whether they go together depends on the seats, and is checked with the position.
pub fn read_options<G: Written>(rules: Fields) -> Result<G::Options, Error> {
    let (mut setup, declared) = (Setup::standard(G::KIND), Setup::declared(G::KIND));
    rules.only_options(&declared.iter().map(|option| option.key).collect::<Vec<_>>())?;
    for option in declared.into_iter().filter(|option| rules.has(option.key)) {
        let value = match option.values {
            Values::Switch => rules.flag(option.key)?.into(),
            // What is no whole number gets the message that gives the range.
            Values::Number { .. } => rules.number(option.key).unwrap_or(u64::MAX),
            Values::Milliseconds { .. } => rules.number(option.key)?,
            Values::BySeat => rules.by_seat(option.key)?.0,
        };
        setup.set(option, value)?;
    }
    Ok(setup.options_of::<G>())
}

pub fn write_options<G: Written>(options: G::Options) -> Value {
    let (setup, standard) = (Setup::of::<G>(options), Setup::standard(G::KIND));
    let written = setup.values().filter(|&(option, value)| {
        G::ALWAYS_WRITTEN.contains(&option.key) || value != standard.get(option)
    });
    let fields = written.map(|(option, value)| match option.values {
        Values::Switch => (option.key, Value::from(value == 1)),
        Values::BySeat => (option.key, BySeat(value).to_list().into()),
        _ => (option.key, value.into()),
    });
    // Collecting would add a copy of the standard sort to the page.
    let mut map = serde_json::Map::new();
    map.extend(fields.map(|(key, value)| (key.to_owned(), value)));
    map.into()
}
