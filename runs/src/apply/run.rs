//! A plan while it is applied: which job goes next, and when to stop.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::fmt;
use std::sync::Arc;

use cordboard_executor::{CancellationToken, Error, ErrorKind};
use cordboard_registry::{Json, PREVIEW_ID, Remedy, WriteRule};
use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;

use super::doubts;
use super::health::Health;
use super::jobs::Job;
use super::outcome::{self, Done};
use super::progress::Progress;
use super::send::{Outcome, Outcomes, ReadTogether, Ready, Sender, Unanswered, each};
use crate::clock::LAG;
use crate::journal::{Entry, Event, Failure, Origin, StepState};
use crate::plan::{Intent, Plan, PlannedRow, Step, StoredError, placeholder};
use crate::report::{Reporter, RowReport, Totals};
use crate::sync::lock;

/// A row of up to this many steps is finished once it is begun, though the run is asked to stop.
const SHORT_ROW: usize = 20;

/// A plan that has its journal, and has sent nothing yet.
pub struct Run {
    /// How many requests may be under way. The default is 4.
    pub concurrency: usize,
    /// Stops it from starting more rows. Requests under way finish.
    pub stop: CancellationToken,
    pub(super) plan: Plan,
    pub(super) sender: Sender,
    pub(super) progress: Progress,
}

enum Turn {
    Sent(usize, Outcomes),
    Settled(usize, Outcomes),
}

struct State<'a> {
    plan: &'a Plan,
    sender: &'a Sender,
    stop: &'a CancellationToken,
    progress: Progress,
    /// Each step's row.
    rows: Vec<usize>,
    /// For each step, the earlier ones whose values it was planned to replace.
    builds_on: Vec<Vec<usize>>,
    health: Health,
    has_retries: bool,
}

impl Run {
    /// What the history calls it. There is none where no row writes, and an undo has that of its run.
    pub fn id(&self) -> Option<&str> {
        self.sender.journal.as_ref().map(|journal| journal.id.as_str())
    }

    /// Sends the steps, and reports each row in order.
    pub async fn finish(self, report: impl FnMut(RowReport) + Send) -> Totals {
        self.send_all(Box::new(report)).await
    }

    fn send_all<'a>(self, mut report: Reporter<'a>) -> BoxFuture<'a, Totals> {
        Box::pin(async move {
            let mut totals = Totals { run: self.id().map(String::from), ..Totals::of(&self.plan) };
            let Self { concurrency, stop, plan, mut sender, progress } = self;
            for steps in sender.routes.read_together(&plan) {
                let pending = steps.iter().filter(|index| progress.done[**index].is_none());
                let params = pending.filter_map(|index| plan.steps[*index].revealed_params().ok()).collect();
                let together = Arc::new(ReadTogether { params, objects: Default::default() });
                sender.read_together.extend(steps.into_iter().map(|index| (index, together.clone())));
            }
            let rows =
                plan.rows.iter().enumerate().flat_map(|(number, row)| row.steps.clone().map(move |_| number)).collect();
            let (health, builds_on) = (Health::default(), builds_on(&plan));
            let mut state = State {
                plan: &plan,
                sender: &sender,
                stop: &stop,
                progress,
                rows,
                builds_on,
                health,
                has_retries: false,
            };
            let (jobs, mut reported, mut is_whole) = (sender.routes.jobs(&plan), 0, true);
            let mut flush = |state: &mut State<'_>| {
                while let Some(done) = plan.rows.get(reported).and_then(|row| state.take_row(row.steps.clone())) {
                    is_whole &= !done.iter().any(|done| matches!(done, Done::Left));
                    state.end_row(reported, &done);
                    if let Some(row) = outcome::of_row(&plan, &plan.rows[reported], &done, &state.progress.real) {
                        totals.count(row.outcome, &row.steps);
                        report(row);
                    }
                    reported += 1;
                }
            };
            plan.rows.iter().filter(|row| row.steps.is_empty()).for_each(|row| state.note_if_undone(row));
            state.run(&jobs, concurrency.max(1), &mut flush).await;
            let is_whole = is_whole && state.health.stopped.is_none();
            totals.can_resume = plan.undoes.is_none() && sender.journal.is_some() && (state.has_retries || !is_whole);
            totals.stopped = state.health.stopped;
            if let Some(journal) = &sender.journal {
                let called = lock(&sender.context.called).clone().into_iter().chain(plan.called.clone());
                journal.end(plan.undoes.is_none().then_some(is_whole), state.has_retries, called);
            }
            totals
        })
    }
}

