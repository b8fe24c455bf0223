//! Reads parts of JSON text without building a tree.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::{Json, layout};

/// A borrowed JSON value.
#[derive(Clone, Copy, Serialize)]
#[serde(transparent)]
pub struct JsonRef<'a>(pub(super) &'a RawValue);

/// The six kinds of JSON value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum JsonKind {
    Null,
    Boolean,
    Number,
    Text,
    Array,
    Object,
}

impl fmt::Display for JsonKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Null => "null",
            Self::Boolean => "a boolean",
            Self::Number => "a number",
            Self::Text => "text",
            Self::Array => "a list",
            Self::Object => "an object",
        })
    }
}

impl<'a> JsonRef<'a> {
    /// Checks the grammar only, for text such as a reply that the input limits do not bind.
    pub fn parse(text: &'a str) -> Result<Self, serde_json::Error> {
        serde_json::from_str(text).map(Self)
    }

    /// The exact text.
    pub fn text(self) -> &'a str {
        self.0.get()
    }

    /// An owned copy.
    pub fn to_owned(self) -> Json {
        Json(self.0.to_owned())
    }

    /// Which kind of value this is.
    pub fn kind(self) -> JsonKind {
        match self.text().as_bytes()[0] {
            b'n' => JsonKind::Null,
            b't' | b'f' => JsonKind::Boolean,
            b'"' => JsonKind::Text,
            b'[' => JsonKind::Array,
            b'{' => JsonKind::Object,
            _ => JsonKind::Number,
        }
    }

    /// Whether this is `null`.
    pub fn is_null(self) -> bool {
        self.kind() == JsonKind::Null
    }

    /// Whether this is a number written without a fraction or an exponent, however large.
    pub fn is_integer(self) -> bool {
        self.kind() == JsonKind::Number && !self.text().contains(['.', 'e', 'E'])
    }

    /// A string's content.
    pub fn as_str(self) -> Option<Cow<'a, str>> {
        self.read::<Text>(JsonKind::Text).map(|text| text.0)
    }

    /// A whole number that is not negative.
    pub fn as_u64(self) -> Option<u64> {
        self.text().parse().ok()
    }

    /// A string's content, or the text of a number or boolean.
    pub fn as_scalar(self) -> Option<Cow<'a, str>> {
        match self.kind() {
            JsonKind::Number | JsonKind::Boolean => Some(self.text().into()),
            _ => self.as_str(),
        }
    }

    /// An array's items.
    pub fn items(self) -> Option<Vec<Self>> {
        self.read::<Vec<&RawValue>>(JsonKind::Array).map(|items| items.into_iter().map(Self).collect())
    }

    /// An object's members, in order.
    pub fn members(self) -> Option<Vec<(Cow<'a, str>, Self)>> {
        self.read::<InOrder>(JsonKind::Object).map(|members| members.0)
    }

    /// The member with exactly this key.
    pub fn member(self, key: &str) -> Option<Self> {
        self.members()?.into_iter().rev().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// The value at a dotted path such as `cursors.after`, unless it is absent or null.
    pub fn at(self, path: &str) -> Option<Self> {
        path.split('.').try_fold(self, Self::member).filter(|value| !value.is_null())
    }

    /// Whether its arrays and objects nest more than this many levels.
    pub fn is_deeper_than(self, levels: usize) -> bool {
        layout::is_deeper_than(self.text(), levels)
    }

    /// The text on one line, without white space between tokens.
    pub fn compact(self) -> Cow<'a, str> {
        layout::compact(self.text())
    }

    /// The text indented by two spaces a level, starting `level` levels in.
    pub fn pretty(self, level: usize) -> String {
        layout::pretty(self.text(), level)
    }

    fn read<T: Deserialize<'a>>(self, kind: JsonKind) -> Option<T> {
        (self.kind() == kind).then(|| serde_json::from_str(self.text()).ok()).flatten()
    }
}

/// The text, with members that are named like secrets redacted.
impl fmt::Debug for JsonRef<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(crate::Shape::any().redact(*self).text())
    }
}

/// A string that borrows unless it has escapes.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

struct InOrder<'a>(Vec<(Cow<'a, str>, JsonRef<'a>)>);

impl<'de> Deserialize<'de> for InOrder<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for InOrder<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Text(key), value)) = map.next_entry()? {
            self.0.push((key, JsonRef(value)));
        }
        Ok(self)
    }
}
