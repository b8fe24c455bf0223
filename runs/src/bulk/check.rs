//! Finds every row that must be mended, before the first write.

use std::collections::HashMap;

use cordboard_executor::{CancellationToken, Client, Error, ErrorKind};
use cordboard_registry::{Json, PREVIEW_ID, ShapeKind};
use cordboard_sheets::Row;
use futures_util::{StreamExt, stream};
use http::Method;

use super::columns::ParentSchemas;
use super::name_hints::NameHints;
use super::report::{RowOutcome, RowReport};
use super::resume::Settled;
use super::row::{ReadyRow, Runner};
use crate::create;

pub enum Checked {
    Ready(ReadyRow),
    Settled(Box<RowReport>),
}

impl Checked {
    pub fn refusal(&self) -> Option<&RowReport> {
        match self {
            Self::Settled(report) if report.outcome == RowOutcome::Refused => Some(report),
            _ => None,
        }
    }
}

pub struct Checker<'a> {
    runner: &'a Runner,
    schemas: Option<ParentSchemas>,
    name_hints: NameHints,
    /// A task checks its own input as it runs, so each of its rows is planned by this.
    planner: Option<Runner>,
}

impl<'a> Checker<'a> {
    pub fn new(client: &Client, runner: &'a Runner, may_replace: bool) -> Self {
        let operation = runner.operation();
        let is_planned_first = operation.has_logic() && !runner.context.is_plan;
        let planner = is_planned_first.then(|| Runner::new(client, operation, true, may_replace));
        Self { runner, schemas: ParentSchemas::of(client, operation), name_hints: NameHints::default(), planner }
    }

    /// Turns every row's names into ids. A look-up that fails for want of an answer fails the whole run.
    pub async fn check(
        &self,
        rows: Vec<Row>,
        mut settled: HashMap<u64, Settled>,
        concurrency: usize,
        stop: &CancellationToken,
    ) -> Result<Vec<Checked>, Error> {
        let checks = rows.into_iter().map(|row| self.row(settled.remove(&row.number), row));
        let (mut checks, mut checked) = (stream::iter(checks).buffered(concurrency.max(1)), Vec::new());
        while let Some(row) = checks.next().await {
            checked.push(row?);
            if stop.is_cancelled() {
                return Err(Error::new(ErrorKind::Cancelled, "stopped before any write was sent"));
            }
        }
        self.refuse_second_replacements(&mut checked);
        Ok(checked)
    }

    async fn row(&self, settled: Option<Settled>, mut row: Row) -> Result<Checked, Error> {
        if let Some((outcome, error)) = settled {
            return Ok(self.settle(&row, outcome, error));
        }
        // A row of blank cells leaves every field alone.
        let is_merged = self.runner.profile.view.is_some() && self.runner.operation().body().is_some();
        if is_merged && row.params.get("body").is_none() {
            row.params.set("body", Json::object::<&str>([]));
        }
        match self.resolve(&row).await {
            Ok(ready) => Ok(Checked::Ready(ready)),
            Err(error) if error.kind() == ErrorKind::Refused || error.status().is_some_and(|status| status == 404) => {
                Ok(self.settle(&row, RowOutcome::Refused, Some(error)))
            }
            Err(error) if error.kind() == ErrorKind::NotSignedIn => Err(error),
            Err(error) => {
                Err(error.during(format!("no write was sent, since a look-up for row {} failed", row.number)))
            }
        }
    }

    async fn resolve(&self, row: &Row) -> Result<ReadyRow, Error> {
        let Runner { client, profile, .. } = self.runner;
        let mut row = row.clone();
        let mut follow_ups = create::take_follow_ups(client.registry(), profile, &mut row.params);
        row.params = client.fill_types(&profile.write.name, row.params).await?;
        for hint in std::mem::take(&mut row.name_hints) {
            self.name_hints.check(client, &row.params, &hint).await?;
        }
        for follow_up in &mut follow_ups {
            let params =
                client.resolve(&follow_up.operation.name, follow_up.params(&row.params, &PREVIEW_ID.into())).await?;
            follow_up.body = params.get("body").cloned().into();
        }
        if let Some(schemas) = &self.schemas {
            row.params = schemas.apply(client, row.params).await?;
        }
        if let Some(planner) = &self.planner {
            let report = planner.run(ReadyRow { row: row.clone(), follow_ups: Vec::new() }, false).await;
            report.error.filter(|_| report.outcome == RowOutcome::Refused).map_or(Ok(()), Err)?;
        }
        Ok(ReadyRow { row, follow_ups })
    }

    /// A row for each item suits a write that adds. Where it replaces the list, only the last row would count.
    fn refuse_second_replacements(&self, checked: &mut [Checked]) {
        let write = self.runner.operation();
        let is_list = write.body().is_some_and(|body| matches!(body.shape.kind, ShapeKind::List(_)));
        let mut first_rows = HashMap::new();
        for own in checked.iter_mut().filter(|_| is_list && write.method == Some(Method::PUT)) {
            let Checked::Ready(ReadyRow { row, .. }) = own else { continue };
            let first = *first_rows.entry(self.runner.objects(&row.params)).or_insert(row.number);
            if first != row.number && self.runner.replaces_a_list() {
                let cause = format!(
                    "{} replaces the whole list, so this row would undo row {first}. Give all the items in one row, \
                     as JSON in a column `body`, or use an operation that adds",
                    write.name
                );
                *own = self.settle(row, RowOutcome::Refused, Some(Error::refused(cause)));
            }
        }
    }

    fn settle(&self, row: &Row, outcome: RowOutcome, error: Option<Error>) -> Checked {
        Checked::Settled(RowReport::new(row.number, self.runner.operation().redact(&row.params), outcome, error).into())
    }
}
