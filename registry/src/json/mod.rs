//! Untyped JSON that stays text, so key order, big integers and decimals pass through exactly.

mod layout;
mod limits;
mod scan;
mod view;

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

pub use self::limits::{JsonError, MAX_INPUT_BYTES, MAX_INPUT_DEPTH};
use self::view::RAW_VALUE;
pub(crate) use self::view::Text;
pub use self::view::{JsonKind, JsonRef, SplitObject};

/// One valid JSON value, held as its text.
#[derive(Clone)]
pub struct Json(Box<str>);

impl Json {
    /// Checks a user's text against JSON's grammar and the input limits.
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        layout::check_limits(text)?;
        JsonRef::parse(text).map(JsonRef::to_owned).map_err(JsonError::Malformed)
    }

    /// Encodes any serialisable value.
    pub fn encode<T: Serialize + ?Sized>(value: &T) -> Result<Self, serde_json::Error> {
        serde_json::to_string(value).map(|text| Self(text.into()))
    }

    /// Decodes into a type of your choice, such as a model or `serde_json::Value`.
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, serde_json::Error> {
        serde_json::from_str(self.text())
    }

    /// `null`.
    pub fn null() -> Self {
        Self("null".into())
    }

    /// An object with these members, in this order.
    pub fn object<K: AsRef<str>>(members: impl IntoIterator<Item = (K, Json)>) -> Self {
        let members: Vec<(K, Json)> = members.into_iter().collect();
        Self::of_members(&Vec::from_iter(members.iter().map(|(key, value)| (key.as_ref(), value.view()))))
    }

    /// The same from parts that are borrowed.
    #[doc(hidden)]
    pub fn of_members(members: &[(&str, JsonRef<'_>)]) -> Self {
        let length: usize = members.iter().map(|(key, value)| key.len() + value.0.len() + 4).sum();
        let mut text = String::with_capacity(length.max(1) + 1);
        text.push('{');
        for (index, (key, value)) in members.iter().enumerate() {
            text.push_str(if index == 0 { "" } else { "," });
            push_quoted(&mut text, key);
            text.push(':');
            text.push_str(value.0);
        }
        text.push('}');
        Self(text.into())
    }

    /// An array of these items.
    pub fn array(items: impl IntoIterator<Item = impl Into<Json>>) -> Self {
        let items: Vec<Box<str>> = items.into_iter().map(|item| item.into().0).collect();
        Self(["[", &items.join(","), "]"].concat().into())
    }

    /// The exact text.
    pub fn text(&self) -> &str {
        &self.0
    }

    /// A view for reading parts of the value.
    pub fn view(&self) -> JsonRef<'_> {
        JsonRef(&self.0)
    }

    pub(crate) fn check_limits(&self) -> Result<(), JsonError> {
        layout::check_limits(self.text())
    }

    /// For values whose encoding cannot fail.
    pub(crate) fn of<T: Serialize + ?Sized>(value: &T) -> Self {
        Self::encode(value).expect("plain data with text keys always encodes")
    }
}

impl JsonRef<'_> {
    /// An owned copy.
    pub fn to_owned(self) -> Json {
        Json(self.0.into())
    }
}

fn push_quoted(out: &mut String, text: &str) {
    // With no early end, the compiler tests many bytes at a time.
    if text.bytes().fold(false, |found, byte| found | (byte < b' ') | (byte == b'"') | (byte == b'\\')) {
        return out.push_str(Json::of(text).text());
    }
    out.push('"');
    out.push_str(text);
    out.push('"');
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
impl From<&str> for Json {
    fn from(text: &str) -> Self {
        let mut quoted = String::with_capacity(text.len() + 2);
        push_quoted(&mut quoted, text);
        Self(quoted.into())
    }
}

impl From<&String> for Json {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Json {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

json_from!(bool, i32, i64, u16, u32, u64, usize, f64, Value, &Value);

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

/// Null.
impl Default for Json {
    fn default() -> Self {
        Self::null()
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
        self.view().serialize(serializer)
    }
}

/// `RawValue` alone fails inside a caller's `flatten` or `untagged` type, where serde has buffered the input
/// and the text is gone. So ask for it the way `RawValue` does, and rebuild the value when it is not offered.
impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(RAW_VALUE, TextOrValue)
    }
}

struct TextOrValue;

impl<'de> Visitor<'de> for TextOrValue {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any JSON value")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Json, A::Error> {
        Box::<RawValue>::deserialize(MapAccessDeserializer::new(map)).map(|raw| Json(raw.into()))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        Value::deserialize(deserializer).map(Json::from)
    }
}
