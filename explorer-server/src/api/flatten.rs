//! An aggregate or observation reply as rows.

use axum::body::Bytes;
use cordboard_executor::Error;

use super::request::read_json;
use super::state::Target;
use crate::respond::{Answer, ok};

pub async fn rows(Target(org): Target, body: Bytes) -> Answer {
    let reply = read_json(&body)?.ok_or_else(|| Error::refused("the request must be the reply to flatten"))?;
    ok(&org.client.flatten(reply.view()).await?.into())
}
