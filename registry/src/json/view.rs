//! Reads parts of JSON text without building a tree.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{layout, scan};

/// The name by which `serde_json` takes or gives a value as its text.
pub(super) const RAW_VALUE: &str = "$serde_json::private::RawValue";

const USUAL_MEMBERS: usize = 8;

/// A borrowed JSON value.
#[derive(Clone, Copy)]
pub struct JsonRef<'a>(pub(super) &'a str);

impl Serialize for JsonRef<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut raw = serializer.serialize_struct(RAW_VALUE, 1)?;
        raw.serialize_field(RAW_VALUE, self.0)?;
        raw.end()
    }
}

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
        serde_json::from_str(text).map(Self::of_raw)
    }

    fn of_raw(raw: &'a RawValue) -> Self {
        Self(raw.get())
    }

    /// Checks and splits an object in one pass: its members, and apart from them the items of its array `list`.
    /// `None` if the text is no such object.
    pub fn split_object(text: &'a str, list: &str) -> Option<SplitObject<'a>> {
        let mut deserializer = serde_json::Deserializer::from_str(text);
        let split = deserializer.deserialize_map(Splitter { list }).ok()?;
        deserializer.end().ok().map(|()| split)
    }

    /// The exact text.
    pub fn text(self) -> &'a str {
        self.0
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
        (self.kind() == JsonKind::Text).then(|| self.content(true)).flatten()
    }

    fn has_escapes(self) -> bool {
        memchr::memchr(b'\\', self.0.as_bytes()).is_some()
    }

    #[inline(always)]
    fn content(self, may_have_escapes: bool) -> Option<Cow<'a, str>> {
        if may_have_escapes && self.has_escapes() {
            return self.unescaped().map(Cow::Owned);
        }
        self.0.strip_prefix('"')?.strip_suffix('"').map(Cow::Borrowed)
    }

    #[cold]
    fn unescaped(self) -> Option<String> {
        serde_json::from_str(self.0).ok()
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
        (self.kind() == JsonKind::Array).then(|| scan::parts(self.0).map(Self).collect())
    }

    /// An object's members, in order.
    pub fn members(self) -> Option<Vec<(Cow<'a, str>, Self)>> {
        let (mut parts, has_escapes) = (self.parts_of_object()?, self.has_escapes());
        let mut members = Vec::with_capacity(USUAL_MEMBERS);
        while let Some(key) = parts.next() {
            members.push((Self(key).content(has_escapes)?, Self(parts.next()?)));
        }
        Some(members)
    }

    /// The member with exactly this key.
    pub fn member(self, key: &str) -> Option<Self> {
        let (mut parts, has_escapes) = (self.parts_of_object()?, self.has_escapes());
        // Searching is far cheaper than splitting, and only an escape could disguise the key.
        if !has_escapes && !self.0.contains(key) {
            return None;
        }
        let mut found = None;
        while let Some(name) = parts.next() {
            let value = Self(parts.next()?);
            found = (Self(name).content(has_escapes)? == key).then_some(value).or(found);
        }
        found
    }

    fn parts_of_object(self) -> Option<scan::Parts<'a>> {
        (self.kind() == JsonKind::Object).then(|| scan::parts(self.0))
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
    list: &'a str,
}

impl<'de> Visitor<'de> for Splitter<'_> {
    type Value = SplitObject<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut split = SplitObject::default();
        while let Some(Text(key)) = map.next_key()? {
            if self.list == key {
                split.items =
                    map.next_value::<Option<Vec<_>>>()?.map(|items| items.into_iter().map(JsonRef::of_raw).collect());
            } else {
                split.members.push((key, JsonRef::of_raw(map.next_value()?)));
            }
        }
        Ok(split)
    }
}
