//! Makes the plan that reverses a run, last write first.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use cordboard_executor::{CancellationToken, Client, Error, ErrorKind};
use cordboard_registry::{Json, Params};
use futures_util::StreamExt;
use futures_util::future::BoxFuture;

use super::holders::Holders;
use super::reverse::{Reverser, Written};
use crate::apply::Start;
use crate::clock::{self, LAG};
use crate::journal::{Journal, Journals, RunState, StepRecord, StepState, Taken};
use crate::members::delta;
use crate::org::Org;
use crate::plan::{Intent, Plan, PlanBuilder, PlannedRow, RowOutcome, Step, UndoneStep, add_texts};
use crate::planner::{Planner, RowPlanner};
use crate::recent::Recent;
use crate::report::{Reporter, RowReport, Totals};
use crate::schedule::concurrently;
use crate::settle::{Doubt, Settled};
use crate::sync::lock;

const CONCURRENCY: usize = 4;

/// The undoing of one run, to plan or to apply.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Undo {
    /// The run's id. The default is the connected org's newest that changed something and is not undone.
    pub run: Option<String>,
    /// Sets back a field or a member, or deletes what the run created, though someone has changed it since.
    pub overwrite: bool,
    /// Stops it from starting on more writes. Undoing again goes on from there.
    pub stop: CancellationToken,
}

impl Undo {
    /// The undoing of a run, or with `None` of the newest.
    pub fn of(run: Option<&str>) -> Self {
        Self { run: run.map(String::from), ..Self::default() }
    }

    /// Undoes it, and reports each write. An error means that nothing was sent.
    pub async fn apply(
        self,
        client: &Client,
        journals: &Journals,
        report: impl FnMut(RowReport) + Send,
    ) -> Result<Totals, Error> {
        let stop = self.stop.clone();
        let mut run = self.plan(client, journals, |_| {}).await?.start_at_once(client, journals, Start::Afresh).await?;
        run.stop = stop;
        Ok(run.finish(report).await)
    }

    /// Finds what would be undone, and reports each of the run's writes. Only reads are sent.
    pub async fn plan(
        self,
        client: &Client,
        journals: &Journals,
        report: impl FnMut(RowReport) + Send,
    ) -> Result<Plan, Error> {
        self.make_plan(client, journals, Box::new(report)).await
    }

