//! Lists runs, tells how one stands, and stops it.

use std::time::Duration;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, JsonRef};
use cordboard_runs::{RowOutcome, RunState, RunSummary};
use serde::Deserialize;
use tokio::time::Instant;

use super::lookup::{READS, is_of_org, kept_report, run_name, stop_name};
use crate::api::live_runs::LiveRun;
use crate::api::query::Query;
use crate::api::rows::row_json;
use crate::api::state::{Server, Shared, Target};
use crate::blocking;
use crate::mutex::lock;
use crate::orgs::Org;
use crate::records::POLL;
use crate::respond::{Answer, Failure, encoded, extended, ok};

const USUAL_LIMIT: usize = 50;
const MOST_SECONDS_TO_WAIT: u64 = 60;
/// A journal is read whole to learn that another process is still working on it.
const JOURNAL_POLL: Duration = Duration::from_millis(500);

#[derive(Deserialize)]
pub struct Listing {
    limit: Option<usize>,
}

/// Gives `{runs, problems, more}`, newest first.
pub async fn list(State(server): Shared, Target(org): Target, Query(wanted): Query<Listing>) -> Answer {
    let (journals, limit, is_ours) = (org.journals()?, wanted.limit.unwrap_or(USUAL_LIMIT), is_of_org(&org).await);
    let listing = blocking::spawn(move || {
        let (mut runs, mut problems) = (Vec::new(), Vec::new());
        let readable = journals.list()?.filter_map(|run| run.map_err(|error| problems.push(error.to_string())).ok());
        for run in readable.filter(is_ours).take(limit.saturating_add(1)) {
            let name = run_name(&org, &run.id);
            let is_served = run.state == RunState::Running && server.records.is_locked(&name);
            let progress = server.runs.get(&name).map(|live| progress(&live));
            runs.push(extended(
                &heading(&server, &run)?,
                [("canStop", is_served.into())].into_iter().chain(progress.into_iter().flatten()),
            ));
        }
        let more = runs.len() > limit;
        runs.truncate(limit);
        Ok(Json::object([("runs", runs.into()), ("problems", problems.into()), ("more", more.into())]))
    });
    ok(&listing.await?)
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Following {
    /// How many of the rows to leave out, for a reader who has them.
    from: usize,
    /// The most seconds to wait for its end.
    wait: u64,
}

pub async fn show(
    State(server): Shared,
    Target(org): Target,
    Path(id): Path<String>,
    Query(Following { from, wait }): Query<Following>,
) -> Answer {
    if wait > MOST_SECONDS_TO_WAIT {
        return Err(Error::refused(format!("`wait` is at most {MOST_SECONDS_TO_WAIT} seconds")).into());
    }
    let org = server.with_run(&org, Some(&id));
    let (name, deadline) = (run_name(&org, &id), Instant::now() + Duration::from_secs(wait));
    let (is_served, summary) = loop {
        let is_served = server.records.is_locked(&name);
        let is_due = Instant::now() >= deadline;
        if !is_served || is_due {
            // After the lock was looked at: a server lets go of that last.
            let summary = summary(&org, &id).await?;
            if is_due || !is_running(summary.as_ref()) {
                break (is_served, summary);
            }
        }
        tokio::time::sleep_until(deadline.min(Instant::now() + if is_served { POLL } else { JOURNAL_POLL })).await;
    };
    let is_running = is_served || is_running(summary.as_ref());
    let kept = (!is_running).then(|| blocking::in_place(|| kept_report(&server, &name, summary.as_ref()))).flatten();
    let report = match (server.runs.get(&name).filter(|_| is_served), kept, &summary) {
        (Some(live), ..) => report_so_far(&live, from),
        (None, Some(report), _) => rows_from(&report, from),
        (None, None, Some(_)) => rows_from(&report_from_journal(&org, &id, is_running).await?, from),
        (None, None, None) if is_served => Json::object([("rows", Vec::<Json>::new().into())]),
        (None, None, None) => return Err(no_such_run(&id)),
    };
    let count = |key| report.view().member(key).and_then(JsonRef::as_u64);
    let state = match &summary {
        _ if is_running => RunState::Running,
        Some(summary) => summary.state,
        None if count("done") == count("rowCount") => RunState::Finished,
        None => RunState::Interrupted,
    };
    let heading = match &summary {
        Some(summary) => heading(&server, summary)?,
        None => Json::object([("id", id.into()), ("canUndo", false.into()), ("canResume", false.into())]),
    };
    let details = report.view().members().unwrap_or_default().into_iter().map(|(key, value)| (key, value.to_owned()));
    let not_yet = ["canUndo", "canResume"].into_iter().filter(|_| is_running).map(|key| (key, false.into()));
    let heading =
        extended(&heading, [("state", encoded(&state)?), ("canStop", is_served.into())].into_iter().chain(not_yet));
    ok(&extended(&heading, details))
}

/// Answers at once. The run ends when its rows that are under way have.
pub async fn stop(State(server): Shared, Target(org): Target, Path(id): Path<String>) -> Answer {
    let org = server.with_run(&org, Some(&id));
    let name = run_name(&org, &id);
    let is_served = server.records.is_locked(&name);
    let summary = summary(&org, &id).await?;
    if let Some(live) = server.runs.get(&name) {
        live.stop.cancel();
    } else if is_served {
        server.records.put(&stop_name(&name), Vec::new())?;
    } else if is_running(summary.as_ref()) {
        let message = "another process is working on that run, so it must be stopped there";
        return Err(Failure::refused(StatusCode::CONFLICT, message));
    } else if summary.is_none() && server.records.get(&name).is_none() {
        return Err(no_such_run(&id));
    }
    ok(&Json::object([("run", id.into())]))
}

fn no_such_run(id: &str) -> Failure {
    Failure::refused(StatusCode::NOT_FOUND, format!("there is no run `{}`; the history lists them", id.escape_debug()))
}

fn is_running(summary: Option<&RunSummary>) -> bool {
    summary.is_some_and(|run| run.state == RunState::Running)
}

/// `None` for a run that only reads.
async fn summary(org: &Org, id: &str) -> Result<Option<RunSummary>, Failure> {
    if id.starts_with(READS) {
        return Ok(None);
    }
    let (journals, wanted, is_ours) = (org.journals()?, id.to_owned(), is_of_org(org).await);
    match blocking::spawn(move || journals.get(Some(&wanted))).await {
        Ok(summary) if is_ours(&summary) => Ok(Some(summary)),
        Err(error) if error.kind() != ErrorKind::Refused => Err(error.into()),
        _ => Err(no_such_run(id)),
    }
}

/// What the journal says of it. Its count of rows is `rowCount`, since `rows` are the rows themselves.
pub fn heading(server: &Server, run: &RunSummary) -> Result<Json, Error> {
    let described = server.registry().get(&run.operation);
    let summary = described.as_ref().map_or(&run.operation, |found| &found.summary);
    let journaled = encoded(run)?;
    let members = journaled.view().members().unwrap_or_default().into_iter();
    let members = members.map(|(key, value)| (if key == "rows" { "rowCount".into() } else { key }, value.to_owned()));
    Ok(Json::object(members.chain([("summary".into(), summary.into())])))
}

fn progress(live: &LiveRun) -> [(&'static str, Json); 4] {
    [
        ("isUndo", live.is_undo.into()),
        ("rowCount", live.row_count.into()),
        ("done", lock(&live.rows).len().into()),
        ("waiting", live.notices.waiting().into()),
    ]
}

fn report_so_far(live: &LiveRun, from: usize) -> Json {
    let rows = Json::array(lock(&live.rows).iter().skip(from).cloned());
    Json::object(progress(live).into_iter().chain([("rows", rows), ("warnings", live.notices.warnings().into())]))
}

async fn report_from_journal(org: &Org, id: &str, is_running: bool) -> Result<Json, Error> {
    let (journals, id) = (org.journals()?, id.to_owned());
    blocking::spawn(move || {
        let mut rows = journals.rows(&id)?;
        // To a journal, a row that is under way looks like one that was cut off.
        let is_under_way = |outcome| is_running && matches!(outcome, RowOutcome::Unknown | RowOutcome::Partial);
        rows.retain(|row| row.outcome != RowOutcome::Planned && !is_under_way(row.outcome));
        Ok(Json::object([("done", rows.len().into()), ("rows", Json::array(rows.iter().map(row_json)))]))
    })
    .await
}

fn rows_from(report: &Json, from: usize) -> Json {
    let rows = report.view().member("rows").and_then(JsonRef::items).unwrap_or_default();
    extended(report, [("rows", Json::array(rows.into_iter().skip(from).map(JsonRef::to_owned)))])
}
