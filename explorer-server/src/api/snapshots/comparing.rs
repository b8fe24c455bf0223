//! Compares two sides, plans a promotion from one, and finds what uses an object.

use std::path::PathBuf;

use axum::body::Bytes;
use axum::extract::{Path, State};
use cordboard_executor::{CallContext, Error};
use cordboard_runs::Start;
use cordboard_snapshots::{Options, Promotion, Side};
use serde::Deserialize;

use super::store::{options, path_of};
use crate::api::plans::held;
use crate::api::request::read;
use crate::api::rows::{relay, row_json};
use crate::api::state::{Server, Shared, Target};
use crate::lines;
use crate::orgs::Org;
use crate::respond::{Answer, encoded, ok};

/// `org`, `profile:NAME` or `snapshot:ID`. An org is read once it shows what its last run wrote.
async fn side(server: &Server, org: &Org, name: &str, context: &CallContext) -> Result<Side, Error> {
    let client = match name.split_once(':') {
        Some(("snapshot", id)) => return readable(server, path_of(server, org, id)?).map(Side::Path),
        Some(("profile", profile)) => server.orgs.open(Some(profile.into()))?.client.clone(),
        None if name == "org" => org.client.clone(),
        _ => return Err(Error::refused("a side is `org`, `profile:NAME` or `snapshot:ID`")),
    };
    let client = client.with_context(context.clone());
    org.journals()?.catch_up(&client).await?;
    Ok(Side::Org(client))
}

/// A snapshot must not outlast the right to read what it holds. It has a folder for each kind.
fn readable(server: &Server, folder: PathBuf) -> Result<PathBuf, Error> {
    for kind in server.registry().kinds().all().iter().filter(|_| server.member.is_some()) {
        let lists = kind.listings.iter().filter_map(|listing| listing.operation.as_ref());
        let mut reads = lists.chain(kind.get.as_ref().filter(|_| kind.is_singleton()));
        if reads.any(|read| !server.offers(read)) && folder.join(&kind.name).exists() {
            return Err(Error::refused(format!(
                "that snapshot holds the kind {}, which you may no longer read",
                kind.name
            )));
        }
    }
    Ok(folder)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sides {
    source: String,
    target: String,
    kinds: Vec<String>,
}

/// Lines of `reading`, and then the `result`: how the source differs from the target.
pub async fn compare(State(server): Shared, Target(org): Target, body: Bytes) -> Answer {
    let Sides { source, target, kinds } = read(&body, "{source, target, kinds}")?;
    Ok(lines::respond(move |lines, context| async move {
        let (source, target) =
            (side(&server, &org, &source, &context).await?, side(&server, &org, &target, &context).await?);
        let diff = cordboard_snapshots::diff(server.registry(), &target, &source, &options(kinds, &lines)).await?;
        lines.send("result", encoded(&diff)?).await;
        Ok(())
    }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Chosen {
    source: String,
    /// Each by its kind and name.
    only: Vec<(String, String)>,
    with_references: bool,
    prune: bool,
}

/// Lines of `rows`, and then the `plan`, as for any other change.
pub async fn promote(State(server): Shared, Target(org): Target, body: Bytes) -> Answer {
    let (chosen, journals): (Chosen, _) = (read(&body, "{source, only, withReferences, prune}")?, org.journals()?);
    Ok(lines::respond(move |lines, mut context| async move {
        let mut promotion = Promotion::of(side(&server, &org, &chosen.source, &context).await?);
        (promotion.only, promotion.with_references, promotion.prune) =
            (Some(chosen.only), chosen.with_references, chosen.prune);
        // Each deletion was ticked by name.
        context.max_changes = "100%".parse().ok();
        let client = org.client.with_context(context);
        let promoted = relay(&lines, |rows| async move {
            promotion.plan(&client, &journals, |row| drop(rows.send(row_json(&row)))).await
        });
        let held = held::hold(&server, &org, &promoted.await?.plan, Start::Afresh, Vec::new()).await?;
        lines.send("plan", held).await;
        Ok(())
    }))
}

pub async fn uses(State(server): Shared, Target(org): Target, Path((kind, id)): Path<(String, String)>) -> Answer {
    let (side, options) = (Side::Org(org.client.clone()), Options::default());
    ok(&encoded(&cordboard_snapshots::uses(server.registry(), &side, &kind, &id, &options).await?)?)
}