    fn make_plan<'a>(
        self,
        client: &'a Client,
        journals: &'a Journals,
        mut report: Reporter<'a>,
    ) -> BoxFuture<'a, Result<Plan, Error>> {
        Box::pin(async move {
            self.run.as_deref().map(|run| journals.get(Some(run))).transpose()?;
            let org = Org::of(client).await?;
            let id = self.run.clone().map_or_else(|| newest(journals, &org), Ok)?;
            if journals.get(Some(&id))?.state == RunState::Running {
                return Err(Error::refused(format!("the run {id} is going on; wait for it to end")));
            }
            let journal = journals.peek(&id)?;
            journal.heading.org.check_is(&org, &format!("the run {id}"))?;
            journal.heading.org.check_services(client, &format!("the run {id}"))?;
            let planner = Planner::new(client, Recent::of(journals, &org), false);
            let writes = self.writes(&journal, &planner).await?;
            prefetch(&planner, &writes).await;

            let mut builder = PlanBuilder::new(org, &journal.heading.operation, writes.len());
            (builder.plan.undoes, builder.plan.journal_length) = (Some(id), journal.history(|past| past.length));
            builder.plan.is_composed = client.registry().get(&journal.heading.operation).is_err();
            // What is created again has a new id, which any earlier write may have to be told.
            let has_deletes = writes.iter().any(|write| matches!(write.step.intent, Intent::Delete { .. }));
            let (not_undone, new_ids) = (Mutex::default(), Mutex::default());
            let reverser = Reverser {
                planner: planner.clone(),
                overwrite: self.overwrite,
                put_in: put_in(&writes),
                holders: Holders::default(),
                not_undone,
                new_ids,
            };
            let has_rows = journal.heading.rows.is_some();
            let needed = Vec::from_iter(writes.iter().map(|write| (write.record.planned, write.step.needs.clone())));
            let (mut needed, mut dependents) = (needed.into_iter(), HashMap::<usize, Vec<usize>>::new());
            let tasks = writes.into_iter().enumerate().map(|(index, write)| {
                let ids = if has_deletes { vec![String::new()] } else { write.ids() };
                (ids, plan_row(&reverser, RowPlanner::new(&planner, index, true), write, has_rows))
            });
            let mut rows = concurrently(tasks, CONCURRENCY).boxed();
            while let Some((row, mut steps)) = rows.next().await.filter(|_| !self.stop.is_cancelled()) {
                if let Some(error) = row.error().filter(|error| error.kind() == ErrorKind::NotSignedIn) {
                    return Err(error);
                }
                // What a write needed is deleted only after that write is undone, though no id may tie the two.
                let (planned, needs) = needed.next().filter(|_| builder.plan.is_composed).unwrap_or_default();
                for step in steps.iter_mut().filter(|step| matches!(step.intent, Intent::Delete { .. })) {
                    step.needs.extend(planned.and_then(|planned| dependents.get(&planned)).into_iter().flatten());
                }
                let index = builder.push(row, steps);
                needs
                    .into_iter()
                    .for_each(|own| dependents.entry(own).or_default().extend(builder.plan.rows[index].steps.clone()));
                report(builder.plan.report(&builder.plan.rows[index]));
            }
            builder.plan.check_changes(client.context().max_changes)?;
            planner.finish(builder.plan)
        })
    }

    /// The writes to take back, in that order. Those with no answer are first settled by reading.
    async fn writes(&self, journal: &Journal, planner: &Arc<Planner>) -> Result<Vec<Written>, Error> {
        let mut records = journal.history(|past| Vec::from_iter(past.steps.clone()));
        records.retain(|(_, record)| record.state != StepState::NotApplied);
        // A later try at a step that was not seen tells its fate.
        let last_tries: HashMap<_, _> = records.iter().map(|(number, record)| (record.planned, *number)).collect();
        records.retain(|(number, record)| {
            record.state != StepState::NotSeen || record.planned.is_none() || last_tries[&record.planned] == *number
        });
        // Nor does a try at undoing matter once a later one has succeeded. A read would credit it with that one's work.
        let reversed: HashSet<_> = records.iter().filter(|(_, own)| own.is_reversed).map(|(at, _)| *at).collect();
        records.retain(|(_, record)| record.undoes.is_none_or(|undone| !reversed.contains(&undone)));
        let loads =
            records.into_iter().map(|(number, record)| (Vec::new(), self.load(journal, planner, number, record)));
        let loaded: Vec<_> = concurrently(loads, CONCURRENCY * 4).boxed().collect().await;
        let (mut writes, mut created_again, mut in_doubt) = (Vec::new(), HashSet::new(), HashSet::new());
        for write in loaded.into_iter().filter_map(Result::transpose) {
            let write = write?;
            match write.record.undoes.map(|undone| (undone, matches!(write.step.intent, Intent::Create { .. }))) {
                Some((undone, true)) if write.is_in_doubt => drop(in_doubt.insert(undone)),
                Some((undone, true)) => drop(created_again.insert(undone)),
                Some((undone, false)) if !write.is_in_doubt => {
                    if let Ok(at) = writes.binary_search_by_key(&undone, |own: &Written| own.number) {
                        go_on_from(&mut writes[at].step, &write);
                    }
                }
                Some(_) => {}
                None => writes.push(write),
            }
        }
        for write in &mut writes {
            write.record.is_reversed |= created_again.contains(&write.number);
            write.may_be_created_again = in_doubt.contains(&write.number);
        }
        writes.reverse();
        // The platform may refuse an inactive person's memberships, so they are made active first.
        let mut turns: HashMap<Option<String>, usize> = HashMap::new();
        writes.iter().for_each(|write| *turns.entry(write.step.object.clone()).or_default() += 1);
        let is_task = planner.client.registry().get(&journal.heading.operation).is_ok_and(|own| own.has_logic());
        writes.sort_by_cached_key(|write| {
            let is_alone = write.step.object.is_none() || turns[&write.step.object] == 1;
            !(is_task && is_alone && deactivated(&write.step))
        });
        Ok(writes)
    }

    /// `None` for a write that reads show was never applied.
    async fn load(
        &self,
        journal: &Journal,
        planner: &Planner,
        number: usize,
        mut record: StepRecord,
    ) -> Result<Option<Written>, Error> {
        let (step, mut left) = journal.step(&record)?;
        let mut is_in_doubt = record.state != StepState::Applied;
        let profile = planner.context.profile_of(planner.client.registry(), &step.operation);
        if let Some(profile) = profile.ok().filter(|_| is_in_doubt && !record.is_reversed) {
            let (context, client, sent_at) = (&*planner.context, &planner.client, record.at.unwrap_or(i64::MAX / 2));
            let lost_at = record.at.map_or(0, |at| if record.state == StepState::Unknown { at + LAG } else { at });
            let doubt = Doubt { context, client, profile: &profile, steps: &[&step], sent_at, lost_at };
            match doubt.settle(&self.stop).await.pop() {
                Some(Settled::Applied(taken)) => {
                    lock(&context.recent).note(clock::now() - LAG, step.clone(), taken.clone());
                    let Taken { left: seen, is_unproven, is_partial, .. } = taken;
                    (left, record.is_unproven, record.is_partial, is_in_doubt) = (seen, is_unproven, is_partial, false);
                }
                // What the run reported as not applied is no write of its own.
                Some(Settled::Unknown | Settled::Unread) if record.state == StepState::NotSeen => return Ok(None),
                Some(Settled::NotSeen) if record.state == StepState::NotSeen || record.undoes.is_some() => {
                    return Ok(None);
                }
                Some(Settled::NotSeen) => {
                    let (is_in_doubt, may_be_created_again) = (false, false);
                    return Ok(Some(Written {
                        number,
                        record,
                        step,
                        left,
                        is_in_doubt,
                        may_be_created_again,
                        was_not_applied: true,
                    }));
                }
                _ => {}
            }
        }
        Ok(Some(Written {
            number,
            record,
            step,
            left,
            is_in_doubt,
            may_be_created_again: false,
            was_not_applied: false,
        }))
    }
}

