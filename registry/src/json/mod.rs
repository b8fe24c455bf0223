//! Untyped JSON that stays text, so key order, big integers and decimals pass through exactly.

mod layout;
mod view;

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

pub(crate) use self::view::Text;
pub use self::view::{JsonKind, JsonRef, SplitObject};

/// The most JSON that one call's params or body may hold: 32 MiB.
pub const MAX_INPUT_BYTES: usize = 32 << 20;
/// The deepest that arrays and objects may nest in one call's params or body.
pub const MAX_INPUT_DEPTH: usize = 100;

/// One valid JSON value, held as its text.
#[derive(Clone)]
pub struct Json(Box<RawValue>);

/// Why some text was not taken as JSON. The message never quotes the text, which may hold a secret.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JsonError {
    /// It breaks JSON's grammar.
    #[error("is not valid JSON: {0}")]
    Malformed(serde_json::Error),
    /// It is longer than [`MAX_INPUT_BYTES`].
    #[error("is larger than the limit of {} MiB; split it over several calls", MAX_INPUT_BYTES >> 20)]
    TooLarge,
    /// It nests deeper than [`MAX_INPUT_DEPTH`].
    #[error("nests deeper than the limit of {MAX_INPUT_DEPTH} levels; flatten it")]
    TooDeep,
}

impl Json {
    /// Checks a user's text against JSON's grammar and the input limits.
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        layout::check_limits(text)?;
        JsonRef::parse(text).map(JsonRef::to_owned).map_err(JsonError::Malformed)
    }

    /// Encodes any serialisable value.
    pub fn encode<T: Serialize + ?Sized>(value: &T) -> Result<Self, serde_json::Error> {
        serde_json::value::to_raw_value(value).map(Self)
    }

    /// Decodes into a type of your choice, such as a model or `serde_json::Value`.
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, serde_json::Error> {
        serde_json::from_str(self.text())
    }

    /// `null`.
    pub fn null() -> Self {
        Self(RawValue::NULL.to_owned())
    }

    /// An object with these members, in this order.
    pub fn object<K: AsRef<str>>(members: impl IntoIterator<Item = (K, Json)>) -> Self {
        let members: Vec<(K, Json)> = members.into_iter().collect();
        Self::of(&Members(&members))
    }

    /// An array of these items.
    pub fn array(items: impl IntoIterator<Item = impl Into<Json>>) -> Self {
        Self::of(&items.into_iter().map(Into::into).collect::<Vec<Json>>())
    }

    /// The exact text.
    pub fn text(&self) -> &str {
        self.0.get()
    }

    /// A view for reading parts of the value.
    pub fn view(&self) -> JsonRef<'_> {
        JsonRef(&self.0)
    }

    /// A copy with the member at `path` set, and objects made along the way. Other members keep their place
    /// and text. `None` if something on the way is neither an object nor null.
    pub fn with_member(&self, path: &[&str], value: Json) -> Option<Self> {
        let Some((first, rest)) = path.split_first() else { return Some(value) };
        let old = if self.view().is_null() { Vec::new() } else { self.view().members()? };
        let mut members: Vec<_> = old.into_iter().map(|(key, value)| (key, value.to_owned())).collect();
        match members.iter_mut().rev().find(|(key, _)| key == first) {
            Some((_, member)) => *member = member.with_member(rest, value)?,
            None => members.push(((*first).into(), Self::null().with_member(rest, value)?)),
        }
        Some(Self::object(members))
    }

    pub(crate) fn check_limits(&self) -> Result<(), JsonError> {
        layout::check_limits(self.text())
    }

    /// For values whose encoding cannot fail.
    pub(crate) fn of<T: Serialize + ?Sized>(value: &T) -> Self {
        Self::encode(value).expect("plain data with text keys always encodes")
    }
}

/// Serialises pairs as an object, in order.
pub(crate) struct Members<'a, K>(pub &'a [(K, Json)]);

impl<K: AsRef<str>> Serialize for Members<'_, K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key.as_ref(), value)))
    }
}

macro_rules! json_from {
    ($($source:ty),*) => {$(
        impl From<$source> for Json {
            fn from(value: $source) -> Self {
                Self::of(&value)
            }
        }
    )*};
}
json_from!(&str, String, &String, bool, i32, i64, u16, u32, u64, usize, f64, Value, &Value);

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(Self::null, Into::into)
    }
}

impl<T: Into<Json>> From<Vec<T>> for Json {
    fn from(items: Vec<T>) -> Self {
        Self::array(items)
    }
}

/// Equal when the text is, apart from white space.
impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text() || self.view().compact() == other.view().compact()
    }
}

/// The exact text, secrets included.
impl fmt::Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.text())
    }
}

/// The text, with members that are named like secrets redacted.
impl fmt::Debug for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(formatter)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// `RawValue` alone fails inside a caller's `flatten` or `untagged` type, where serde has buffered the input
/// and the text is gone. So ask for it the way `RawValue` does, and rebuild the value when it is not offered.
impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct("$serde_json::private::RawValue", TextOrValue)
    }
}

struct TextOrValue;

impl<'de> Visitor<'de> for TextOrValue {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any JSON value")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Json, A::Error> {
        Box::<RawValue>::deserialize(MapAccessDeserializer::new(map)).map(Json)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        Value::deserialize(deserializer).map(Json::from)
    }
}
