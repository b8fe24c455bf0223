//! How a list or an object is written in a query or a form.

use std::borrow::Cow;
use std::fmt::Display;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::{JsonKind, JsonRef};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// Encodes text so that it stays one path segment, query key or query value.
pub fn percent_encode(text: &str) -> impl Display {
    utf8_percent_encode(text, RESERVED)
}

/// How a parameter's list or object travels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// `id=1&id=2`, and an object's members each under their own key.
    #[default]
    Repeated,
    /// `id=1,2`, and an object as `key,value,key,value`.
    Comma,
    /// The same, with spaces.
    Space,
    /// The same, with tabs.
    Tab,
    /// The same, with `|`.
    Pipe,
    /// `id[]=1&id[]=2`, and `filter[state]=open`.
    Deep,
    /// As JSON text.
    Json,
    /// For a header parameter: as a cookie.
    Cookie,
}

impl Style {
    /// Adds the value's `key=value` pairs, encoded.
    pub(crate) fn add_pairs(self, key: &str, value: JsonRef<'_>, pairs: &mut Vec<String>) {
        let mut add = |encoded: &dyn Display| pairs.push(format!("{}={encoded}", percent_encode(key)));
        let separator = match self {
            _ if value.is_null() => return,
            Self::Json => return add(&percent_encode(&value.compact())),
            _ if let Some(text) = value.as_scalar() => return add(&percent_encode(&text)),
            Self::Repeated | Self::Deep | Self::Cookie => return self.add_members(key, value, pairs),
            Self::Comma => ",",
            Self::Space => "%20",
            Self::Tab => "%09",
            Self::Pipe => "%7C",
        };
        let encoded = Vec::from_iter(texts(value).iter().map(|text| percent_encode(text).to_string()));
        if !encoded.is_empty() {
            add(&encoded.join(separator));
        }
    }

    fn add_members(self, key: &str, value: JsonRef<'_>, pairs: &mut Vec<String>) {
        for (name, member) in value.members().unwrap_or_default() {
            match self {
                Self::Deep => self.add_pairs(&format!("{key}[{name}]"), member, pairs),
                _ => self.of_member(member).add_pairs(&name, member, pairs),
            }
        }
        for (index, item) in value.items().unwrap_or_default().into_iter().enumerate() {
            match (self, item.kind()) {
                (_, JsonKind::Array | JsonKind::Object) => {
                    Self::Deep.add_pairs(&format!("{key}[{index}]"), item, pairs)
                }
                (Self::Deep, _) => self.add_pairs(&format!("{key}[]"), item, pairs),
                _ => self.add_pairs(key, item, pairs),
            }
        }
    }

    /// An object within an object would lose its name if its members went under their own keys.
    pub(crate) fn of_member(self, member: JsonRef<'_>) -> Self {
        if self == Self::Repeated && member.kind() == JsonKind::Object { Self::Deep } else { self }
    }
}

/// A plain value, the items of a list, or the keys and values of an object.
pub(crate) fn texts(value: JsonRef<'_>) -> Vec<Cow<'_, str>> {
    fn text(value: JsonRef<'_>) -> Option<Cow<'_, str>> {
        (!value.is_null()).then(|| value.as_scalar().unwrap_or_else(|| value.compact()))
    }
    match value.members() {
        Some(members) => members.into_iter().filter_map(|(key, member)| Some([key, text(member)?])).flatten().collect(),
        None => value.items().unwrap_or_else(|| vec![value]).into_iter().filter_map(text).collect(),
    }
}
