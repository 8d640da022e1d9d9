//! Reading JSON objects with errors that name the field.

use serde_json::{Map, Value};

use super::Error;
use super::notation::{self, quoted};
use crate::cards::Card;

/// A JSON object from its fields, leaving out those that are null.
pub fn object(fields: Vec<(&str, Value)>) -> Value {
    let mut map = Map::new();
    for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
        map.insert(name.to_owned(), value);
    }
    Value::Object(map)
}

/// A JSON object that is being read.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    /// What errors call the object, such as "position".
    name: &'static str,
    map: &'a Map<String, Value>,
}

impl<'a> Fields<'a> {
    pub fn of(name: &'static str, value: &'a Value) -> Result<Self, Error> {
        let map =
            value.as_object().ok_or_else(|| Error(format!("The {name} must be a JSON object.")))?;
        Ok(Fields { name, map })
    }

    pub fn has(self, field: &str) -> bool {
        self.map.contains_key(field)
    }

    pub fn get(self, field: &str) -> Result<&'a Value, Error> {
        self.map.get(field).ok_or_else(|| {
            Error(format!("The field \"{field}\" is missing from the {}.", self.name))
        })
    }

    /// The error for a field that is not what it should be.
    pub fn must_be(self, field: &str, expected: &str) -> Error {
        Error(format!("\"{field}\" in the {} must be {expected}.", self.name))
    }

    pub fn number(self, field: &str) -> Result<u64, Error> {
        self.get(field)?
            .as_u64()
            .ok_or_else(|| self.must_be(field, "a whole number, 0 or more, in digits alone"))
    }

    pub fn number_or(self, field: &str, default: u64) -> Result<u64, Error> {
        if self.has(field) { self.number(field) } else { Ok(default) }
    }

    /// A seat or a count. Huge ones are read alike on every platform.
    pub fn small(self, field: &str) -> Result<usize, Error> {
        Ok(self.number(field)?.min(u32::MAX.into()) as usize)
    }

    /// False if missing.
    pub fn flag(self, field: &str) -> Result<bool, Error> {
        self.map
            .get(field)
            .map_or(Some(false), Value::as_bool)
            .ok_or_else(|| self.must_be(field, "true or false"))
    }

    pub fn text(self, field: &str) -> Result<&'a str, Error> {
        self.get(field)?.as_str().ok_or_else(|| self.must_be(field, "a string"))
    }

    pub fn list(self, field: &str) -> Result<&'a [Value], Error> {
        Ok(self.get(field)?.as_array().ok_or_else(|| self.must_be(field, "a list"))?)
    }

    pub fn texts(self, field: &str) -> Result<Vec<&'a str>, Error> {
        let text = |value: &'a Value| {
            value.as_str().ok_or_else(|| self.must_be(field, "a list of strings"))
        };
        self.list(field)?.iter().map(text).collect()
    }

    pub fn cards(self, field: &str) -> Result<Vec<Card>, Error> {
        notation::read_cards(self.text(field)?).map_err(|cause| self.within(field, cause))
    }

    pub fn card_lists(self, field: &str) -> Result<Vec<Vec<Card>>, Error> {
        let read = |text| notation::read_cards(text).map_err(|cause| self.within(field, cause));
        self.texts(field)?.into_iter().map(read).collect()
    }

    /// Says in which field `cause` was found.
    pub fn within(self, field: &str, cause: Error) -> Error {
        Error(format!("In \"{field}\" of the {}: {cause}", self.name))
    }

    /// Refuses any option but the `known` ones.
    pub fn only_options(self, known: &[&str]) -> Result<(), Error> {
        match self.map.keys().find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(Error(format!(
                "{} is not an option of this game, which has: {}.",
                quoted(name),
                known.join(", ")
            ))),
            None => Ok(()),
        }
    }
}
