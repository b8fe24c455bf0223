//! A journal's format: a heading, and then one event a line, all in JSON.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::clock::Millis;
use crate::org::Org;
use crate::plan::StoredError;

/// Version 1 had no plan, had another form of the data of `sending`, and called a step a write.
pub const VERSION: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Heading {
    pub version: u32,
    pub started: String,
    pub org: Org,
    pub operation: String,
    /// A bulk run's file name, count of rows, and the hash of those rows without their secrets.
    pub source: Option<String>,
    pub rows: Option<u64>,
    pub fingerprint: Option<String>,
    /// The id of the plan that it applies.
    pub plan: Option<String>,
    /// What its user calls it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
}

impl Heading {
    pub fn of(operation: &str, org: Org) -> Self {
        Self { version: VERSION, operation: operation.to_owned(), org, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// `data` is the plan that the run applies.
    Plan,
    /// A request of a step is about to leave. The first has the step as `data`, with the object as it is now.
    Sending,
    /// That request was surely not applied.
    NotApplied,
    /// It had no answer, and reads did not show it in the time allowed.
    NotSeen,
    /// The platform took the step. `data` is the object as it was left, where undoing needs that.
    Applied,
    /// A planned step needed no write.
    Unchanged,
    /// A planned step failed. `data` is its [`Failure`].
    Failed,
    /// In version 1, a row's turn is over. `data` is why it failed.
    RowDone,
    RowFailed,
    /// An undo begins, with the plan `id`.
    Undoing,
    Undone,
    /// The run is over for now. `data` is its [`Counts`].
    End,
}

#[derive(Serialize, Deserialize)]
pub struct Entry<Data> {
    pub event: Event,
    /// The number, from 0, of one try at one step.
    #[serde(alias = "write", skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// That step's place in the plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub planned: Option<usize>,
    /// The `step` that it reverses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undoes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Millis>,
    /// With `applied`: the id in the reply, and the address of a new object.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub object: Option<String>,
    /// With `sending`: nothing of it can be undone.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub permanent: bool,
    /// With `applied`: only part of it was.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub partial: bool,
    /// With `applied` or `undone`: a read showed it so, and nothing shows that this run made it so.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub unproven: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Data>,
}

impl<Data> Entry<Data> {
    pub fn new(event: Event, data: Option<Data>) -> Self {
        let (step, planned, undoes, row, at, id, object) = Default::default();
        let (permanent, partial, unproven) = Default::default();
        Self { event, step, planned, undoes, row, at, id, object, permanent, partial, unproven, data }
    }
}

impl Entry<()> {
    pub fn of_step(event: Event, step: usize) -> Self {
        Self { step: Some(step), ..Self::new(event, None) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub error: StoredError,
    /// Whether the same step may succeed later, as after an outage.
    pub is_passing: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Counts {
    /// Whether every row had its turn.
    pub is_whole: bool,
    pub applied: u64,
    pub unknown: u64,
    pub undone: u64,
    /// The writes that had no answer, did not show, and have not been tried again.
    #[serde(default)]
    pub not_seen: u64,
    /// The writes that undoing could still reverse. Version 1 does not say.
    pub undoable: Option<u64>,
    #[serde(default)]
    pub has_undoing: bool,
    #[serde(default)]
    pub can_resume: bool,
    pub called: Vec<String>,
}
