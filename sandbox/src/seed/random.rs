//! Ids and choices drawn from the org's seed.

use serde_json::{Value, json};

use crate::store::{Address, Org};
use crate::value::ValueExt;

/// Adds an object, with a new id unless it has one, and returns the id.
pub fn add_object(org: &mut Org, collection: &str, mut object: Value) -> String {
    let id = object["id"].as_str().map_or_else(|| org.new_id(), str::to_owned);
    object.merge(json!({ "id": id, "selfUri": Address::new(collection, &id).path() }));
    org.put(collection, &id, &object);
    id
}

/// Draws 32 bits, so that a seed gives the same org on every word size.
pub fn pick<'a, T>(org: &mut Org, choices: &'a [T]) -> &'a T {
    &choices[org.random.u32(..choices.len() as u32) as usize]
}

/// A number from the range that North America keeps for fiction.
pub fn phone_number(org: &mut Org) -> String {
    let area = pick(org, &[202, 206, 212, 303, 312, 317, 404, 415, 512, 617]);
    format!("+1{area}55501{:02}", org.random.u32(10..100))
}
