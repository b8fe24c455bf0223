//! A journal's format: a heading, and then one event a line, all in JSON.

use cordboard_executor::internal::Caller;
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, JsonRef};
use serde::{Deserialize, Serialize};

/// Version 1 had another form of the data of `sending`, and called a step a write.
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
}

impl Heading {
    pub fn of(operation: &str) -> Self {
        Self { version: VERSION, operation: operation.to_owned(), ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Org {
    pub api: String,
    /// `None` where the token may not ask.
    pub id: Option<String>,
    pub name: Option<String>,
}

impl Org {
    pub async fn of(client: &dyn Caller) -> Result<Self, Error> {
        let token = match client.check_token().await {
            Err(error)
                if error.kind() == ErrorKind::Api
                    && error.status().is_some_and(|status| matches!(status.as_u16(), 400..=405)) =>
            {
                Json::null()
            }
            other => other.map_err(|error| error.during("nothing was sent, since asking which org this is failed"))?,
        };
        let text = |path: &str| token.view().at(path).and_then(JsonRef::as_str).map(String::from);
        Ok(Self { api: client.api_url().to_owned(), id: text("organization.id"), name: text("organization.name") })
    }

    pub fn is(&self, other: &Self) -> bool {
        (&self.api, &self.id) == (&other.api, &other.id)
    }
}

impl std::fmt::Display for Org {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let id = self.id.as_ref().map(|id| format!(" ({id})")).unwrap_or_default();
        write!(formatter, "{}{id} at {}", self.name.as_deref().unwrap_or("the org"), self.api)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A request of a step is about to leave. The step's first has the step as `data`.
    Sending,
    /// That attempt was surely not applied.
    NotApplied,
    /// The platform took the step. `data` is the object as it was left, where undoing needs that.
    Applied,
    /// All of a row's work is done.
    RowDone,
    /// A row failed with nothing changed. `data` is why.
    RowFailed,
    Undoing,
    Undone,
    /// The run is over for now. `data` is its [`Counts`].
    End,
}

#[derive(Serialize, Deserialize)]
pub struct Entry<Data> {
    pub event: Event,
    /// The step's number within the run, from 0.
    #[serde(alias = "write", skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<u64>,
    /// With `applied`: the row is not complete with this step.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub more: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<Data>,
}

impl Entry<()> {
    pub fn of_step(event: Event, step: usize) -> Self {
        Self { event, step: Some(step), row: None, more: false, data: None }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Counts {
    /// Whether every row had its turn.
    pub is_whole: bool,
    pub applied: u64,
    pub unknown: u64,
    pub undone: u64,
    pub called: Vec<String>,
}
