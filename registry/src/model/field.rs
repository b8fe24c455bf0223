//! A model's field, where absent and null differ: in a PATCH one leaves a value alone and the other clears it.

use serde::de::MapAccess;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Decimal, Open, Timestamp, Words};

/// A member of a JSON object: left out, `null`, or a value. Set one with `.into()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Field<T> {
    /// The key is not there, and is not written.
    #[default]
    Absent,
    /// The key is there with `null`.
    Null,
    /// The key is there with a value.
    Value(T),
}

impl<T> Field<T> {
    /// The value, if there is one.
    pub fn get(&self) -> Option<&T> {
        match self {
            Self::Value(value) => Some(value),
            _ => None,
        }
    }

    /// The value to change, if there is one.
    pub fn get_mut(&mut self) -> Option<&mut T> {
        match self {
            Self::Value(value) => Some(value),
            _ => None,
        }
    }

    /// The value, with absent and null both as `None`.
    pub fn into_option(self) -> Option<T> {
        match self {
            Self::Value(value) => Some(value),
            _ => None,
        }
    }

    /// The value as `&str`, `&[T]` or the model in a box, if there is one.
    pub fn as_deref(&self) -> Option<&T::Target>
    where
        T: std::ops::Deref,
    {
        self.get().map(|value| &**value)
    }

    /// Whether the key is left out.
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    #[doc(hidden)]
    pub fn read_from<'de, A: MapAccess<'de>>(&mut self, map: &mut A) -> Result<(), A::Error>
    where
        T: Deserialize<'de>,
    {
        *self = map.next_value()?;
        Ok(())
    }
}

impl<T> From<T> for Field<T> {
    fn from(value: T) -> Self {
        Self::Value(value)
    }
}

impl<T> From<T> for Field<Box<T>> {
    fn from(value: T) -> Self {
        Self::Value(Box::new(value))
    }
}

impl<W: Words> From<W> for Field<Open<W>> {
    fn from(word: W) -> Self {
        Self::Value(word.into())
    }
}

impl<W: Words> PartialEq<W> for Field<Open<W>> {
    fn eq(&self, word: &W) -> bool {
        self.get().is_some_and(|value| value == word)
    }
}

macro_rules! field_from {
    ($($source:ty => $target:ty),*) => {$(
        impl From<$source> for Field<$target> {
            fn from(value: $source) -> Self {
                Self::Value(value.into())
            }
        }
    )*};
}
field_from!(&str => String, &str => Timestamp, jiff::Timestamp => Timestamp, i64 => Decimal);

impl<T: Serialize> Serialize for Field<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::deserialize(deserializer)?.map_or(Self::Null, Self::Value))
    }
}
