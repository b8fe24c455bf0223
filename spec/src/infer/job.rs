//! Works out how to wait for a job from the routes beside its start, and the states of its poll.

use serde::{Deserialize, Serialize};

use crate::api::{Operation, Schema, Spec};

/// The arguments of `job(…)`. In the overrides, what is left out is worked out.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Job {
    pub poll: String,
    pub id: Vec<String>,
    pub state: Vec<String>,
    pub success: Vec<String>,
    pub failure: Vec<String>,
    pub resting: Vec<String>,
    pub unattended: Option<String>,
    pub pending_statuses: Vec<String>,
    pub percent: Option<String>,
    pub results: Option<String>,
    pub items: Option<String>,
    /// The results' Rust type.
    pub item: Option<String>,
    pub download: Option<String>,
}

/// The words that end a job, in any case.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct JobStates {
    pub success: Vec<String>,
    pub failure: Vec<String>,
}

/// Why a job cannot be followed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JobError {
    #[error("no route to poll")]
    NoPoll,
    #[error("the route to poll is not described")]
    UndescribedPoll,
    #[error("its reply has no id")]
    NoId,
    #[error("its poll has no state")]
    NoState,
    #[error("none of its states means success: {0:?}")]
    NoSuccess(Vec<String>),
}

const POLLS: [&str; 4] = ["/jobs/{id}", "/{id}", "/{id}/results", "/results/{id}"];
const IDS: [&str; 5] = ["jobId", "job.id", "executionId", "id", "operationId"];
const STATES: [&str; 7] = ["job.status", "jobState", "queryStatus", "queryState", "actionStatus", "state", "status"];
const DOWNLOADS: [&str; 7] =
    ["downloadUrls", "downloadUrl", "downloadURL", "downloadURI", "fileUrl", "signedUrl", "download.selfUri"];

/// Completes what is `stated` of the job. `None` if nothing is, and the operation does not look like a job's start.
pub fn job(spec: &Spec, start: &Operation, stated: Option<&Job>, states: &JobStates) -> Result<Option<Job>, JobError> {
    let looks_like_one = matches!(start.method.as_str(), "POST" | "PATCH") && start.path.ends_with("jobs");
    let known = stated.cloned().or_else(|| looks_like_one.then(Job::default));
    known.map(|job| complete(spec, start, job, states)).transpose()
}

fn complete(spec: &Spec, start: &Operation, mut job: Job, states: &JobStates) -> Result<Job, JobError> {
    if job.poll.is_empty() {
        let mut beside = POLLS.iter().map(|tail| format!("{}{tail}", start.path));
        job.poll = beside.find(|path| spec.get_at(path).is_some()).ok_or(JobError::NoPoll)?;
    }
    let poll = spec.get_at(&job.poll).ok_or(JobError::UndescribedPoll)?;
    if job.poll.contains("{id}") && job.id.is_empty() {
        job.id = fields(spec, start.reply(), &IDS, &["jobId", "id"]);
        if job.id.is_empty() {
            return Err(JobError::NoId);
        }
    }
    if job.state.is_empty() && job.pending_statuses.is_empty() {
        job.state = fields(spec, poll.reply(), &STATES, &["state", "status"]);
    }
    if let Some(state) = job.state.first() {
        let listed = poll.reply().and_then(|reply| spec.field(reply, state)).map(Schema::words).unwrap_or_default();
        let among = |meaning: &[String]| -> Vec<String> {
            let means_it = |word: &String| meaning.iter().any(|known| known.eq_ignore_ascii_case(word));
            if listed.is_empty() {
                meaning.to_vec()
            } else {
                listed.iter().filter(|word| means_it(word)).cloned().collect()
            }
        };
        if job.success.is_empty() && job.percent.is_none() {
            job.success = among(&states.success);
            if job.success.is_empty() {
                return Err(JobError::NoSuccess(listed));
            }
        }
        job.failure.extend(among(&states.failure));
    } else if job.pending_statuses.is_empty() {
        return Err(JobError::NoState);
    }
    let results = format!("{}/results", job.poll);
    job.results = job.results.or(spec.get_at(&results).map(|_| results));
    let last = job.results.as_deref().and_then(|results| spec.get_at(results)).unwrap_or(poll).reply();
    let is_array =
        |field: &String| last.and_then(|reply| spec.field(reply, field)).is_some_and(|found| found.is("array"));
    job.items = job.items.or(fields(spec, last, &["entities", "results"], &[]).pop().filter(is_array));
    job.download = job.download.or(fields(spec, poll.reply(), &DOWNLOADS, &[]).pop()).filter(|field| !field.is_empty());
    Ok(job)
}

/// The first of `known` that the reply has, or every one of `guesses` where the reply is opaque.
fn fields(spec: &Spec, reply: Option<&Schema>, known: &[&str], guesses: &[&str]) -> Vec<String> {
    let found: Vec<&&str> = match reply {
        Some(reply) if reply.is_opaque() => guesses.iter().collect(),
        Some(reply) => known.iter().find(|field| spec.field(reply, field).is_some()).into_iter().collect(),
        None => Vec::new(),
    };
    found.into_iter().map(|field| (*field).to_owned()).collect()
}
