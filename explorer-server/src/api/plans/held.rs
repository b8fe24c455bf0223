//! A plan between its showing and its run. It is held for the person and the connection that made it.

use axum::http::StatusCode;
use cordboard_executor::Error;
use cordboard_registry::Json;
use cordboard_runs::{Plan, Start};
use serde::{Deserialize, Serialize};

use crate::api::state::Server;
use crate::blocking;
use crate::orgs::Org;
use crate::random::random_text;
use crate::records::Lock;
use crate::respond::{Failure, encoded};

const VERSION: u32 = 1;

/// A file that a task found while it was planned: its row, its name and its link.
pub type TaskFile = (u64, String, String);

/// What goes with the plan itself.
#[derive(Default, Deserialize, Serialize)]
struct Heading {
    version: u32,
    resumes: bool,
    restarts: bool,
    files: Vec<TaskFile>,
    /// A task gives these while it is planned, and its result may refer to them.
    warnings: Vec<String>,
    /// Once it is applied, this alone is kept.
    run: Option<String>,
}

pub enum Held {
    Waiting(Box<Waiting>),
    Applied { run: String },
}

pub struct Waiting {
    pub plan: Plan,
    pub start: Start,
    pub files: Vec<TaskFile>,
    pub warnings: Vec<String>,
    /// Keeps a second request to apply it waiting, until this one has noted its run.
    pub lock: Lock,
}

fn name(org: &Org, id: &str) -> String {
    format!("plan {} {id}", org.key)
}

/// Gives `{id, operation, totals, cost, missingSecrets}`, and `approval` with the reason if it needs one.
pub async fn hold(server: &Server, org: &Org, plan: &Plan, start: Start, warnings: Vec<String>) -> Result<Json, Error> {
    let approval = match &server.member {
        Some(member) => member.review(plan, start).await?,
        None => None,
    };
    let id = random_text()?;
    let (resumes, restarts) = (start == Start::Resume, start == Start::Restart);
    let files = plan.rows().flat_map(|row| row.files.into_iter().map(move |file| (row.row, file.name, file.link)));
    let heading =
        encoded(&Heading { version: VERSION, resumes, restarts, files: files.collect(), warnings, run: None })?;
    let text = blocking::in_place(|| plan.to_text_with_secrets());
    let stored = server.records.put_text(&name(org, &id), heading.text(), text.as_bytes());
    stored.map_err(|error| error.during("the plan cannot be held"))?;
    let held = [
        ("id", id.into()),
        ("operation", plan.operation().into()),
        ("totals", encoded(&plan.totals())?),
        ("cost", encoded(&plan.cost())?),
        ("missingSecrets", plan.missing_secrets().into()),
    ];
    Ok(Json::object(held.into_iter().chain(approval.map(|reason| ("approval", reason.into())))))
}

pub async fn take(server: &Server, org: &Org, id: &str) -> Result<Held, Failure> {
    let name = name(org, id);
    let read = || {
        let (heading, text) = server.records.get_text(&name)?;
        Some((serde_json::from_str(&heading).ok().filter(|heading: &Heading| heading.version == VERSION)?, text))
    };
    let unknown = || {
        let message = "there is no such plan, so nothing was sent. A plan is held for up to a day, for the person and \
                       the org that it was made for; plan it again";
        Failure::refused(StatusCode::NOT_FOUND, message)
    };
    // Before the lock, so that a made-up id leaves no file behind.
    read().ok_or_else(unknown)?;
    let lock = server.records.lock(&name).await?;
    let (heading, text) = read().ok_or_else(unknown)?;
    if let Some(run) = heading.run {
        return Ok(Held::Applied { run });
    }
    let plan = blocking::in_place(|| Plan::from_text_with_secrets(&text))?;
    let start = match (heading.resumes, heading.restarts) {
        (true, _) => Start::Resume,
        (_, true) => Start::Restart,
        _ => Start::Afresh,
    };
    Ok(Held::Waiting(Box::new(Waiting { plan, start, files: heading.files, warnings: heading.warnings, lock })))
}

/// Puts the run's id in the place of the plan and its secrets.
pub fn note_run(server: &Server, org: &Org, id: &str, run: &str) {
    let (name, heading) = (name(org, id), Heading { version: VERSION, run: Some(run.into()), ..Heading::default() });
    if encoded(&heading).and_then(|heading| server.records.put_text(&name, heading.text(), b"")).is_err() {
        server.records.remove(&name);
    }
    server.member.iter().for_each(|member| member.note_run(id, run));
}

/// Starts its day afresh, so that it lasts as long as a request for its approval. The caller has its lock.
pub fn renew(server: &Server, org: &Org, id: &str) -> Result<(), Error> {
    let name = name(org, id);
    server.records.get(&name).map_or(Ok(()), |record| server.records.put(&name, record))
}
