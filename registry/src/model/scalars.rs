//! Timestamps and decimals that keep their text, and parse on request.

use std::fmt;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Json, JsonKind, Shape, ShapeKind, Shaped};

/// A `date-time` as the platform wrote it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timestamp(String);

impl Timestamp {
    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The instant that the text names.
    pub fn parse(&self) -> Result<jiff::Timestamp, jiff::Error> {
        self.0.parse()
    }
}

impl From<&str> for Timestamp {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

/// Written to the millisecond, as the platform writes it.
impl From<jiff::Timestamp> for Timestamp {
    fn from(instant: jiff::Timestamp) -> Self {
        Self(format!("{instant:.3}"))
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Shaped for Timestamp {
    fn shape() -> Shape {
        Shape { format: Some("date-time".into()), ..ShapeKind::Text.into() }
    }
}

/// A number as it was written: `1.10` stays `1.10`, and `5` does not become `5.0`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Decimal(Json);

impl Decimal {
    /// `None` for NaN and the infinities, which JSON cannot hold.
    pub fn from_f64(number: f64) -> Option<Self> {
        number.is_finite().then(|| Self(number.into()))
    }

    /// The nearest `f64`.
    pub fn to_f64(&self) -> f64 {
        self.as_str().parse().expect("every JSON number is a valid float literal")
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        self.0.text()
    }
}

impl From<i64> for Decimal {
    fn from(number: i64) -> Self {
        Self(number.into())
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Json::deserialize(deserializer)?;
        match json.view().kind() {
            JsonKind::Number => Ok(Self(json)),
            other => Err(D::Error::custom(format_args!("expected a number, found {other}"))),
        }
    }
}

impl Shaped for Decimal {
    fn shape() -> Shape {
        ShapeKind::Number.into()
    }
}
