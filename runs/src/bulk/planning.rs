//! Makes the plan for some rows.

use std::collections::HashMap;
use std::sync::Arc;

use cordboard_executor::{CancellationToken, Client, Error, ErrorKind};
use cordboard_registry::{Descriptor, Effect, Params, Reversal, Role, WriteProfile};
use cordboard_sheets::Row;
use foldhash::{HashSet, HashSetExt};
use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use http::Method;

use super::check::{self, Checked, Checker};
use super::unsettable::OrgValues;
use super::{fingerprint, plan_row, resume};
use crate::apply::earlier::Earlier;
use crate::apply::{Start, is_passing, mark_done, open_to_resume};
use crate::calls;
use crate::journal::Journals;
use crate::org::Org;
use crate::plan::{Plan, PlanBuilder, PlannedRow, RowOutcome, Step};
use crate::planner::{Planner, RowPlanner};
use crate::recent::Recent;
use crate::report::{Reporter, RowReport, Totals};
use crate::schedule::concurrently;

/// If this many of the first rows cannot be read, for want of an answer or a permission, nor can the rest.
const MOST_UNREAD: usize = 5;

/// One operation for each of some rows, to plan or to apply.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bulk {
    /// The operation's name.
    pub operation: String,
    /// One call each.
    pub rows: Vec<Row>,
    /// The file's name. The same file is not sent twice unasked.
    pub source: Option<String>,
    /// How many rows may be under way. The default is 4.
    pub concurrency: usize,
    /// Allows a write whose object cannot be read whole, which for a PUT wipes what the row does not give.
    pub replace: bool,
    /// Sends a body's key though it looks like a misspelling of a known one. The client's mode may allow that too.
    pub allow_unknown_keys: bool,
    /// What to do about an earlier run of the same rows.
    pub start: Start,
    /// Stops it from starting more rows. Those under way finish.
    pub stop: CancellationToken,
}

impl Bulk {
    /// These rows, with the usual settings.
    pub fn new(operation: impl Into<String>, rows: Vec<Row>) -> Self {
        let (operation, stop) = (operation.into(), CancellationToken::new());
        Self {
            operation,
            rows,
            source: None,
            concurrency: 4,
            replace: false,
            allow_unknown_keys: false,
            start: Start::Afresh,
            stop,
        }
    }

    /// One row, as a form or a task's call is.
    pub fn of(operation: impl Into<String>, params: Params) -> Self {
        Self::new(operation, vec![Row::new(1, params)])
    }

    /// Finds what each row would change, and reports each in order. Only look-ups and reads are sent.
    pub async fn plan(
        self,
        client: &Client,
        journals: &Journals,
        report: impl FnMut(RowReport) + Send,
    ) -> Result<Plan, Error> {
        self.make_plan(client, journals, false, Box::new(report)).await
    }

    /// Plans the rows, and then applies that plan and reports each, in order. If any is refused, only those are
    /// reported and nothing is sent. An error too means that nothing was sent.
    pub async fn apply(
        self,
        client: &Client,
        journals: &Journals,
        mut report: impl FnMut(RowReport) + Send,
    ) -> Result<Totals, Error> {
        let (concurrency, start, stop) = (self.concurrency, self.start, self.stop.clone());
        let plan = self.make_plan(client, journals, true, Box::new(|_| {})).await?;
        let mut totals = Totals::of(&plan);
        for row in plan.rows.iter().filter(|row| row.outcome == RowOutcome::Refused) {
            totals.count(row.outcome, &[]);
            report(plan.report(row));
        }
        if totals.refused > 0 {
            return Ok(totals);
        }
        let mut run = plan.start_at_once(client, journals, start).await?;
        (run.concurrency, run.stop) = (concurrency, stop);
        Ok(run.finish(report).await)
    }