impl<'a> State<'a> {
    async fn run(&mut self, jobs: &[Job], concurrency: usize, flush: &mut (dyn FnMut(&mut Self) + Send)) {
        let mut waiting = Vec::from_iter(jobs.iter().map(|job| job.after.len()));
        let mut followers = vec![Vec::new(); jobs.len()];
        for (number, job) in jobs.iter().enumerate() {
            job.after.iter().for_each(|first| followers[*first].push(number));
        }
        // The earliest first, so that rows are finished before later ones are begun.
        let mut ready: BinaryHeap<_> = (0..jobs.len()).filter(|job| waiting[*job] == 0).map(Reverse).collect();
        let (mut running, mut sending) = (FuturesUnordered::<BoxFuture<'a, Turn>>::new(), 0);
        loop {
            while sending < concurrency
                && let Some(Reverse(job)) = ready.pop()
            {
                let (steps, doubts) = self.prepare(&jobs[job]);
                if !doubts.is_empty() {
                    running.push(self.settle(job, doubts));
                } else if !steps.is_empty() {
                    sending += 1;
                    let later = self.later_in_row(&steps[0]);
                    running.push(Box::pin(send(self.sender, job, steps, later)));
                } else {
                    for follower in std::mem::take(&mut followers[job]) {
                        waiting[follower] -= 1;
                        ready.extend((waiting[follower] == 0).then_some(Reverse(follower)));
                    }
                }
            }
            flush(self);
            let (job, outcomes) = match running.next().await {
                Some(Turn::Sent(job, outcomes)) => {
                    sending -= 1;
                    self.health.note(&outcomes);
                    (job, outcomes)
                }
                Some(Turn::Settled(job, outcomes)) => (job, outcomes),
                None => return,
            };
            let doubts = self.record(outcomes);
            if doubts.is_empty() {
                // Its next turn finds what is left of it, and then lets those that follow it go.
                ready.push(Reverse(job));
            } else {
                running.push(self.settle(job, doubts));
            }
        }
    }

    fn settle(&self, job: usize, steps: Vec<(usize, Unanswered)>) -> BoxFuture<'a, Turn> {
        let settled = doubts::settle(self.sender, self.stop, steps, self.plan.undoes.is_none());
        Box::pin(async move { Turn::Settled(job, settled.await) })
    }

    /// A job's steps that can be sent now, and those that an earlier process sent with no answer.
    fn prepare(&mut self, job: &Job) -> (Vec<Ready>, Vec<(usize, Unanswered)>) {
        let (mut steps, mut doubts) = (Vec::new(), Vec::new());
        for &index in &job.steps {
            if self.progress.done[index].is_some() {
                continue;
            }
            let held = self.held_back(index);
            match self.progress.doubts.remove(&index).zip(self.sender.journal.as_ref()) {
                Some(((number, record), journal)) if !matches!(held, Some(Done::Left)) => match journal.step(&record) {
                    Ok((step, _)) => {
                        let sent_at = record.at.unwrap_or_default();
                        // It may have been under way for about as long again before the process died.
                        let lost_at = if record.state == StepState::Unknown { sent_at + LAG } else { sent_at };
                        doubts.push((index, Unanswered { number, step, sent_at, lost_at, error: None }));
                    }
                    Err(error) => self.progress.done[index] = Some(Done::Unknown(error)),
                },
                _ if held.is_some() => self.progress.done[index] = held,
                _ => match self.ready(index) {
                    Ok(ready) => steps.push(ready),
                    Err(error) => self.progress.done[index] = Some(Done::Failed(error)),
                },
            }
        }
        (steps, doubts)
    }

