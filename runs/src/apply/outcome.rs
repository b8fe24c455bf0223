//! What became of each step, and so of its row.

use std::collections::HashMap;
use std::ops::Range;

use cordboard_executor::{Error, ErrorKind, OfferedFile, Reply};
use cordboard_registry::{Json, Params};

use crate::plan::{Intent, Plan, PlannedRow, RowOutcome, Step, placeholder};
use crate::report::RowReport;

const NOT_MODIFIED: u16 = 304;

#[derive(Clone)]
pub enum Done {
    /// With the reply, where there was one.
    Applied(Option<Box<Answer>>),
    /// It was applied before the run was resumed.
    Earlier,
    Unchanged,
    Failed(Error),
    Unknown(Error),
    /// A step that it needs was not applied.
    Blocked,
    /// The run stopped before its turn.
    Left,
}

#[derive(Clone)]
pub struct Answer {
    pub status: u16,
    pub body: Option<Json>,
    pub files: Vec<OfferedFile>,
    pub is_example: bool,
    /// An edit's params without secrets, whose body is only settled as it is sent.
    pub params: Option<Params>,
}

impl Done {
    pub fn answered(reply: &Reply, body: Option<Json>) -> Self {
        Self::Applied(Some(
            Answer {
                status: reply.status().as_u16(),
                body,
                files: reply.files().to_vec(),
                is_example: reply.is_example(),
                params: None,
            }
            .into(),
        ))
    }

    pub fn is_sent(&self) -> bool {
        matches!(self, Self::Applied(_) | Self::Earlier)
    }

    pub fn is_ok(&self) -> bool {
        self.is_sent() || matches!(self, Self::Unchanged)
    }

    /// Its word in a task's result, the cause, and how much it matters beside other steps'.
    fn in_words(&self) -> (u8, &'static str, Option<String>) {
        match self {
            Self::Unchanged => (0, "unchanged", None),
            Self::Applied(_) | Self::Earlier => (1, "done", None),
            Self::Left => (2, "skipped", Some("the run stopped before it".into())),
            Self::Blocked => (3, "skipped", Some("a write that it needs was not applied".into())),
            Self::Failed(error) => (4, "failed", Some(error.to_string())),
            Self::Unknown(error) => (5, "unconfirmed", Some(error.to_string())),
        }
    }
}

/// Why a request failed, without the advice for one of unknown outcome.
pub fn cause_of(error: &Error) -> String {
    let cause = error.message().split(". The outcome is unknown").next().unwrap_or_default();
    error.status().map_or_else(|| cause.to_owned(), |status| format!("{cause} (HTTP {})", status.as_u16()))
}

/// Whether the same request may succeed later.
pub fn is_passing(error: &Error) -> bool {
    match error.status().map(|status| status.as_u16()) {
        Some(status) if error.kind() == ErrorKind::Api => matches!(status, 403 | 408 | 429 | 500..),
        _ => !matches!(error.kind(), ErrorKind::Api | ErrorKind::Refused | ErrorKind::Conflict | ErrorKind::InPart),
    }
}

/// Whether resuming tries a failed step again. Otherwise its row may have been mended and run by itself.
pub fn is_retried(plan: &Plan, step: &Step, is_passing: bool, is_row_begun: bool, was_run_whole: bool) -> bool {
    let is_checked_first = !matches!(step.intent, Intent::Create { .. } | Intent::Call);
    is_row_begun || plan.source.is_none() || is_passing && (is_checked_first || !was_run_whole)
}

