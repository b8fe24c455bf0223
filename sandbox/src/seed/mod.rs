//! Makes up an org. Only its dates depend on anything but the seed: they count back from midnight UTC.

mod calls;
mod catalog;
mod people;

use serde_json::{Value, json};

use crate::store::{Address, Org};
use crate::time::{self, DAY};
use crate::value::ValueExt;

pub fn org(seed: u64, users: usize) -> Org {
    let mut org = Org::new(seed);
    let midnight = time::now() / DAY * DAY;
    let catalog = catalog::add(&mut org);
    let agents = people::add(&mut org, &catalog, users);
    calls::add(&mut org, &catalog, &agents, midnight);
    org
}

/// Adds an object, with a new id unless it has one, and returns the id.
fn add(org: &mut Org, collection: &str, mut object: Value) -> String {
    let id = object["id"].as_str().map_or_else(|| org.new_id(), str::to_owned);
    object.merge(json!({ "id": id, "selfUri": Address::new(collection, &id).path() }));
    org.put(collection, &id, &object);
    id
}

/// Draws 32 bits, so that a seed gives the same org on every word size.
fn pick<'a, T>(org: &mut Org, choices: &'a [T]) -> &'a T {
    &choices[org.random.u32(..choices.len() as u32) as usize]
}

/// A number from the range that North America keeps for fiction.
fn phone_number(org: &mut Org) -> String {
    let area = pick(org, &[202, 206, 212, 303, 312, 317, 404, 415, 512, 617]);
    format!("+1{area}55501{:02}", org.random.u32(10..100))
}
