//! Reads parts of JSON text without building a tree.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::layout;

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

    /// Checks and splits an object in one pass: its members, and apart from them the items of its array `list`.
    /// `None` if the text is no such object.
    pub fn split_object(text: &'a str, list: &str) -> Option<SplitObject<'a>> {
        let mut deserializer = serde_json::Deserializer::from_str(text);
        let split = deserializer.deserialize_map(Splitter { list: Some(list) }).ok()?;
        deserializer.end().ok().map(|()| split)
    }

    /// The exact text.
    pub fn text(self) -> &'a str {
        self.0.get()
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
        let split = || serde_json::Deserializer::from_str(self.text()).deserialize_map(Splitter { list: None }).ok();
        (self.kind() == JsonKind::Object).then(split).flatten().map(|split| split.members)
    }

    /// The member with exactly this key.
    pub fn member(self, key: &str) -> Option<Self> {
        // Searching is far cheaper than parsing, and only an escape could disguise the key.
        if !self.text().contains(key) && !self.text().contains('\\') {
            return None;
        }
        self.members()?.into_iter().rev().find(|(name, _)| name == key).map(|(_, value)| value)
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

/// A string that borrows unless it has escapes.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// An object, with one of its arrays split into items.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct SplitObject<'a> {
    /// The other members, in order.
    pub members: Vec<(Cow<'a, str>, JsonRef<'a>)>,
    /// The array's items, unless it is absent or null.
    pub items: Option<Vec<JsonRef<'a>>>,
}

struct Splitter<'a> {
    list: Option<&'a str>,
}

impl<'de> Visitor<'de> for Splitter<'_> {
    type Value = SplitObject<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut split = SplitObject::default();
        while let Some(Text(key)) = map.next_key()? {
            if self.list == Some(&key) {
                split.items = map.next_value::<Option<Vec<_>>>()?.map(|items| items.into_iter().map(JsonRef).collect());
            } else {
                split.members.push((key, JsonRef(map.next_value()?)));
            }
        }
        Ok(split)
    }
}
