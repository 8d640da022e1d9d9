//! Reading JSON objects field by field, where one error for the whole object would not do.

use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde_json::{Map, Value};

use super::{Error, Expected, notation};
use crate::cards::Card;
use crate::rules::BySeat;

/// Reads a struct that has `#[serde(default)]`, leaving out each field that makes no sense.
pub fn lenient<'a, T: Deserialize<'a> + Default>(fields: &'a Map<String, Value>) -> T {
    let read = |fields: Vec<_>| T::deserialize(MapDeserializer::new(fields.into_iter()));
    let fields = fields.iter().map(|(name, value)| (name.as_str(), value));
    read(fields.filter(|&field| read(vec![field]).is_ok()).collect()).unwrap_or_default()
}

/// For `#[serde(skip_serializing_if)]`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The part of a record that decides the game. People write it by hand, so each error names its field.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub(super) name: &'static str,
    pub(super) map: &'a Map<String, Value>,
}

impl<'a> Fields<'a> {
    pub fn of(name: &'static str, value: &'a Value) -> Result<Self, Error> {
        Ok(Fields { name, map: value.as_object().ok_or(Error::NotAnObject { object: name })? })
    }

    pub fn has(self, field: &str) -> bool {
        self.map.contains_key(field)
    }

    pub fn get(self, field: &'static str) -> Result<&'a Value, Error> {
        self.map.get(field).ok_or(Error::MissingField { object: self.name, field })
    }

    pub fn must_be(self, field: &'static str, expected: Expected) -> Error {
        Error::WrongField { object: self.name, field, expected }
    }

    pub fn within(self, field: &'static str, cause: Error) -> Error {
        Error::InField { object: self.name, field, cause: cause.into() }
    }

    fn read<T: Deserialize<'a>>(self, field: &'static str, expected: Expected) -> Result<T, Error> {
        T::deserialize(self.get(field)?).map_err(|_| self.must_be(field, expected))
    }

    pub fn number(self, field: &'static str) -> Result<u64, Error> {
        self.read(field, Expected::Number)
    }

    /// A seat or a count. Huge ones are read alike on every platform.
    pub fn small(self, field: &'static str) -> Result<usize, Error> {
        Ok(self.number(field)?.min(u32::MAX.into()) as usize)
    }

    pub fn small_or_zero(self, field: &'static str) -> Result<usize, Error> {
        if self.has(field) { self.small(field) } else { Ok(0) }
    }

    pub fn by_seat(self, field: &'static str) -> Result<BySeat, Error> {
        let numbers: Vec<u8> = self.read(field, Expected::BySeat)?;
        BySeat::from_list(&numbers).ok_or(self.must_be(field, Expected::BySeat))
    }

    pub fn flag(self, field: &'static str) -> Result<bool, Error> {
        self.read(field, Expected::Flag)
    }

    pub fn text(self, field: &'static str) -> Result<&'a str, Error> {
        self.read(field, Expected::Text)
    }

    pub fn texts(self, field: &'static str) -> Result<Vec<&'a str>, Error> {
        self.read(field, if self.get(field)?.is_array() { Expected::Texts } else { Expected::List })
    }

    pub fn cards(self, field: &'static str) -> Result<Vec<Card>, Error> {
        notation::read_cards(self.text(field)?).map_err(|cause| self.within(field, cause))
    }

    pub fn card_lists(self, field: &'static str) -> Result<Vec<Vec<Card>>, Error> {
        let read = |text| notation::read_cards(text).map_err(|cause| self.within(field, cause));
        self.texts(field)?.into_iter().map(read).collect()
    }

    /// Refuses any option but the `known` ones.
    pub fn only_options(self, known: &[&'static str]) -> Result<(), Error> {
        match self.map.keys().find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(Error::UnknownOption { name: name.clone(), known: known.to_vec() }),
            None => Ok(()),
        }
    }
}
