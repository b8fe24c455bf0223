//! Enums that keep a word which this version does not know.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::json::Text;
use crate::{Shape, ShapeKind, Shaped};

/// The known words of an enum. `#[model]` implements it.
pub trait Words: Copy + Eq + 'static {
    /// One string with a word a line, since a pointer for each word would slow start-up.
    #[doc(hidden)]
    const WORDS: &'static str;
    /// Every variant.
    const ALL: &'static [Self];

    /// The variant with exactly this word.
    fn from_word(word: &str) -> Option<Self>;

    /// The word as it travels.
    fn as_str(&self) -> &'static str {
        let found = Self::ALL.iter().zip(Self::WORDS.split('\n')).find(|(variant, _)| *variant == self);
        found.map_or("", |(_, word)| word)
    }
}

/// A word of `W`, or any other that the platform sent.
#[derive(Clone, PartialEq, Eq)]
pub struct Open<W>(Word<W>);

#[derive(Clone, PartialEq, Eq)]
enum Word<W> {
    Known(W),
    Other(Box<str>),
}

impl<W: Words> Open<W> {
    /// The variant, if this version knows the word.
    pub fn known(&self) -> Option<W> {
        match self.0 {
            Word::Known(word) => Some(word),
            Word::Other(_) => None,
        }
    }

    /// The word as it travels.
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Word::Known(word) => word.as_str(),
            Word::Other(word) => word,
        }
    }
}

impl<W: Words> From<W> for Open<W> {
    fn from(word: W) -> Self {
        Self(Word::Known(word))
    }
}

impl<W: Words> From<&str> for Open<W> {
    fn from(text: &str) -> Self {
        Self(W::from_word(text).map_or_else(|| Word::Other(text.into()), Word::Known))
    }
}

impl<W: Words> PartialEq<W> for Open<W> {
    fn eq(&self, word: &W) -> bool {
        self.known() == Some(*word)
    }
}

impl<W: Words> fmt::Display for Open<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl<W: Words> fmt::Debug for Open<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), formatter)
    }
}

impl<W: Words> Serialize for Open<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, W: Words> Deserialize<'de> for Open<W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Text::deserialize(deserializer).map(|Text(text)| Self::from(&*text))
    }
}

impl<W: Words> Shaped for Open<W> {
    fn shape() -> Shape {
        words_shape(W::WORDS)
    }
}

#[inline(never)]
fn words_shape(words: &str) -> Shape {
    Shape { values: words.lines().map(str::to_owned).collect(), ..ShapeKind::Text.into() }
}
