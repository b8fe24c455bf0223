//! Favourites, recent runs and recent objects.

use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use axum::body::Bytes;
use axum::extract::{Path, State};
use cordboard_executor::Error;
use cordboard_registry::{Json, Params};
use serde::Deserialize;

use super::request::read;
use super::state::{Server, Shared, Target};
use crate::blocking;
use crate::respond::{Answer, encoded, ok};
use crate::saved_state::{RecentObject, RecentRun, SavedState};

const MOST_RUNS: usize = 200;
const MOST_OBJECTS: usize = 100;
const MOST_VISIT_BYTES: usize = 4 << 10;
/// Longer params would not fit in a link, so such a run reopens an empty form.
const MOST_PARAMS_BYTES: usize = 16 << 10;

/// Operations that this binary lacks, or the policy now forbids, stay in the file.
pub async fn show(State(server): Shared, Target(org): Target) -> Answer {
    let state = on_disk(&server, |home| SavedState::read(&home)).await?;
    let identity = org.identity();
    let favourites = state.favourites.iter().filter_map(|name| Some(server.offered(name).ok()?.listing()));
    let runs = state.runs.into_iter().filter(|run| run.org == identity).filter_map(|run| {
        let operation = server.offered(&run.operation).ok()?.listing();
        let members = [("params", run.params), ("failed", run.failed.into()), ("at", run.at.into())];
        Some(Json::object([("operation", operation)].into_iter().chain(members)))
    });
    ok(&Json::object([("favourites", Json::array(favourites)), ("runs", Json::array(runs))]))
}

#[derive(Deserialize)]
struct FinishedCall {
    operation: String,
    params: Json,
    failed: bool,
}

/// The page reports its runs, since only it can tell the user's from its own reads, and edits from loaded values.
pub async fn remember(State(server): Shared, Target(org): Target, body: Bytes) -> Answer {
    let ran: FinishedCall = read(&body, "{operation, params, failed}")?;
    let descriptor = server.registry().get(&ran.operation)?;
    let params = Json::encode(&descriptor.redact(&Params::from_json(ran.params.view())?)).ok();
    let fits = |params: &Json| params.text().len() <= MOST_PARAMS_BYTES && !params.view().is_deeper_than(50);
    let run = RecentRun {
        org: org.identity(),
        operation: descriptor.name.clone(),
        params: params.filter(fits).unwrap_or_else(Json::null),
        failed: ran.failed,
        at: UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().try_into().unwrap_or_default(),
    };
    change(&server, move |state| {
        state.runs.retain(|old| {
            (&old.org, &old.operation, old.params.text()) != (&run.org, &run.operation, run.params.text())
        });
        state.runs.insert(0, run);
        state.runs.truncate(MOST_RUNS);
    })
    .await
}

pub async fn clear(State(server): Shared, Target(org): Target) -> Answer {
    change(&server, move |state| {
        state.runs.retain(|run| run.org != org.identity());
        state.objects.retain(|object| object.org != org.identity());
    })
    .await
}

/// The objects whose pages were opened, newest first.
pub async fn visits(State(server): Shared, Target(org): Target) -> Answer {
    let mut objects = on_disk(&server, |home| SavedState::read(&home)).await?.objects;
    objects.retain(|object| object.org == org.identity());
    ok(&encoded(&objects)?)
}

pub async fn visit(State(server): Shared, Target(org): Target, body: Bytes) -> Answer {
    if body.len() > MOST_VISIT_BYTES {
        return Err(Error::refused(format!("a visit is at most {MOST_VISIT_BYTES} bytes")).into());
    }
    let object = RecentObject { org: org.identity(), ..read(&body, "{kind, id, parents, name}")? };
    server.registry().kinds().get(&object.kind)?;
    change(&server, move |state| {
        state.objects.retain(|old| {
            (&old.org, &old.kind, &old.id, &old.parents) != (&object.org, &object.kind, &object.id, &object.parents)
        });
        state.objects.insert(0, object);
        state.objects.truncate(MOST_OBJECTS);
    })
    .await
}

pub async fn star(State(server): Shared, Path(name): Path<String>) -> Answer {
    let name = server.offered(&name)?.name.clone();
    change(&server, move |state| {
        if !state.favourites.contains(&name) {
            state.favourites.push(name);
        }
    })
    .await
}

pub async fn unstar(State(server): Shared, Path(name): Path<String>) -> Answer {
    change(&server, move |state| state.favourites.retain(|favourite| *favourite != name)).await
}

async fn change(server: &Server, change: impl FnOnce(&mut SavedState) + Send + 'static) -> Answer {
    on_disk(server, |home| SavedState::change(&home, change)).await?;
    ok(&Json::null())
}

async fn on_disk<T: Send + 'static>(
    server: &Server,
    work: impl FnOnce(PathBuf) -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let home = server.settings.home.clone();
    let home = home.ok_or_else(|| Error::refused("there is no home folder to keep them in; set CORDBOARD_HOME"))?;
    blocking::spawn(|| work(home)).await
}
