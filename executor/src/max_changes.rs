//! Limits on how much one plan or task may change.

use std::fmt;
use std::str::FromStr;

use cordboard_registry::Remedy;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::Error;

/// Without a limit, removals that nobody named may reach this share of their scope, or this many if that is more.
const USUAL_PERCENT: u64 = 10;
const ALWAYS_ALLOWED: u64 = 5;

/// The most changes that a plan may have. It parses from `25` or `10%`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum MaxChanges {
    /// This many.
    Count(u64),
    /// This share of the objects in scope. 100 allows everything.
    Percent(f64),
}

impl MaxChanges {
    /// Refuses more `changes` than it allows among this many `objects`.
    #[doc(hidden)]
    pub fn check(self, changes: u64, objects: u64) -> Result<(), Error> {
        let objects = objects.max(changes);
        let limit = match self {
            Self::Count(most) if changes > most => self.to_string(),
            Self::Percent(most) if changes as f64 * 100.0 > most * objects as f64 => format!("{self} of {objects}"),
            _ => return Ok(()),
        };
        let noun = if changes == 1 { "change" } else { "changes" };
        Err(refusal(&format!("it would make {changes} {noun}, and the limit is {limit}"), changes))
    }
}

fn refusal(cause: &str, changes: u64) -> Error {
    Error::refused(format!("{cause}, so no write was sent")).with_remedy(Remedy::AllowChanges(changes))
}

impl fmt::Display for MaxChanges {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(formatter),
            Self::Percent(percent) => write!(formatter, "{percent}%"),
        }
    }
}

impl FromStr for MaxChanges {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let limit = match text.trim().strip_suffix('%') {
            Some(share) => share.trim().parse().ok().filter(|share| (0.0..=100.0).contains(share)).map(Self::Percent),
            None => text.trim().parse().ok().map(Self::Count),
        };
        limit.ok_or_else(|| {
            Error::refused("a limit on changes is a whole number such as 25, or a share from 0% to 100%")
        })
    }
}

/// From a whole number, or from text.
impl<'de> Deserialize<'de> for MaxChanges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(deserializer)?;
        value.as_str().map_or_else(|| value.to_string().parse(), str::parse).map_err(de::Error::custom)
    }
}

/// The objects that some work concerns, such as a table's rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scope {
    /// What they are, in the plural.
    pub noun: String,
    /// How many there are.
    pub objects: u64,
    /// How many are removed only because the input lacks them.
    pub unnamed_removals: u64,
}

impl Scope {
    /// What it removes, in words, if that is more than is allowed where no limit is given.
    pub fn excess(&self) -> Option<String> {
        let Self { noun, objects, unnamed_removals } = self;
        (*unnamed_removals > ALWAYS_ALLOWED.max(objects * USUAL_PERCENT / 100)).then(|| {
            format!(
                "it would remove {unnamed_removals} of the {objects} {noun}, over a tenth of them, only because the \
                 input lacks them"
            )
        })
    }

    /// Refuses an [excess](Self::excess). `changes` counts all of the work, as the limit that would allow it must.
    pub fn check(&self, changes: u64) -> Result<(), Error> {
        self.excess().map_or(Ok(()), |cause| Err(refusal(&cause, changes)))
    }
}
