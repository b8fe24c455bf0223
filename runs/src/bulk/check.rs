//! Finds every row that must be mended, before the first write.

use std::collections::HashMap;

use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::{Json, Params, ShapeKind};
use futures_util::{StreamExt, stream};
use http::Method;

use super::captions::Captions;
use super::earlier::Settled;
use super::row::Runner;
use super::typing::ParentSchemas;
use super::{Bulk, RowOutcome, RowReport};
use cordboard_sheets::Row;

pub enum Checked {
    Ready(Row),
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

struct Checker<'a> {
    runner: &'a Runner,
    schemas: Option<ParentSchemas>,
    captions: Captions,
    /// A task checks its own input as it runs, so each of its rows is previewed by this.
    rehearsal: Option<Runner>,
}

impl Bulk {
    /// Turns every row's names into ids. A look-up that fails for want of an answer fails the whole run.
    pub(super) async fn check(
        &mut self,
        client: &Client,
        runner: &Runner,
        mut settled: HashMap<u64, Settled>,
    ) -> Result<Vec<Checked>, Error> {
        let descriptor = &runner.descriptor;
        let rehearses = descriptor.has_logic() && !runner.state.is_plan;
        let checker = Checker {
            runner,
            schemas: ParentSchemas::of(client, descriptor),
            captions: Captions::default(),
            rehearsal: rehearses.then(|| Runner::new(client, descriptor.clone(), true, self.replace)),
        };
        let checks =
            std::mem::take(&mut self.rows).into_iter().map(|row| checker.row(settled.remove(&row.number), row));
        let (mut checks, mut checked) = (stream::iter(checks).buffered(self.concurrency.max(1)), Vec::new());
        while let Some(row) = checks.next().await {
            checked.push(row?);
            if self.stop.is_cancelled() {
                return Err(Error::new(ErrorKind::Cancelled, "stopped before any write was sent"));
            }
        }
        checker.refuse_rival_lists(&mut checked);
        Ok(checked)
    }
}

impl Checker<'_> {
    async fn row(&self, settled: Option<Settled>, mut row: Row) -> Result<Checked, Error> {
        if let Some((outcome, error)) = settled {
            return Ok(self.settle(&row, outcome, error));
        }
        // A row of blank cells leaves every field alone.
        let is_merged = self.runner.handling.reader.is_some() && self.runner.descriptor.body().is_some();
        if is_merged && row.params.get("body").is_none() {
            row.params.set("body", Json::object::<&str>([]));
        }
        match self.resolve(&row).await {
            Ok(params) => {
                (row.params, row.name_hints) = (params, Vec::new());
                Ok(Checked::Ready(row))
            }
            Err(error) if error.kind() == ErrorKind::Refused || error.status().is_some_and(|status| status == 404) => {
                Ok(self.settle(&row, RowOutcome::Refused, Some(error)))
            }
            Err(error) if error.kind() == ErrorKind::NotSignedIn => Err(error),
            Err(error) => {
                Err(error.during(format!("no write was sent, since a look-up for row {} failed", row.number)))
            }
        }
    }

    async fn resolve(&self, row: &Row) -> Result<Params, Error> {
        let client = &self.runner.client;
        for caption in &row.name_hints {
            self.captions.check(client, caption).await?;
        }
        let mut params = client.resolve(&self.runner.descriptor.name, row.params.clone()).await?;
        if let Some(schemas) = &self.schemas {
            params = schemas.apply(client, params).await?;
        }
        if let Some(rehearsal) = &self.rehearsal {
            let report = rehearsal.run(Row::new(row.number, params.clone()), false).await;
            report.error.filter(|_| report.outcome == RowOutcome::Refused).map_or(Ok(()), Err)?;
        }
        Ok(params)
    }

    /// A row for each item suits a write that adds. Where it replaces the list, only the last row would count.
    fn refuse_rival_lists(&self, checked: &mut [Checked]) {
        let write = &self.runner.descriptor;
        let is_list = write.body().is_some_and(|body| matches!(body.shape.kind, ShapeKind::List(_)));
        let mut first_rows = HashMap::new();
        for own in checked.iter_mut().filter(|_| is_list && write.method == Some(Method::PUT)) {
            let Checked::Ready(row) = own else { continue };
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
        Checked::Settled(RowReport::new(row.number, self.runner.descriptor.redact(&row.params), outcome, error).into())
    }
}
