//! Reads a poll's reply.

use cordboard_registry::{Job, JsonRef};

use crate::platform_error::one_line;

/// Where the job families put their reason for failing.
const REASONS: [&str; 12] = [
    "errorMessage",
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

pub(super) fn failure_reason(reply: JsonRef<'_>) -> Option<String> {
    let reasons = REASONS.iter().map(|path| texts_at(reply, path)).find(|reasons| !reasons.is_empty())?;
    Some(one_line(&reasons.join("; "), 1000))
}

/// The scalars at a path: `.` is the whole reply, `list[].field` is a field of each item, and a list gives each entry.
pub(super) fn texts_at(reply: JsonRef<'_>, path: &str) -> Vec<String> {
    if let Some((list, field)) = path.split_once("[].") {
        let items = reply.at(list).and_then(JsonRef::items).unwrap_or_default();
        return items.into_iter().flat_map(|item| texts_at(item, field)).collect();
    }
    let found = if path == "." { Some(reply) } else { reply.at(path) };
    let values = found.map(|found| found.items().unwrap_or_else(|| vec![found])).unwrap_or_default();
    values.into_iter().filter_map(JsonRef::as_scalar).filter(|text| !text.is_empty()).map(String::from).collect()
}
