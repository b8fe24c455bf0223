//! What an operation's form starts from.

use axum::body::Bytes;
use axum::extract::{Path, State};
use cordboard_registry::Json;
use cordboard_runs::{read_body_schema, read_for_edit};

use super::request::read_params;
use super::state::{Shared, Target};
use crate::advice::error_json;
use crate::respond::{Answer, encoded, ok};

/// Takes the path's params, and gives `{original, failure, bodySchema}`, each of which may be null.
pub async fn start(State(server): Shared, Target(org): Target, Path(name): Path<String>, body: Bytes) -> Answer {
    let (descriptor, params) = (server.offered(&name)?, read_params(&body)?);
    let original =
        async { if descriptor.is_edit() { read_for_edit(&org.client, &name, params.clone()).await } else { Ok(None) } };
    let (original, schema) = tokio::join!(original, read_body_schema(&org.client, &name, &params));
    ok(&Json::object([
        ("failure", original.as_ref().err().map(error_json).into()),
        ("original", original.ok().flatten().into()),
        // Without its parent's schema, the body still takes any field.
        ("bodySchema", schema.ok().flatten().into()),
    ]))
}

/// Takes params, and gives them without their secrets. The page has no rule of its own for telling one.
pub async fn redacted(State(server): Shared, Path(name): Path<String>, body: Bytes) -> Answer {
    ok(&encoded(&server.offered(&name)?.redact(&read_params(&body)?))?)
}
