//! Tells a job's own file from an earlier one, where the poll has no id and no state and serves the latest export.

use std::time::Duration;

use cordboard_registry::{Job, JsonRef};
use http::HeaderMap;
use http::header::DATE;
use jiff::Timestamp;

use super::state::texts_at;

const MADE_AT: &str = "exportTimestamp";
/// The server that dates a reply is not the one that dates an export.
const CLOCK_SLACK: Duration = Duration::from_secs(2);

/// Whether a job's poll may answer with what an earlier job made.
pub(super) fn is_shared(job: &Job) -> bool {
    job.id.is_empty() && job.state.is_empty() && job.download.is_some()
}

/// What an export must be newer than. Both times are the platform's, since this machine's clock may be wrong.
#[derive(Debug, Default)]
pub(super) struct Threshold {
    earlier_time: Option<Timestamp>,
    earlier_links: Vec<String>,
    started: Option<Timestamp>,
}

impl Threshold {
    /// `earlier` is the poll's reply from before the start, and `took` how long the start took to answer.
    pub fn new(job: &Job, earlier: JsonRef<'_>, of_start: &HeaderMap, took: Duration) -> Self {
        let parser = jiff::fmt::rfc2822::DateTimeParser::new();
        let answered = of_start.get(DATE).and_then(|date| parser.parse_timestamp(date.as_bytes()).ok());
        let started = answered.and_then(|answered| answered.checked_sub(took + CLOCK_SLACK).ok());
        Self { earlier_time: made_at(earlier), earlier_links: links(job, earlier), started }
    }

    pub fn is_passed_by(&self, job: &Job, reply: JsonRef<'_>) -> bool {
        match made_at(reply) {
            Some(made) => Some(made) > self.earlier_time && Some(made) >= self.started,
            None => self.earlier_links.is_empty() || links(job, reply) != self.earlier_links,
        }
    }
}

fn made_at(reply: JsonRef<'_>) -> Option<Timestamp> {
    reply.at(MADE_AT)?.as_str()?.parse().ok()
}

fn links(job: &Job, reply: JsonRef<'_>) -> Vec<String> {
    job.download.iter().flat_map(|path| texts_at(reply, path)).collect()
}
