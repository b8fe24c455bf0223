//! Reads a poll's reply.

use cordboard_registry::{FieldPath, Job, JsonRef};

use crate::platform_error::one_line;

/// Where the job families put their reason for failing.
const REASONS: [&str; 13] = [
    "errorMessage",
    "errorBody.message",
    "failureReason",
    "errorInformation.message",
    "errorInfo.message",
    "errorDetails.message",
    "error.message",
    "error.errorMessage",
    "job.error.message",
    "messages[].text",
    "errors[].message",
    "message",
    "errorCode",
];

/// Where they count the items that failed in a job which succeeded.
const FAILED_COUNTS: [&str; 12] = [
    "countRecordsFailed",
    "totalFailedRecordings",
    "errorCount",
    "failedCount",
    "metadata.dryRunFailedCount",
    "metadata.importFailedCount",
    "report.statistics.countDocumentImportFailure",
    "report.statistics.countDocumentValidationFailure",
    "rowMetrics.rowCreateFailed",
    "rowMetrics.rowDeleteFailed",
    "rowMetrics.rowParseFailed",
    "rowMetrics.rowUpdateFailed",
];

#[derive(PartialEq)]
pub(super) enum Verdict {
    Pending,
    Done,
    Failed,
    Resting,
}

/// The verdict, and the state in the platform's words.
pub(super) fn read(job: &Job, status: u16, reply: JsonRef<'_>) -> (Verdict, String) {
    if job.pending_statuses.contains(&status.to_string()) {
        return (Verdict::Pending, "not ready".into());
    }
    let states =
        job.state.iter().map(|path| texts_at(reply, path)).find(|states| !states.is_empty()).unwrap_or_default();
    let means = |words: &[String], state: &String| words.iter().any(|word| word.eq_ignore_ascii_case(state));
    let percent = job.percent.as_ref().and_then(|path| reply.at(path)?.text().parse::<f64>().ok());
    let verdict = match states.as_slice() {
        [] if job.state.is_empty() || percent.is_some_and(|percent| percent >= 100.0) => Verdict::Done,
        [] => Verdict::Pending,
        _ if states.iter().any(|state| means(&job.failure, state)) => Verdict::Failed,
        _ if states.iter().any(|state| means(&job.resting, state)) => Verdict::Resting,
        _ if states.iter().all(|state| means(&job.success, state)) => Verdict::Done,
        _ => Verdict::Pending,
    };
    let unstated = if verdict == Verdict::Done { "done" } else { "pending" };
    (verdict, one_line(states.first().map_or(unstated, String::as_str), 100))
}

/// What a job that succeeded left undone, if anything.
pub(super) fn shortfall(job: &Job, reply: JsonRef<'_>) -> Option<String> {
    let counted =
        FAILED_COUNTS.iter().find_map(|path| Some((path, reply.at(path)?.as_u64().filter(|count| *count > 0)?)));
    let (_, state) = read(job, 200, reply);
    match counted {
        Some((path, count)) => Some(format!("the job ended as {state}, but {path} is {count}")),
        None => state.to_lowercase().contains("partial").then(|| format!("the job ended as {state}")),
    }
}

pub(super) fn failure_reason(reply: JsonRef<'_>) -> Option<String> {
    let reasons = REASONS.iter().map(|path| texts_at(reply, path)).find(|reasons| !reasons.is_empty())?;
    Some(one_line(&reasons.join("; "), 1000))
}

/// The scalars at a path. A list there gives each of its items.
pub(super) fn texts_at(reply: JsonRef<'_>, path: &str) -> Vec<String> {
    let values = FieldPath::parse(path).find(reply).into_iter();
    let values = values.flat_map(|found| found.items().unwrap_or_else(|| vec![found]));
    values.filter_map(JsonRef::as_scalar).filter(|text| !text.is_empty()).map(String::from).collect()
}