    /// Why a step is not sent, if it is not.
    fn held_back(&self, index: usize) -> Option<Done> {
        let (step, row) = (&self.plan.steps[index], &self.plan.rows[self.rows[index]]);
        let done = |index: usize| self.progress.done[index].as_ref();
        let is_begun =
            row.steps.len() <= SHORT_ROW && (row.steps.start..index).any(|own| done(own).is_some_and(Done::is_sent));
        if self.health.stopped.is_some() || self.stop.is_cancelled() && !is_begun {
            return Some(Done::Left);
        }
        // A handler that does not report each write's outcome would have ended at a failure, or gone on to the next
        // item of a loop.
        let stops_at_a_failure = row.result.as_ref().is_some_and(|result| !placeholder::has_outcomes(result));
        let earlier = (row.steps.start..index).take_while(|_| stops_at_a_failure);
        let earlier = earlier.filter(|own| self.plan.steps[*own].operation != step.operation);
        let needs = step.needs.iter().chain(&self.builds_on[index]).copied();
        let missing = needs.chain(earlier).filter_map(done).find(|done| !done.is_ok())?;
        Some(if matches!(missing, Done::Left) { Done::Left } else { Done::Blocked })
    }

    fn ready(&self, index: usize) -> Result<Ready, Error> {
        let (planned, row) = (&self.plan.steps[index], &self.plan.rows[self.rows[index]]);
        let mut step = planned.clone();
        if !step.needs.is_empty() {
            let filled = Json::encode(planned).map(|json| placeholder::fill(&json, &self.progress.real));
            step = filled.and_then(|json| json.decode::<Step>()).unwrap_or(step);
            step.secrets.clone_from(&planned.secrets);
            for value in step.secrets.iter_mut().filter_map(|secret| secret.value.as_mut()) {
                *value = placeholder::fill(value, &self.progress.real);
            }
            let mut values = step.secrets.iter().filter_map(|secret| secret.value.as_ref()).chain([&step.params]);
            if values.any(|value| value.text().contains(PREVIEW_ID)) {
                return Err(Error::refused("no reply gave the id of the new object that it refers to"));
            }
        }
        let done = |own: &usize| self.progress.done[*own].as_ref();
        let is_on_new_object = planned.object.as_ref().is_some_and(|object| object.contains(PREVIEW_ID))
            && planned.needs.iter().all(|own| matches!(done(own), Some(Done::Applied(_))));
        let first = row.steps.start;
        let follows_an_edit = row.undoes.is_none()
            && first < index
            && matches!(self.plan.steps[first].intent, Intent::Edit(_))
            && done(&first).is_some_and(Done::is_sent);
        let undoes = row.undoes.as_ref().map(|undone| undone.number);
        let origin = Origin { planned: undoes.is_none().then_some(index), undoes };
        Ok(Ready { index, origin, step, is_on_new_object, follows_an_edit })
    }

    /// The rest of a row that begins with this edit.
    fn later_in_row(&self, first: &Ready) -> Vec<Ready> {
        let steps = self.plan.rows[self.rows[first.index]].steps.clone();
        let is_first =
            steps.start == first.index && first.origin.undoes.is_none() && matches!(first.step.intent, Intent::Edit(_));
        steps.skip(1).take_while(|_| is_first).filter_map(|index| self.ready(index).ok()).collect()
    }

    /// Notes the outcomes, and gives back those that are in doubt.
    fn record(&mut self, outcomes: Outcomes) -> Vec<(usize, Unanswered)> {
        let (mut doubts, mut entries) = (Vec::new(), Vec::new());
        for (index, outcome) in outcomes {
            let (done, id) = match outcome {
                Outcome::Done(done, id) => (done, id),
                Outcome::InDoubt(doubt) => {
                    doubts.push((index, *doubt));
                    continue;
                }
            };
            self.learn(&self.plan.steps[index], &done, id);
            let entry = match &done {
                Done::Unchanged => Some(Entry::new(Event::Unchanged, None)),
                Done::Failed(error) => {
                    let failure = Failure { error: StoredError(error.clone()), is_passing: outcome::is_passing(error) };
                    Some(Entry::new(Event::Failed, Some(failure)))
                }
                _ => None,
            };
            entries.extend(entry.map(|entry| Entry { planned: Some(index), ..entry }));
            self.progress.done[index] = Some(done);
            self.note_if_undone(&self.plan.rows[self.rows[index]]);
        }
        if let Some(journal) =
            self.sender.journal.as_ref().filter(|_| self.plan.undoes.is_none() && !entries.is_empty())
        {
            // If they are lost, resuming tries these steps again, which checks each first.
            let _ = journal.append(&entries);
        }
        doubts
    }

