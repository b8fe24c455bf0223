//! Plans, runs and undo for a Rust program: typed requests in, and a `Result` out.

use std::path::PathBuf;

use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::Operation;
use cordboard_sheets::Row;

use crate::apply::Start;
use crate::bulk::Bulk;
use crate::journal::Journals;
use crate::plan::{Plan, RowOutcome};
use crate::report::{RowReport, Totals};
use crate::undo::Undo;

/// Changes one org as the command line does: each write is planned, merged into its object, journaled and reversible.
#[derive(Clone, Debug)]
pub struct Changes {
    client: Client,
    journals: Journals,
}

/// What a run did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Applied {
    /// What [`Changes::undo`] takes. There is none if nothing had to be sent.
    pub run: Option<String>,
    /// Each request's outcome and reply, in order. In an undo, each write that is taken back.
    pub rows: Vec<RowReport>,
}

/// A plan was not applied, or not all of it.
#[derive(Debug)]
#[non_exhaustive]
pub struct NotApplied {
    /// The first cause.
    pub error: Error,
    /// What was done all the same, and can be undone.
    pub applied: Applied,
}

impl Changes {
    /// With the journals in this folder, which is made if need be.
    pub fn new(client: &Client, journals: impl Into<PathBuf>) -> Self {
        Self { client: client.clone(), journals: Journals::at(journals.into()) }
    }

    /// With the command line's journals, so that `cordboard history` and `cordboard undo` know these runs.
    pub fn in_home(client: &Client) -> Result<Self, Error> {
        let home = client.connection().home.as_ref();
        let home =
            home.ok_or_else(|| Error::refused("the connection has no home folder; name a folder for journals"))?;
        Ok(Self::new(client, home.join("journals")))
    }

    /// What a write or a task would change. Only reads are sent. An edit needs only the fields that change.
    pub async fn plan<O: Operation>(&self, request: O) -> Result<Plan, Error> {
        self.plan_all([request]).await
    }

    /// One plan for many requests, which fails if any of them cannot be planned.
    pub async fn plan_all<O: Operation>(&self, requests: impl IntoIterator<Item = O>) -> Result<Plan, Error> {
        let rows = (1..).zip(requests).map(|(number, request)| Ok(Row::new(number, request.to_params()?)));
        let rows = rows.collect::<Result<_, Error>>()?;
        whole(Bulk::new(O::NAME, rows).plan(&self.client, &self.journals, drop).await?)
    }

    /// The plan that reverses a run. It leaves out what cannot be undone, or has been changed since.
    pub async fn plan_undo(&self, run: &str) -> Result<Plan, Error> {
        Undo::of(Some(run)).plan(&self.client, &self.journals, drop).await
    }

    /// Sends a plan's steps, once. A field that someone has changed since it was made fails as a conflict.
    pub async fn apply(&self, plan: Plan) -> Result<Applied, Box<NotApplied>> {
        let (run, mut rows) = (plan.start(&self.client, &self.journals, Start::Afresh).await?, Vec::new());
        let totals = run.finish(|row| rows.push(row)).await;
        let error = rows.iter().find_map(|row| row.error.clone()).or_else(|| unfinished(&totals));
        let applied = Applied { run: totals.run, rows };
        match error {
            Some(error) => Err(Box::new(NotApplied { error, applied })),
            None => Ok(applied),
        }
    }

    /// Plans the reversal of a run, and applies it. It fails if any write stays, having undone the rest.
    pub async fn undo(&self, run: &str) -> Result<Applied, Box<NotApplied>> {
        self.apply(self.plan_undo(run).await?).await
    }
}

fn whole(plan: Plan) -> Result<Plan, Error> {
    let is_unplanned = |row: &RowReport| matches!(row.outcome, RowOutcome::Refused | RowOutcome::Failed);
    let failure = plan.rows().filter(is_unplanned).find_map(|row| Some((row.row, row.error?)));
    match failure {
        Some((number, error)) if plan.totals().rows > 1 => Err(error.during(format!("request {number}"))),
        Some((_, error)) => Err(error),
        None => Ok(plan),
    }
}

fn unfinished(totals: &Totals) -> Option<Error> {
    let stopped = || totals.stopped.clone().unwrap_or_else(|| "the run was stopped".into());
    (totals.left() > 0 || totals.stopped.is_some()).then(|| Error::new(ErrorKind::InPart, stopped()))
}

impl std::fmt::Display for NotApplied {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.applied.run {
            Some(run) => write!(formatter, "not all of the run {run} was done: {}", self.error),
            None => self.error.fmt(formatter),
        }
    }
}

impl std::error::Error for NotApplied {}

/// Nothing was sent.
impl From<Error> for Box<NotApplied> {
    fn from(error: Error) -> Self {
        Box::new(NotApplied { error, applied: Applied { run: None, rows: Vec::new() } })
    }
}

impl From<Box<NotApplied>> for Error {
    fn from(failure: Box<NotApplied>) -> Self {
        match failure.applied.run {
            Some(run) => failure.error.during(format!("not all of the run {run} was done")),
            None => failure.error,
        }
    }
}
