//! How far a journal says that its plan has come.

use std::collections::{BTreeMap, HashMap};

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::Params;

use super::outcome::{self, Done};
use crate::journal::{Failure, Journal, Journals, StepRecord, StepState};
use crate::plan::{Cost, Intent, Plan, PlannedRow, RowOutcome};
use crate::report::RowReport;

#[derive(Default)]
pub struct Progress {
    /// For each step. `None` is one that is still to be sent.
    pub done: Vec<Option<Done>>,
    /// Those of them that were sent before with no answer, with their numbers in the journal.
    pub doubts: HashMap<usize, (usize, StepRecord)>,
    /// Those of them that failed before.
    failures: HashMap<usize, Error>,
    /// The text of each placeholder.
    pub real: HashMap<String, String>,
}

pub fn in_doubt() -> Error {
    Error::new(
        ErrorKind::UnknownOutcome,
        "the outcome is unknown: the earlier run may have applied it, so it was not sent again. Check before you repeat it",
    )
}

impl Progress {
    pub fn none(plan: &Plan) -> Self {
        Self { done: vec![None; plan.steps.len()], ..Self::default() }
    }

    pub fn of(plan: &Plan, journal: &Journal) -> Result<Self, Error> {
        let mut progress = Self::none(plan);
        let (records, unchanged, failed, was_whole) =
            journal.history(|past| (past.steps.clone(), past.unchanged.clone(), past.failed.clone(), past.is_whole));
        let mut taken = vec![false; plan.steps.len()];
        for (number, record) in records {
            let Some(index) = record.planned.filter(|index| *index < plan.steps.len()) else { continue };
            progress.doubts.remove(&index);
            match record.state {
                StepState::Applied => {
                    taken[index] = true;
                    progress.done[index] = (!record.is_partial).then_some(Done::Earlier);
                    progress.real.extend(plan.steps[index].placeholder.clone().zip(record.id));
                }
                StepState::Unknown | StepState::NotSeen => drop(progress.doubts.insert(index, (number, record))),
                StepState::NotApplied => {}
            }
        }
        for index in unchanged.into_iter().filter(|index| *index < plan.steps.len()) {
            progress.done[index] = Some(if taken[index] { Done::Earlier } else { Done::Unchanged });
            progress.doubts.remove(&index);
        }
        for row in &plan.rows {
            let is_begun = row.steps.len() > 1 && taken[row.steps.clone()].contains(&true);
            for (index, at) in row.steps.clone().filter_map(|index| Some((index, *failed.get(&index)?))) {
                let Some(Failure { error, is_passing }) = journal.data(at)? else { continue };
                let (step, error) = (&plan.steps[index], error.0.during("in the earlier run"));
                let would_repeat = taken[index] && matches!(step.intent, Intent::Create { .. } | Intent::Call);
                let is_retried = progress.doubts.contains_key(&index)
                    || !would_repeat && outcome::is_retried(plan, step, is_passing, is_begun, was_whole);
                progress.done[index] = (!is_retried).then(|| Done::Failed(error.clone()));
                progress.failures.insert(index, error);
            }
        }
        Ok(progress)
    }

    /// The row as it stands. With `as_resumed`, a failed step that resuming would try counts as still to be sent.
    fn report(&self, plan: &Plan, row: &PlannedRow, as_resumed: bool) -> Option<RowReport> {
        let of_step = |index: usize| match (&self.done[index], self.failures.get(&index), self.doubts.get(&index)) {
            (Some(Done::Earlier), ..) if !as_resumed => Done::Applied(None),
            (Some(done), ..) => done.clone(),
            (None, Some(error), _) if !as_resumed => Done::Failed(error.clone()),
            (None, _, Some((_, record))) if record.state == StepState::Unknown && !as_resumed => {
                Done::Unknown(in_doubt())
            }
            _ => Done::Left,
        };
        let done = Vec::from_iter(row.steps.clone().map(of_step));
        outcome::of_row(plan, row, &done, &self.real)
            .filter(|_| !as_resumed || !done.iter().any(|done| matches!(done, Done::Left)))
    }
}

/// Makes a stored plan show what resuming it would do.
pub fn mark_done(plan: &mut Plan, journal: &Journal) -> Result<(), Error> {
    let progress = Progress::of(plan, journal)?;
    let reports = Vec::from_iter(plan.rows.iter().map(|row| progress.report(plan, row, true)));
    for (row, report) in plan.rows.iter_mut().zip(reports) {
        report.into_iter().for_each(|report| row.settle(report.outcome, report.error));
    }
    let left = progress.done.iter().filter(|done| done.is_none()).count() as u64;
    plan.cost = Cost::of((plan.cost.calls * left).div_ceil(plan.steps.len().max(1) as u64), plan.cost.per_minute);
    for (index, step) in plan.steps.iter_mut().enumerate() {
        if progress.done[index].is_some() {
            step.note = Some("it had its turn in the earlier run, and is not sent again".into());
            step.secrets.clear();
        } else if progress.doubts.contains_key(&index) {
            step.note =
                Some("it was sent with no answer, and is sent again only if a read shows it was not applied".into());
        }
    }
    Ok(())
}

impl Journals {
    /// Each row of a run as its journal has it so far, with no call. One that has had no turn is `Planned`.
    pub fn rows(&self, run: &str) -> Result<Vec<RowReport>, Error> {
        let journal = self.peek(run)?;
        if let Some(plan) = journal.plan()? {
            let progress = Progress::of(&plan, &journal)?;
            return Ok(plan
                .rows
                .iter()
                .map(|row| progress.report(&plan, row, false).unwrap_or_else(|| plan.report(row)))
                .collect());
        }
        let mut rows: BTreeMap<u64, RowReport> = BTreeMap::new();
        for record in
            journal.history(|past| Vec::from_iter(past.steps.values().filter(|step| step.undoes.is_none()).cloned()))
        {
            let (number, (step, _)) = (record.row.unwrap_or(1), journal.step(&record)?);
            let row = rows.entry(number).or_insert_with(|| RowReport {
                params: Params::from_json(step.params.view()).unwrap_or_default(),
                ..RowReport::of(&PlannedRow { number, outcome: RowOutcome::Applied, ..PlannedRow::default() })
            });
            match record.state {
                StepState::Applied => row.steps.push(step),
                StepState::Unknown => (row.outcome, row.error) = (RowOutcome::Unknown, Some(in_doubt())),
                _ if row.outcome == RowOutcome::Applied => row.outcome = RowOutcome::Failed,
                _ => {}
            }
        }
        Ok(rows.into_values().collect())
    }
}