    /// Learns what a step's placeholders stand for.
    fn learn(&mut self, step: &Step, done: &Done, id: Option<String>) {
        let Some(own) = &step.placeholder else { return };
        self.progress.real.extend(id.map(|id| (own.clone(), id)));
        let (Done::Applied(Some(answer)), Some(profile)) = (done, self.sender.routes.profile(step)) else { return };
        for rule in profile.rules() {
            if let (WriteRule::ShownOnce(field), Some(body)) = (rule, &answer.body) {
                let secret = body.view().at(field).and_then(|secret| secret.as_str()).map(String::from);
                self.progress.real.extend(secret.map(|secret| (placeholder::shown_once(own), secret)));
            }
        }
    }

    /// A row's outcomes, once it has them all. Its replies are not kept.
    fn take_row(&mut self, steps: std::ops::Range<usize>) -> Option<Vec<Done>> {
        let done = &mut self.progress.done[steps];
        // From the end, since a long row is asked after each of its steps.
        done.iter().rev().all(Option::is_some).then(|| {
            let without_reply = |done: &mut Done| match done {
                Done::Applied(answer) => Done::Applied(answer.take()),
                other => other.clone(),
            };
            done.iter_mut().flatten().map(without_reply).collect()
        })
    }

    fn end_row(&mut self, number: usize, done: &[Done]) {
        let row = &self.plan.rows[number];
        let is_begun = done.len() > 1 && done.iter().any(Done::is_sent);
        for (step, done) in self.plan.steps[row.steps.clone()].iter().zip(done) {
            self.has_retries |= matches!(done, Done::Unknown(error) if error.remedy() == Some(&Remedy::Resume));
            if let Done::Failed(error) = done {
                let was_not_seen = error.kind() == ErrorKind::Network;
                let is_worth_it = is_begun || outcome::is_passing(error);
                self.has_retries |=
                    was_not_seen || is_worth_it && outcome::is_retried(self.plan, step, true, is_begun, true);
            }
        }
    }

    /// At once, and not in the row's turn to be reported: earlier writes to its object may be undone before that.
    fn note_if_undone(&self, row: &PlannedRow) {
        let done = &self.progress.done[row.steps.clone()];
        let is_whole = || done.iter().rev().all(|done| done.as_ref().is_some_and(Done::is_ok));
        let is_undone = row.undoes.as_ref().filter(|undone| undone.is_marked && is_whole());
        if let Some((undone, journal)) = is_undone.zip(self.sender.journal.as_ref()) {
            let unproven = !undone.is_taken_back && !done.iter().flatten().any(Done::is_sent);
            // If this note is lost, the next undo finds the object as it was, and sends nothing.
            let _ = journal.append(&[Entry { unproven, ..Entry::of_step(Event::Undone, undone.number) }]);
        }
    }
}

/// If the earlier of two changes to one field or member fails, the later would take that for someone else's change.
/// A field counts with all that is within it, since a list's items may move, and the earlier change may have made it.
fn builds_on(plan: &Plan) -> Vec<Vec<usize>> {
    let mut last = HashMap::new();
    let of_step = |(index, step): (usize, &Step)| {
        let parts = match &step.intent {
            Intent::Edit(edit) => edit.fields.clone(),
            Intent::Members(deltas) => deltas.iter().map(|delta| format!("{:?}", delta.key)).collect(),
            _ => Vec::new(),
        };
        let earlier = parts.into_iter().filter_map(|part| last.insert((step.object.clone()?, part), index));
        earlier.filter(|earlier| *earlier < index).collect()
    };
    plan.steps.iter().enumerate().map(of_step).collect()
}

async fn send(sender: &Sender, job: usize, steps: Vec<Ready>, later: Vec<Ready>) -> Turn {
    sender.look_ahead(&later).await;
    let outcomes = match steps[0].step.intent {
        _ if let Some(upload) = &steps[0].step.upload => sender.upload(&steps[0], upload).await,
        Intent::Read => sender.read(&steps[0]).await,
        Intent::Edit(_) | Intent::EditNew => sender.edit(&steps[0]).await,
        Intent::Members(_) => sender.members(steps.clone()).await,
        Intent::Delete { .. } => sender.delete(&steps[0]).await,
        Intent::Create { .. } | Intent::Call => sender.create_or_call(steps.clone()).await,
    };
    Turn::Sent(job, outcomes.unwrap_or_else(|error| each(&steps, &Done::Failed(error))))
}

impl fmt::Debug for Run {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Run").field("id", &self.id()).finish_non_exhaustive()
    }
}
