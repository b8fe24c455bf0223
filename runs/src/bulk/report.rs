//! What became of each row, and of a whole run.

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, Params};
use serde::Serialize;

use crate::plan::Step;

/// One row's plan or outcome.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RowReport {
    /// Its number, as the spreadsheet shows it.
    pub row: u64,
    /// Its params with secrets redacted: as they are sent, once that is known.
    pub params: Params,
    /// What became of it.
    pub outcome: RowOutcome,
    /// The steps that it would take, or has taken.
    pub steps: Vec<Step>,
    /// The reply's status, if it was sent.
    pub status: Option<u16>,
    /// The reply, which may hold a secret that is shown only once.
    pub body: Option<Json>,
    /// Why it was refused, failed, or is in doubt.
    pub error: Option<Error>,
}

/// What became of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum RowOutcome {
    /// It would be sent.
    Planned,
    /// It was sent, and succeeded.
    Applied,
    /// The object is already as the row says, so no write is needed.
    Unchanged,
    /// It was applied before the run was resumed.
    DoneEarlier,
    /// It cannot be sent, and no row is sent until it is mended.
    Refused,
    /// It failed, and running it again repeats nothing. Its steps are what was applied of it, if anything was.
    Failed,
    /// Some or all of it may have been applied. It is never sent again.
    Unknown,
}

/// A run's counts of rows.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Totals {
    /// The journal's id, unless this is a plan or the operation only reads.
    pub run: Option<String>,
    pub rows: u64,
    pub planned: u64,
    pub applied: u64,
    pub unchanged: u64,
    pub done_earlier: u64,
    pub refused: u64,
    pub failed: u64,
    pub unknown: u64,
    /// The rows with a write that cannot be undone.
    pub irreversible: u64,
    /// Why applying needs [`Bulk::replace`](crate::Bulk::replace), if it does.
    pub replaces: Option<String>,
    /// The interrupted run of these same rows, or of a file of the same name, if there is one.
    pub interrupted: Option<String>,
}

impl Totals {
    /// The rows that have not had their turn, since the run was stopped or refused.
    pub fn left(&self) -> u64 {
        self.rows
            - (self.planned
                + self.applied
                + self.unchanged
                + self.done_earlier
                + self.refused
                + self.failed
                + self.unknown)
    }

    pub(super) fn count(&mut self, report: &RowReport) {
        self.irreversible += u64::from(report.steps.iter().any(|step| step.irreversible.is_some()));
        *match report.outcome {
            RowOutcome::Planned => &mut self.planned,
            RowOutcome::Applied => &mut self.applied,
            RowOutcome::Unchanged => &mut self.unchanged,
            RowOutcome::DoneEarlier => &mut self.done_earlier,
            RowOutcome::Refused => &mut self.refused,
            RowOutcome::Failed => &mut self.failed,
            RowOutcome::Unknown => &mut self.unknown,
        } += 1;
    }
}

impl RowReport {
    pub(super) fn new(row: u64, params: Params, outcome: RowOutcome, error: Option<Error>) -> Self {
        Self { row, params, outcome, steps: Vec::new(), status: None, body: None, error }
    }

    /// With no token or no journal, every later row would fail the same way. Resuming tries this row again.
    pub(super) fn stops_the_run(&self) -> bool {
        self.error.as_ref().is_some_and(|error| {
            matches!(error.kind(), ErrorKind::NotSignedIn | ErrorKind::File | ErrorKind::Cancelled)
        })
    }

    /// `{row, params, outcome, writes, status?, body?, error?}`.
    pub fn to_json(&self) -> Json {
        let members = [
            ("row", Some(self.row.into())),
            ("params", Json::encode(&self.params).ok()),
            ("outcome", Json::encode(&self.outcome).ok()),
            ("status", self.status.map(Json::from)),
            ("error", self.error.as_ref().map(Error::to_json)),
            ("writes", Some(Json::array(self.steps.iter().map(Step::to_json)))),
            ("body", self.body.clone()),
        ];
        Json::object(members.into_iter().filter_map(|(key, value)| Some((key, value?))))
    }
}
