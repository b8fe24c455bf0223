//! A plan, and the secrets that it needs.

use std::collections::BTreeSet;
use std::fmt;

use cordboard_executor::Error;
use cordboard_executor::internal::Scope;
use cordboard_registry::Json;
use serde::{Deserialize, Serialize};

use super::row::PlannedRow;
use super::step::Step;
use crate::org::Org;

/// A change to one org, as an ordered list of steps. Applying it carries out those steps and no others.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Plan {
    pub(crate) id: String,
    pub(crate) made: String,
    pub(crate) org: Org,
    pub(crate) operation: String,
    /// Whether its rows are of many operations, so that `operation` is only what the run is called.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_composed: bool,
    /// What its user calls its run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) label: Option<String>,
    /// The sheet's name, and the hash of its rows.
    pub(crate) source: Option<String>,
    pub(crate) fingerprint: Option<String>,
    /// The run that it reverses, and how long that one's journal was.
    pub(crate) undoes: Option<String>,
    pub(crate) journal_length: u64,
    /// The run that it goes on with, whose journal has no plan of its own.
    pub(crate) continues: Option<String>,
    /// Why it wipes what it cannot read, and whether that was allowed.
    pub(crate) replaces: Option<String>,
    pub(crate) may_replace: bool,
    /// How many rows there are. A plan that was stopped has fewer.
    pub(crate) row_count: u64,
    pub(crate) cost: Cost,
    /// The sets of objects that it concerns, where its maker has said.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) scopes: Vec<Scope>,
    /// The operations that planning called.
    pub(crate) called: BTreeSet<String>,
    pub(crate) rows: Vec<PlannedRow>,
    pub(crate) steps: Vec<Step>,
    /// The unfinished run of the same file, if there is one.
    #[serde(skip)]
    pub(crate) interrupted: Option<String>,
    /// The finished run of the same rows, whose creations it would repeat.
    #[serde(skip)]
    pub(crate) repeats: Option<String>,
}

/// About what applying a plan takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Cost {
    /// Its reads and writes.
    pub calls: u64,
    /// Their time at the org's rate.
    pub seconds: u64,
    /// That rate.
    pub per_minute: u32,
}

impl Cost {
    pub(crate) fn of(calls: u64, per_minute: u32) -> Self {
        Self { calls, seconds: (calls * 60).div_ceil(per_minute.max(1).into()), per_minute }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { calls, seconds, per_minute } = *self;
        let time = if seconds < 120 { format!("{seconds} s") } else { format!("{} min", seconds.div_ceil(60)) };
        write!(formatter, "about {calls} call{}, {time} at {per_minute} a minute", if calls == 1 { "" } else { "s" })
    }
}

impl Plan {
    /// What tells it from every other plan, even one with the same steps.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The operation that was asked for.
    pub fn operation(&self) -> &str {
        &self.operation
    }

    /// Whether [`Self::operation`] is only a name for it, such as `promote`, and no operation of the registry.
    pub fn is_composed(&self) -> bool {
        self.is_composed
    }

    /// The run that it reverses, if it is an undo.
    pub fn undoes(&self) -> Option<&str> {
        self.undoes.as_deref()
    }

    /// The only org that it can be applied to.
    pub fn org(&self) -> &Org {
        &self.org
    }

    /// Its steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Adds to the note on the step at this place.
    pub fn add_note(&mut self, step: usize, note: &str) {
        self.steps.get_mut(step).into_iter().for_each(|step| step.add_note(note));
    }

    /// About what applying it takes.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The secrets that it must be given: `body.password`, or `2.body.password` for one row of several.
    pub fn missing_secrets(&self) -> Vec<String> {
        let missing = self.steps.iter().flat_map(|step| &step.secrets).filter(|secret| secret.value.is_none());
        let mut seen = BTreeSet::new();
        missing.filter_map(|secret| secret.name.clone()).filter(|name| seen.insert(name.clone())).collect()
    }

    /// The secrets that it holds, as [`Self::give_secret`] takes them.
    pub fn secrets(&self) -> Vec<(String, String)> {
        let text = |value: &Json| value.view().as_str().map_or_else(|| value.to_string(), String::from);
        let secrets = self.steps.iter().flat_map(|step| &step.secrets);
        secrets.filter_map(|secret| secret.name.clone().zip(secret.value.as_ref().map(text))).collect()
    }

    /// Gives it a secret. One that is an object, as a credential's fields are, is given as JSON.
    pub fn give_secret(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let as_object = Json::parse(value).ok().filter(|json| json.view().members().is_some());
        let (value, mut is_needed) = (as_object.unwrap_or_else(|| value.into()), false);
        for secret in self.steps.iter_mut().flat_map(|step| &mut step.secrets) {
            if secret.name.as_deref() == Some(name) {
                (secret.value, is_needed) = (Some(value.clone()), true);
            }
        }
        match (is_needed, self.missing_secrets().join(", ").as_str()) {
            (true, _) => Ok(()),
            (false, "") => Err(Error::refused(format!("the plan needs no secret called {name}"))),
            (false, others) => Err(Error::refused(format!("the plan needs no secret called {name}, but {others}"))),
        }
    }
}