    /// With `is_to_apply`, whatever will keep the plan from being applied ends it early.
    pub(crate) fn make_plan<'a>(
        mut self,
        client: &'a Client,
        journals: &'a Journals,
        is_to_apply: bool,
        mut report: Reporter<'a>,
    ) -> BoxFuture<'a, Result<Plan, Error>> {
        Box::pin(async move {
            let operation = client.registry().get(&self.operation)?;
            let profile = WriteProfile::of(client.registry(), operation.clone());
            let mut effects = Vec::from_iter(self.rows.iter().map(|row| operation.effect_of(&row.params)));
            effects.dedup();
            let has_writes = effects.iter().any(|effect| *effect != Effect::Read);
            let mut builder = PlanBuilder::new(Org::default(), &operation.name, self.rows.len());
            let head = &mut builder.plan;
            head.label = journals.label.clone();
            (head.source, head.replaces, head.may_replace) = (self.source.clone(), replaces(&profile), self.replace);
            let asking = if is_to_apply {
                client.clone()
            } else {
                Planner::new(client, Recent::default(), false).client.clone()
            };
            effects.iter().try_for_each(|effect| asking.permits(&operation, *effect))?;
            if is_to_apply {
                head.check_may_replace()?;
            }

            let mut settled = HashMap::new();
            if has_writes {
                (head.org, head.fingerprint) = (Org::of(client).await?, Some(fingerprint::of(&operation, &self.rows)));
                if !operation.has_logic() {
                    head.org.add_destination(client, operation.service())?;
                }
            }
            if has_writes && (self.source.is_some() || self.start == Start::Resume) {
                let earlier = Earlier::of(journals, head)?;
                let interrupted = earlier.unfinished()?.map(|(id, _)| id.to_owned());
                let resumed = if self.start == Start::Resume { earlier.to_resume()?.map(String::from) } else { None };
                if is_to_apply && self.start == Start::Afresh {
                    earlier.check(client.registry())?;
                }
                if let Some(journal) = resumed.as_deref().map(|run| open_to_resume(journals, run)).transpose()? {
                    journal.heading.org.check_services(client, "the unfinished run")?;
                    if let Some(mut plan) = journal.plan()? {
                        mark_done(&mut plan, &journal)?;
                        resume::give_secrets(&mut plan, &self.rows);
                        plan.rows().for_each(report);
                        return Ok(Plan { interrupted, ..plan });
                    }
                    settled = resume::settled(&journal, operation.has_logic())?;
                }
                (head.interrupted, head.continues) = (interrupted, resumed);
            }

            let new_planner = if operation.has_logic() && has_writes { Planner::sharing_reads } else { Planner::new };
            let planner = new_planner(&head.client(client)?, Recent::of(journals, &head.org), self.replace);
            let has_names = |row: &Row| {
                row.params.iter().any(|(_, value)| value.text().contains("name:") || value.text().contains("email:"))
            };
            let looks_up = self.rows.iter().any(has_names);
            let matters = |step: &Step| operation.has_logic() || looks_up && step.gives_a_name();
            planner.context.catch_up(&planner.client, matters).await?;
            let rows = std::mem::take(&mut self.rows);
            let allows_unknown_keys = self.allow_unknown_keys || client.context().mode.allow_unknown_keys;
            check::settle_slips(&operation, &rows, allows_unknown_keys, &mut settled);
            let mut checked =
                Checker::new(&planner.client, &profile).check(rows, settled, self.concurrency, &self.stop).await?;
            let is_refused = |(_, settled): &Checked| matches!(settled, Some((RowOutcome::Refused, _)));
            if is_to_apply && checked.iter().any(is_refused) {
                checked.retain(is_refused);
            }
            self.plan_rows(&planner, &profile, checked, &mut builder, &mut report).await?;
            let mut plan = planner.finish(builder.plan)?;
            plan.check_changes(client.context().max_changes)?;
            if has_writes && self.source.is_some() && !is_to_apply && self.start != Start::Resume {
                plan.repeats = Earlier::of(journals, &plan)?.repeated(client.registry())?.map(String::from);
            }
            Ok(plan)
        })
    }

    async fn plan_rows(
        &self,
        planner: &Arc<Planner>,
        profile: &WriteProfile,
        checked: Vec<Checked>,
        builder: &mut PlanBuilder,
        report: &mut (impl FnMut(RowReport) + Send),
    ) -> Result<(), Error> {
        let pending = || checked.iter().filter(|(_, settled)| settled.is_none()).map(|(row, _)| row);
        if let Some(view) = profile.view.as_ref().filter(|_| matches!(profile.reversal, Reversal::Restore)) {
            let paths = pending().map(|row| calls::filtered(&row.params, |key| key != "body"));
            planner.prefetch(view, &Vec::from_iter(paths)).await;
        }
        let always_recurs =
            profile.write.has_logic() || !profile.write.is_edit() && profile.kind_as(Role::Create).is_none();
        let (shared, values) = (shared_objects(profile, &checked), OrgValues::default());
        builder.reserve(checked.len());
        let tasks = checked.into_iter().zip(shared).enumerate().map(|(index, ((row, settled), objects))| {
            let recurs = always_recurs || !objects.is_empty();
            (objects, plan_or_settle(RowPlanner::new(planner, index, recurs), profile, &values, *row, settled))
        });
        let (mut rows, mut unread) = (concurrently(tasks, self.concurrency).boxed(), 0);
        while let Some((row, steps)) = rows.next().await.filter(|_| !self.stop.is_cancelled()) {
            if let Some(error) = row.error().filter(|error| row.outcome == RowOutcome::Failed && is_passing(error)) {
                unread += 1;
                let is_hopeless = unread >= MOST_UNREAD && unread > builder.plan.rows.len();
                if is_hopeless || matches!(error.kind(), ErrorKind::NotSignedIn | ErrorKind::Cancelled) {
                    return Err(if is_hopeless {
                        error.during("no write was sent, since no row could be planned")
                    } else {
                        error
                    });
                }
            }
            let index = builder.push(row, steps);
            report(builder.plan.report(&builder.plan.rows[index]));
        }
        Ok(())
    }
}