/// `done` has the row's steps, and `real` the text of each placeholder. `None` if the row had no turn.
pub fn of_row(plan: &Plan, row: &PlannedRow, done: &[Done], real: &HashMap<String, String>) -> Option<RowReport> {
    let (steps, mut report) = (&plan.steps[row.steps.clone()], RowReport::of(row));
    let is_begun = done.iter().any(Done::is_sent);
    let trouble =
        done.iter().zip(steps).rev().filter(|(done, _)| !done.is_ok()).max_by_key(|(done, _)| done.in_words().0);
    let more = done.iter().filter(|done| !done.is_ok()).count().saturating_sub(1);
    let described = |error: &Error, step: &Step| match (steps.len(), more) {
        (1, _) => error.clone(),
        (_, 0) => error.clone().during(format!("{} [{}]", step.summary, step.target)),
        _ => error.clone().during(format!("{} [{}], and {more} more", step.summary, step.target)),
    };
    let is_undo = row.undoes.is_some();
    let failed = if is_begun { RowOutcome::Partial } else { RowOutcome::Failed };
    match trouble {
        Some((Done::Left, _)) if !is_begun => return None,
        Some((Done::Left, _)) => {
            (report.outcome, report.error) =
                (failed, Some(Error::new(ErrorKind::Cancelled, "the run stopped part way")));
        }
        Some((Done::Unknown(error), step)) => {
            (report.outcome, report.error) = (RowOutcome::Unknown, Some(described(error, step)))
        }
        Some((Done::Failed(error), step)) => {
            let is_skipped = is_undo && error.kind() == ErrorKind::Conflict;
            (report.outcome, report.error) =
                (if is_skipped { RowOutcome::Skipped } else { failed }, Some(described(error, step)));
        }
        Some(_) if is_undo => {
            (report.outcome, report.error) =
                (RowOutcome::Skipped, Some(Error::refused("a later write to it was not undone")));
        }
        Some(_) => {
            (report.outcome, report.error) = (failed, Some(Error::refused("a write that it needs was not applied")));
        }
        None if matches!(row.outcome, RowOutcome::Skipped | RowOutcome::Irreversible) => {}
        None if steps.is_empty() && row.outcome != RowOutcome::Planned => {}
        None if report.error.as_ref().is_some_and(|error| error.kind() == ErrorKind::InPart) => report.outcome = failed,
        None if done.iter().any(|done| matches!(done, Done::Applied(_))) => {
            (report.outcome, report.error) = (RowOutcome::Applied, None)
        }
        None => {
            (report.outcome, report.error) =
                (if is_begun { RowOutcome::DoneEarlier } else { RowOutcome::Unchanged }, None)
        }
    }
    let is_shown =
        |(step, done): &(&Step, &Done)| step.intent != Intent::Read && (is_undo || matches!(done, Done::Applied(_)));
    report.steps = steps.iter().zip(done).filter(is_shown).map(|(step, _)| step.clone()).collect();
    let own = steps.iter().zip(done).find(|(step, _)| step.operation == plan.operation);
    if let Some((_, Done::Applied(Some(answer)))) = own.filter(|_| row.result.is_none()) {
        let Answer { status, body, files, is_example, params } = (**answer).clone();
        report.params = params.unwrap_or(report.params);
        (report.status, report.body, report.files, report.is_example) = (Some(status), body, files, is_example);
    }
    if let Some(result) = row.whole_result() {
        let is_whole = trouble.is_none() && report.error.is_none();
        (report.status, report.files) = (Some(if is_whole { 200 } else { 207 }), row.files.clone());
        report.body = Some(match trouble.is_none() || placeholder::has_outcomes(result) {
            true => with_outcomes(&placeholder::fill(result, real), done),
            false => Json::array(steps.iter().zip(done).map(|(step, done)| step_with_outcome(step, done))),
        });
    }
    report.status = (report.outcome == RowOutcome::Unchanged).then_some(NOT_MODIFIED).or(report.status);
    Some(report)
}

fn with_outcomes(result: &Json, done: &[Done]) -> Json {
    let word = |steps: Range<usize>| {
        let worst = done.get(steps).unwrap_or_default().iter().rev().map(Done::in_words).max_by_key(|words| words.0);
        worst.map_or(("unchanged", None), |(_, word, cause)| (word, cause))
    };
    placeholder::fill_outcomes(result.view(), &word)
}

fn step_with_outcome(step: &Step, done: &Done) -> Json {
    let (_, word, cause) = done.in_words();
    let members = [("outcome", Some(word.to_owned())), ("note", cause)];
    members.into_iter().fold(step.to_json(), |step, (key, text)| {
        text.and_then(|text| step.with_member(&[key], text.into())).unwrap_or(step)
    })
}
