//! Typed requests whose replies decode into the few fields that a task reads.
//!
//! The generated reply models would serve, but one `User` reaches hundreds of others, and each would be compiled here.

use cordboard_registry::{Context, Failure, Json, Operation, Paged, Params, Rows};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub const PAGE_SIZE: u64 = 100;
/// As many as fit in a URL with room to spare.
pub const IDS_IN_A_QUERY: usize = 50;

/// Any object that has an id.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Named {
    pub id: String,
    pub name: String,
}

/// A list that has no pages.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Listing {
    pub entities: Vec<Named>,
}

pub async fn send<O: Operation>(context: &dyn Context, request: O) -> Result<Json, Failure> {
    context.call(O::NAME, request.to_params()?).await
}

/// For a request whose typed body reaches `User`.
pub async fn send_untyped(context: &dyn Context, name: &str, params: Value) -> Result<Json, Failure> {
    context.call(name, Params::encode(&params)?).await
}

pub async fn get<T: DeserializeOwned>(context: &dyn Context, request: impl Operation) -> Result<T, Failure> {
    decode(&send(context, request).await?)
}

/// Walks a list that takes its page size in the query.
pub fn pages<O: Paged>(context: &dyn Context, request: O) -> Result<Rows, Failure> {
    Ok(context.pages(O::NAME, request.to_params()?.with("pageSize", PAGE_SIZE)))
}

pub async fn all<T: DeserializeOwned>(context: &dyn Context, request: impl Paged) -> Result<Vec<T>, Failure> {
    pages(context, request)?.all().await?.iter().map(decode).collect()
}

/// A null counts as left out.
pub fn decode<T: DeserializeOwned>(reply: &Json) -> Result<T, Failure> {
    let decoded = reply.decode().and_then(|mut value| {
        drop_nulls(&mut value);
        serde_json::from_value(value)
    });
    let problem = "a reply from the platform is not in the form that its description gives";
    decoded.map_err(|cause| Failure::caused_by(problem, cause))
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(members) => {
            members.retain(|_, member| !member.is_null());
            members.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
