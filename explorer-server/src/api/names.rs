//! From names to ids for pickers, and from ids to names for tables.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Json, Kind, Kinds};
use futures_util::future::join_all;
use serde::Deserialize;

use super::query::Query;
use super::request::{read, read_params};
use super::state::{Shared, Target};
use crate::respond::{Answer, ok};

/// Each name may cost a call from the organisation's allowance.
const MOST_REFERENCES: usize = 100;

#[derive(Deserialize)]
pub struct Choosing {
    #[serde(default)]
    q: String,
    #[serde(default)]
    params: String,
}

pub async fn choices(
    State(server): Shared,
    Target(org): Target,
    Path((name, param)): Path<(String, String)>,
    Query(query): Query<Choosing>,
) -> Answer {
    server.offered(&name)?;
    let found = org.client.choices(&name, &param, &query.q, &read_params(query.params.as_bytes())?).await?;
    ok(&Json::encode(&found).map_err(|cause| Error::new(ErrorKind::Decode, cause.to_string()))?)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reference {
    id: String,
    /// What a path would call the id, such as `queueId`.
    field: String,
    self_uri: Option<String>,
}

/// Gives `{id: name}`. An id that cannot be read is left out, and so stays an id on the page.
pub async fn of_ids(State(server): Shared, Target(org): Target, body: Bytes) -> Answer {
    let references: Vec<Reference> = read(&body, "a list of {id, field, selfUri?}")?;
    if references.len() > MOST_REFERENCES {
        return Err(Error::refused(format!("ask for at most {MOST_REFERENCES} names at once")).into());
    }
    let mut ids: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for reference in &references {
        if let Some(kind) = kind_of(server.registry().kinds(), reference) {
            ids.entry(kind.name.clone()).or_default().push(&reference.id);
        }
    }
    let names = join_all(ids.iter().map(|(kind, ids)| org.client.names_of(kind, ids))).await;
    ok(&Json::object(names.into_iter().flatten().flatten().map(|(id, name)| (id, name.into()))))
}

/// The kind at the reference's own link, or else the one that its field refers to.
fn kind_of(kinds: &Kinds, Reference { id, field, self_uri }: &Reference) -> Option<Arc<Kind>> {
    match self_uri.as_ref().and_then(|link| link.strip_suffix(id)?.strip_suffix('/')) {
        Some(collection) => kinds.at(collection),
        None => kinds.reference_by_name(field).map(|reference| reference.kind().clone()),
    }
}
