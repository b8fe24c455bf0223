//! The journaled runs, and undoing one.

use axum::extract::{Path, Query, State};
use cordboard_registry::{Json, JsonRef};
use cordboard_runs::{Journals, RunSummary, Undo, UndoReport};
use serde::Deserialize;

use super::entries::relay;
use crate::api::state::{Shared, Target};
use crate::orgs::Org;
use crate::respond::{Answer, encoded, ok};
use crate::{blocking, lines};

const USUAL_LIMIT: usize = 50;

#[derive(Deserialize)]
pub struct Wanted {
    limit: Option<usize>,
}

/// Gives `{runs, problems, more}`. Profiles share a folder, so the runs of other orgs are left out.
pub async fn list(State(server): Shared, Target(org): Target, Query(wanted): Query<Wanted>) -> Answer {
    let (journals, limit) = (Journals::at(org.journal_folder()?), wanted.limit.unwrap_or(USUAL_LIMIT));
    let organization = org.organization().await.ok();
    let org_id = organization.and_then(|own| own.view().at("id")).and_then(JsonRef::as_str).map(String::from);
    let api_url = org.client.api_url().to_owned();
    let listing = blocking::spawn(move || {
        let is_ours = |run: &RunSummary| run.api_url == api_url && (org_id.is_none() || run.org_id == org_id);
        let (mut runs, mut problems) = (Vec::new(), Vec::new());
        let readable = journals.list()?.filter_map(|run| run.map_err(|error| problems.push(error.to_string())).ok());
        for run in readable.filter(is_ours).take(limit.saturating_add(1)) {
            let described = server.registry().get(&run.operation);
            let summary = described.as_ref().map_or(&run.operation, |found| &found.summary);
            runs.extend(encoded(&run)?.with_member(&["summary"], summary.into()));
        }
        let more = runs.len() > limit;
        runs.truncate(limit);
        Ok(Json::object([("runs", runs.into()), ("problems", problems.into()), ("more", more.into())]))
    });
    ok(&listing.await?)
}

pub async fn plan_undo(Target(org): Target, Path(id): Path<String>) -> Answer {
    reverse(&org, &id, true)
}

/// Asking twice is harmless: the journal is locked while this works, and records what has been undone.
pub async fn undo(Target(org): Target, Path(id): Path<String>) -> Answer {
    reverse(&org, &id, false)
}

fn reverse(org: &Org, id: &str, is_plan: bool) -> Answer {
    let (journals, client, mut undo) = (Journals::at(org.journal_folder()?), org.client.clone(), Undo::of(Some(id)));
    Ok(lines::respond(move |lines, context| async move {
        undo.stop = context.cancellation.clone().unwrap_or_default();
        let client = client.with_context(context);
        let totals = relay(&lines, |entries| async move {
            let report = |report: UndoReport| drop(entries.send(entry(report)));
            if is_plan {
                undo.plan(&client, &journals, report).await
            } else {
                undo.apply(&client, &journals, report).await
            }
        });
        let totals = totals.await?;
        lines.send("totals", encoded(&totals)?).await;
        Ok(())
    }))
}

fn entry(UndoReport { row, summary, target, changes, outcome, reason, .. }: UndoReport) -> Json {
    let changes = Json::encode(&changes).ok().into();
    let write = Json::object([("summary", summary.into()), ("target", target.into()), ("changes", changes)]);
    Json::object([
        ("row", row.into()),
        ("outcome", Json::encode(&outcome).ok().into()),
        ("writes", Json::array([write])),
        ("message", reason.into()),
    ])
}
