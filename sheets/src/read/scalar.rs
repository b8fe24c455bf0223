//! Types one value for a column that is known only at run time.

use cordboard_registry::Json;

use super::numbers;
use super::options::DecimalMark;
use super::problem::Problem;

const YES: [&str; 13] = ["true", "yes", "y", "t", "1", "on", "ja", "wahr", "oui", "vrai", "sí", "si", "verdadero"];
const NO: [&str; 12] = ["false", "no", "n", "f", "0", "off", "nein", "nee", "falsch", "non", "faux", "falso"];

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum ScalarType {
    Text,
    Boolean,
    Integer,
    Number,
}

impl ScalarType {
    /// The type that JSON Schema calls by this name.
    pub fn from_schema(name: &str) -> Option<Self> {
        match name {
            "string" => Some(Self::Text),
            "boolean" => Some(Self::Boolean),
            "integer" => Some(Self::Integer),
            "number" => Some(Self::Number),
            _ => None,
        }
    }

    /// Reads a value with no file around it: `1.234` is a decimal, and `1,234` is ambiguous.
    /// A problem's message follows the text in a sentence.
    pub fn parse(self, text: &str) -> Result<Json, Problem> {
        let likely = (self == Self::Number && !text.contains(',')).then_some(DecimalMark::Point);
        self.parse_with(text, None, likely)
    }

    /// `given` rules out the other decimal mark, and `likely` only decides what could be either.
    pub(super) fn parse_with(
        self,
        text: &str,
        given: Option<DecimalMark>,
        likely: Option<DecimalMark>,
    ) -> Result<Json, Problem> {
        match self {
            Self::Text => Ok(text.into()),
            Self::Boolean => match text.trim().to_lowercase().as_str() {
                word if YES.contains(&word) => Ok(true.into()),
                word if NO.contains(&word) => Ok(false.into()),
                _ => Err(Problem::new("is not yes or no (nor true or false)")),
            },
            Self::Integer | Self::Number => {
                let number = numbers::number(text.trim(), self == Self::Integer, given, likely)?;
                Json::parse(&number).map_err(|error| Problem::new(error.to_string()))
            }
        }
    }
}
