//! Starts a held plan's run, once, and sees it through.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::{Path, State};
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::Json;
use cordboard_runs::{Journals, RowReport, Run};

use super::lookup::{READS, keep_report, run_name, stop_name};
use crate::api::live_runs::LiveRun;
use crate::api::notices::Notices;
use crate::api::plans::held::{self, Held, TaskFile, Waiting};
use crate::api::request::read_json;
use crate::api::rows::row_json;
use crate::api::state::{Server, Shared, Target};
use crate::blocking;
use crate::files::Content;
use crate::mutex::lock;
use crate::orgs::Org;
use crate::random::random_text;
use crate::records::POLL;
use crate::request_scope::RequestScope;
use crate::respond::{Answer, Failure, encoded, extended, ok};

pub async fn apply(State(server): Shared, Target(org): Target, Path(id): Path<String>, body: Bytes) -> Answer {
    // Passing over `{"dryRun": true}` would send the writes.
    if read_json(&body)?.is_some_and(|body| !["{}", "null"].contains(&&*body.view().compact())) {
        return Err(Error::refused("a plan is applied as it is, so this route takes no body").into());
    }
    // A handler is dropped with its connection, which must not come between a journal and its run.
    let starting = tokio::spawn(start(server, org, id, RequestScope::current()));
    let lost = |cause| Error::new(ErrorKind::UnknownOutcome, format!("the server failed; see the history: {cause}"));
    ok(&Json::object([("run", starting.await.map_err(lost)??.into())]))
}

async fn start(
    server: Arc<Server>,
    org: Arc<Org>,
    plan_id: String,
    scope: Option<Arc<RequestScope>>,
) -> Result<String, Failure> {
    let Waiting { plan, start: how, files, warnings, lock: _plan_lock } =
        match held::take(&server, &org, &plan_id).await? {
            Held::Applied { run } => return Ok(run),
            Held::Waiting(waiting) => *waiting,
        };
    let (journals, notices) = (server.with_run(&org, plan.undoes()).journals()?, Notices::default());
    let client = match &server.member {
        Some(member) => member.clone().clear(&plan_id, &plan, how).await?,
        None => org.client.clone(),
    };
    warnings.into_iter().for_each(|warning| notices.warn(warning));
    let (operation, is_undo, row_count) = (plan.operation().to_owned(), plan.undoes().is_some(), plan.totals().rows);
    let run = plan.start(&notices.observe(&client), &journals, how).await?;
    if scope.as_ref().is_some_and(|scope| scope.halted.is_cancelled()) {
        run.stop.cancel();
    }
    let id = match run.id() {
        Some(id) => id.to_owned(),
        None => format!("{READS}{}", random_text()?),
    };
    let name = run_name(&org, &id);
    let run_lock = server.records.lock(&name).await?;
    server.records.remove(&stop_name(&name));
    held::note_run(&server, &org, &plan_id, &id);
    let live = LiveRun { operation, is_undo, row_count, rows: Mutex::default(), notices, stop: run.stop.clone() };
    let live = Arc::new(live);
    let listed = server.runs.add(&name, live.clone());
    let work = Work { server, org, journals, name, live, files, scope };
    tokio::spawn(async move {
        work.finish(run).await;
        // In this order, so that whoever gets the lock next finds the list free.
        drop((listed, run_lock));
    });
    Ok(id)
}

struct Work {
    server: Arc<Server>,
    org: Arc<Org>,
    journals: Journals,
    name: String,
    live: Arc<LiveRun>,
    files: Vec<TaskFile>,
    /// A shutdown waits for it.
    scope: Option<Arc<RequestScope>>,
}

impl Work {
    async fn finish(&self, run: Run) {
        let (live, journal) = (&self.live, run.id().map(String::from));
        let totals = tokio::select! {
            totals = run.finish(|row| self.report(&row)) => totals,
            never = self.watch(journal.is_some()) => match never {},
        };
        self.org.names.clear();
        let rows = lock(&live.rows).clone();
        let report = Json::object([
            ("operation", (&live.operation).into()),
            ("isUndo", live.is_undo.into()),
            ("rowCount", live.row_count.into()),
            ("done", rows.len().into()),
            ("rows", rows.into()),
            ("totals", encoded(&totals).ok().into()),
            ("warnings", live.notices.warnings().into()),
        ]);
        let summary = journal.and_then(|id| blocking::in_place(|| self.journals.get(Some(&id))).ok());
        keep_report(&self.server, &self.name, summary.as_ref(), &report);
    }

    fn report(&self, row: &RowReport) {
        let offer = |(_, name, link): &TaskFile| {
            self.server.files.hold(name, Content::Link(self.org.client.clone(), link.clone()))
        };
        let files: Vec<Json> = self.files.iter().filter(|(number, ..)| *number == row.row).map(offer).collect();
        let files = (!files.is_empty()).then(|| ("files", files.into()));
        lock(&self.live.rows).push(extended(&row_json(row), files));
        self.live.notices.clear_waiting();
    }

    /// Stops the run between its writes when another replica is asked to, or when the server or the session ends.
    async fn watch(&self, has_writes: bool) -> Infallible {
        let asked = async {
            while !self.server.records.remove(&stop_name(&self.name)) {
                tokio::time::sleep(POLL).await;
            }
        };
        let ended = async {
            let Some(scope) = &self.scope else { return std::future::pending().await };
            let reason = scope.ends(|| has_writes).await;
            self.live.notices.warn(format!("it was stopped, since {reason}"));
        };
        tokio::select! {
            () = asked => {}
            () = ended => {}
        }
        self.live.stop.cancel();
        std::future::pending().await
    }
}
