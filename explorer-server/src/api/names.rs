//! From names to ids for pickers, and from ids to names for tables.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::Method;
use cordboard_executor::{Call, Client, Error, ErrorKind};
use cordboard_registry::{Descriptor, Effect, Json, Params, Registry};
use futures_util::StreamExt;
use serde::Deserialize;

use super::request::{read, read_params};
use super::state::{Server, Shared, Target};
use crate::respond::{Answer, ok};

/// Each name costs a call from the organisation's allowance.
const MOST_REFERENCES: usize = 100;
const AT_ONCE: usize = 4;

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
    let names = futures_util::stream::iter(references).map(|reference| name_of(&server, org.client.clone(), reference));
    let names: Vec<_> = names.buffer_unordered(AT_ONCE).collect().await;
    ok(&Json::object(names.into_iter().flatten()))
}

async fn name_of(server: &Server, client: Client, reference: Reference) -> Option<(String, Json)> {
    let reader = reader_of(client.registry(), &reference).filter(|reader| server.offers(reader))?;
    let (_, placeholder) = reader.path.strip_suffix('}')?.split_once('{')?;
    let reply = client.execute(Call::new(&reader.name, Params::new().with(placeholder, &reference.id))).await.ok()?;
    Some((reference.id, reply.as_json()?.at("name")?.as_str()?.as_ref().into()))
}

/// The GET at the reference's own link, or else the one with the shortest path whose only placeholder is the field.
fn reader_of(registry: &Registry, Reference { id, field, self_uri }: &Reference) -> Option<Arc<Descriptor>> {
    let reader_at = |route: &str| {
        let gives_a_name = |reader: &Arc<Descriptor>| {
            reader.effect == Effect::Read
                && reader.output.as_ref().is_some_and(|shape| shape.property("name").is_some())
        };
        registry.at_route(&Method::GET, route).filter(gives_a_name)
    };
    if let Some(collection) = self_uri.as_ref().and_then(|link| link.strip_suffix(id)) {
        return reader_at(&format!("{collection}{{id}}"));
    }
    let ending = format!("/{{{field}}}");
    let is_addressed = |path: &&str| path.strip_suffix(&ending).is_some_and(|collection| !collection.contains('{'));
    let mut paths: Vec<&str> = registry.routes().map(|route| route.path).filter(is_addressed).collect();
    paths.sort_by_key(|path| path.len());
    paths.into_iter().find_map(reader_at)
}