/// Leaves of a write what an earlier undo's step has not taken back, so that its work is not seen as someone else's.
fn go_on_from(written: &mut Step, Written { step, record, .. }: &Written) {
    match (&mut written.intent, &step.intent) {
        _ if written.object != step.object || record.is_partial => {}
        (Intent::Members(deltas), Intent::Members(sent)) => deltas.retain_mut(|delta| {
            let Some(sent) = sent.iter().find(|sent| sent.key == delta.key) else { return true };
            delta.after.clone_from(&sent.after);
            !delta::is_as(delta.after.as_ref(), delta.before.as_ref())
        }),
        // A read has shown it. One that had a reply is marked as undone, unless the platform ignored it.
        (Intent::Edit(edit), Intent::Edit(sent)) if record.state != StepState::Applied => {
            edit.restore.retain(|field| !sent.fields.contains(field));
        }
        _ => {}
    }
}

fn put_in(writes: &[Written]) -> HashMap<String, HashSet<String>> {
    let creations = writes.iter().filter(|write| matches!(write.step.intent, Intent::Create { .. }));
    let mut put_in = HashMap::from_iter(creations.filter_map(|write| write.ids().pop()).map(|id| (id, HashSet::new())));
    for write in writes {
        let (ids, mut named) = (write.ids(), write.ids());
        // A response names its library only in its body.
        if let (Intent::Create { .. }, Some(body)) = (&write.step.intent, write.step.body()) {
            add_texts(body, &mut named);
        }
        for id in &named {
            put_in.get_mut(id).into_iter().for_each(|own: &mut HashSet<String>| own.extend(ids.iter().cloned()));
        }
    }
    put_in
}

