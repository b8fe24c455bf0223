//! The filters of analytics queries.

use cordboard_registry::Failure;
use serde_json::{Value, json};

use super::{distinct_ids, filter_id};

/// The platform's limit for a query of users, which is taken to hold for the others.
pub const IDS_IN_A_FILTER: usize = 100;

pub fn any_of(dimensions: &[&str], values: &[String]) -> Value {
    let predicates = dimensions
        .iter()
        .flat_map(|dimension| values.iter().map(move |value| json!({ "dimension": dimension, "value": value })));
    json!({ "type": "or", "predicates": predicates.collect::<Value>() })
}

/// Each id once, so that no two queries count the same thing.
pub fn filter_ids(param: &str, ids: &Option<Vec<String>>) -> Result<Vec<String>, Failure> {
    let check = |id: String| filter_id(param, &Some(id.clone())).map(|_| ()).map(|()| id.to_lowercase());
    let ids = distinct_ids(ids.as_deref().unwrap_or_default()).into_iter().map(check);
    Ok(distinct_ids(&ids.collect::<Result<Vec<_>, _>>()?))
}
