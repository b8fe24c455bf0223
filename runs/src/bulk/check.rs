//! Turns every row's names into ids, and finds the rows that must be mended.

use std::collections::HashMap;

use cordboard_executor::internal::{refuse_misspellings, refuse_times_without_zone};
use cordboard_executor::{CancellationToken, Client, Error, ErrorKind};
use cordboard_registry::{
    Comparison, Descriptor, Effect, Json, MemberChange, PREVIEW_ID, Reversal, ShapeKind, WriteProfile,
};
use cordboard_sheets::Row;
use futures_util::{StreamExt, stream};
use http::Method;

use super::columns::ParentSchemas;
use super::name_hints::NameHints;
use super::plan_row::objects;
use super::resume::Settled;
use crate::create;
use crate::edit::merge;
use crate::plan::RowOutcome;

/// A row, and its outcome if it has one without being planned. The row is boxed, to be freed once it is planned.
pub type Checked = (Box<Row>, Option<Settled>);

pub struct Checker<'a> {
    client: &'a Client,
    profile: &'a WriteProfile,
    schemas: Option<ParentSchemas>,
    name_hints: NameHints,
}

impl<'a> Checker<'a> {
    pub fn new(client: &'a Client, profile: &'a WriteProfile) -> Self {
        Self { client, profile, schemas: ParentSchemas::of(client, &profile.write), name_hints: NameHints::default() }
    }

    /// A look-up that fails for want of an answer fails the whole plan.
    pub async fn check(
        &self,
        rows: Vec<Row>,
        mut settled: HashMap<u64, Settled>,
        concurrency: usize,
        stop: &CancellationToken,
    ) -> Result<Vec<Checked>, Error> {
        let is_unedited = |row: &&Row| {
            row.original
                .as_ref()
                .filter(|_| row.unsettable.is_empty())
                .is_some_and(|original| Comparison::default().same(Some(original.view()), row.params.at("body")))
        };
        for row in rows.iter().filter(is_unedited) {
            settled.entry(row.number).or_insert((RowOutcome::Unchanged, None));
        }
        let pending =
            Vec::from_iter(rows.iter().filter(|row| !settled.contains_key(&row.number)).map(|row| &row.params));
        self.client
            .prepare_lookups(&self.profile.write.name, &pending)
            .await
            .map_err(|error| unanswered(error, "the rows"))?;
        let mut checked = Vec::with_capacity(rows.len());
        let checks = rows.into_iter().map(|row| self.row(settled.remove(&row.number), row.into()));
        let mut checks = stream::iter(checks).buffered(concurrency.max(1));
        while let Some(row) = checks.next().await {
            checked.push(row?);
            if stop.is_cancelled() {
                return Err(Error::new(ErrorKind::Cancelled, "stopped before any write was sent"));
            }
        }
        self.refuse_second_replacements(&mut checked);
        Ok(checked)
    }

    async fn row(&self, settled: Option<Settled>, mut row: Box<Row>) -> Result<Checked, Error> {
        if settled.is_some() {
            return Ok((row, settled));
        }
        // A row of blank cells leaves every field alone.
        if self.profile.view.is_some() && self.profile.write.body().is_some() && row.params.get("body").is_none() {
            row.params.set("body", Json::object::<&str>([]));
        }
        match self.resolve(&row).await {
            Ok(ready) => Ok((ready.into(), None)),
            Err(error) if error.kind() == ErrorKind::Refused || error.status().is_some_and(|status| status == 404) => {
                Ok((row, Some((RowOutcome::Refused, Some(error)))))
            }
            Err(error) => Err(unanswered(error, &format!("row {}", row.number))),
        }
    }

    async fn resolve(&self, row: &Row) -> Result<Row, Error> {
        let (client, mut row) = (self.client, row.clone());
        // Only the edit that follows a creation may know what its fields refer to.
        let follow_ups = create::take_follow_ups(self.profile, &mut row.params);
        row.params = client.fill_types(&self.profile.write.name, row.params).await?;
        for hint in std::mem::take(&mut row.name_hints) {
            Box::pin(self.name_hints.check(client, &row.params, &hint)).await?;
        }
        for follow_up in follow_ups {
            let params = follow_up.params(&row.params, &PREVIEW_ID.into());
            let resolved = client.resolve(&follow_up.operation.name, params).await?;
            let body = row.params.get("body").cloned().unwrap_or_default();
            row.params.set("body", merge::overlay(&body, resolved.get("body").unwrap_or(&follow_up.body)));
        }
        if let Some(schemas) = &self.schemas {
            if let Some(original) = row.original.take() {
                row.original =
                    schemas.apply(client, row.params.clone().with("body", original), &[]).await?.get("body").cloned();
            }
            row.params = schemas.apply(client, row.params, &row.numerals).await?;
        }
        Ok(row)
    }

    /// A row for each item suits a write that adds. Where it replaces the list, only the last row would count.
    fn refuse_second_replacements(&self, checked: &mut [Checked]) {
        let write = &self.profile.write;
        let is_list = write.body().is_some_and(|body| matches!(body.shape.kind, ShapeKind::List(_)));
        // Some PUTs of a list only add to it, or take from it.
        let replaces = match &self.profile.reversal {
            Reversal::Members(members) => members.change == MemberChange::Replace,
            _ => self.profile.view.is_some(),
        };
        let mut first_rows = HashMap::new();
        let applies = is_list && replaces && write.method == Some(Method::PUT);
        for (row, settled) in checked.iter_mut().filter(|(_, settled)| applies && settled.is_none()) {
            let first = *first_rows.entry(objects(self.profile, &row.params)).or_insert(row.number);
            if first != row.number {
                let cause = format!(
                    "{} replaces the whole list, so this row would undo row {first}. Give all the items in one row, \
                     as JSON in a column `body`, or use an operation that adds",
                    write.name
                );
                *settled = Some((RowOutcome::Refused, Some(Error::refused(cause))));
            }
        }
    }
}

/// Refuses the rows whose body has a misspelt key, or that would write a time with no zone.
pub fn settle_slips(
    operation: &Descriptor,
    rows: &[Row],
    allows_unknown_keys: bool,
    settled: &mut HashMap<u64, Settled>,
) {
    let Some(param) = operation.body() else { return };
    for (row, body) in
        rows.iter().filter_map(|row| Some((row, row.params.get(&param.key).or(row.params.get(&param.name))?)))
    {
        let violations = param.shape.violations(&param.key, body.view());
        let (original, is_write) =
            (row.original.as_ref().map(Json::view), operation.effect_of(&row.params) != Effect::Read);
        let keys = (!allows_unknown_keys).then(|| refuse_misspellings(operation, &violations, original));
        let times = is_write.then(|| refuse_times_without_zone(&violations, Some(body.view()), original));
        if let Some(error) = keys.into_iter().chain(times).find_map(Result::err) {
            settled.entry(row.number).or_insert((RowOutcome::Refused, Some(error)));
        }
    }
}

fn unanswered(error: Error, of: &str) -> Error {
    match error.kind() {
        ErrorKind::NotSignedIn => error,
        _ => error.during(format!("no write was sent, since a look-up for {of} failed")),
    }
}