fn deactivated(step: &Step) -> bool {
    let Intent::Edit(edit) = &step.intent else { return false };
    edit.restore == ["state"] && edit.before.view().at("state").is_some_and(|state| state.text() == "\"active\"")
}

/// A run that cannot be undone is named once, so that an older one is never reversed in its place unawares. With
/// nothing left to undo it is the last, whose plan says so.
fn newest(journals: &Journals, org: &Org) -> Result<String, Error> {
    let mut last = None;
    for run in journals.list_of(org.clone())? {
        let run = run?;
        // A write that reads did not show may have landed since.
        let has_changed = run.applied + run.unknown + run.not_seen > run.undone;
        if run.state == RunState::Running || has_changed && (run.can_undo || !run.has_undoing) {
            return journals.check_is_last_change(&run).map(|()| run.id);
        }
        last.get_or_insert(run.id);
    }
    last.ok_or_else(|| match journals.get(None) {
        Ok(_) => Error::refused(format!("every journaled run was on another org than {org}")),
        Err(none) => none,
    })
}

async fn prefetch(planner: &Planner, writes: &[Written]) {
    let mut by_operation: HashMap<&str, Vec<Params>> = HashMap::new();
    for Written { step, .. } in writes.iter().filter(|write| !write.record.is_reversed) {
        if let (Intent::Edit(_), Ok(params)) = (&step.intent, Params::from_json(step.params.view())) {
            by_operation.entry(&step.operation).or_default().push(params);
        }
    }
    for (operation, params) in by_operation {
        let profile = planner.context.profile_of(planner.client.registry(), operation);
        if let Some(view) = profile.as_ref().ok().and_then(|profile| profile.view.as_ref()) {
            planner.prefetch(view, &params).await;
        }
    }
}

async fn plan_row(
    reverser: &Reverser,
    row: Arc<RowPlanner>,
    write: Written,
    has_rows: bool,
) -> (PlannedRow, Vec<Step>) {
    let Written { number, record, step, .. } = &write;
    let has_work = !record.is_reversed && !write.was_not_applied && step.can_be_undone();
    let reversed = if has_work { reverser.reverse(&row, &write).await } else { Ok(()) };
    let mut steps = row.take_steps();
    let limit = step.irreversible.as_ref().filter(|_| !write.was_not_applied);
    let mut planned =
        PlannedRow { number: record.row.unwrap_or(1), params: Json::object::<&str>([]), ..PlannedRow::default() };
    let is_marked = reversed.is_ok() && !record.is_reversed && (step.can_be_undone() || limit.is_none());
    match (reversed, limit) {
        (Err(error), _) => {
            let is_skipped = error.kind() == ErrorKind::Conflict;
            // The members that nobody has touched are still put back.
            steps.retain(|step| is_skipped && matches!(step.intent, Intent::Members(_)));
            lock(&reverser.not_undone).extend(write.ids());
            planned.settle(if is_skipped { RowOutcome::Skipped } else { RowOutcome::Failed }, Some(error));
        }
        (Ok(()), Some(reason)) => planned.settle(RowOutcome::Irreversible, Some(Error::refused(reason))),
        (Ok(()), None) if steps.is_empty() => planned.outcome = RowOutcome::Unchanged,
        (Ok(()), None) => {}
    }
    // Whether an undo could itself be undone is no part of its plan.
    steps.iter_mut().for_each(|step| step.irreversible = None);
    let (operation, summary, target) = (step.operation.clone(), step.summary.clone(), step.target.clone());
    let row = record.row.filter(|_| has_rows);
    let is_taken_back = !step.can_be_undone();
    planned.undoes =
        Some(Box::new(UndoneStep { number: *number, row, operation, summary, target, is_marked, is_taken_back }));
    (planned, steps)
}