/// For each row, the objects that another row touches too.
fn shared_objects(profile: &WriteProfile, checked: &[Checked]) -> Vec<Vec<String>> {
    let of_row = |(row, settled): &Checked| settled.is_none().then(|| plan_row::objects(profile, &row.params));
    let objects = Vec::from_iter(checked.iter().map(|row| of_row(row).unwrap_or_default()));
    let mut seen = HashSet::with_capacity(objects.len());
    let shared = HashSet::<&String>::from_iter(objects.iter().flatten().filter(|object| !seen.insert(*object)));
    objects.iter().map(|own| own.iter().filter(|object| shared.contains(object)).cloned().collect()).collect()
}

async fn plan_or_settle(
    planner: Arc<RowPlanner>,
    profile: &WriteProfile,
    values: &OrgValues,
    row: Row,
    settled: Option<resume::Settled>,
) -> (PlannedRow, Vec<Step>) {
    let settled = match settled {
        None if row.unsettable.is_empty() => None,
        None => Box::pin(values.check(&planner.planner, profile, &row)).await.err().map(|error| {
            (if error.kind() == ErrorKind::Refused { RowOutcome::Refused } else { RowOutcome::Failed }, Some(error))
        }),
        settled => settled,
    };
    let Some((outcome, error)) = settled else { return plan_row::plan(planner, profile, row).await };
    let mut planned = plan_row::bare(&profile.write, &row);
    planned.settle(outcome, error);
    (planned, Vec::new())
}

/// Why a PUT would wipe what a row does not give.
fn replaces(profile: &WriteProfile) -> Option<String> {
    let Descriptor { name, method, .. } = &*profile.write;
    let is_put = *method == Some(Method::PUT) && profile.write.is_edit();
    match &profile.view {
        _ if !is_put || matches!(profile.reversal, Reversal::Members(_)) => None,
        Some(view) if view.unreadable.is_empty() => None,
        Some(view) => {
            Some(format!("{name} replaces the whole object, whose {} cannot be read first", view.unreadable.join(", ")))
        }
        None => Some(format!("{name} replaces the whole object, which cannot be read first")),
    }
}
