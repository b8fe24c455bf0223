//! References between objects, as the rules declare them.

use serde_json::Value;

use super::rule::Rule;
use super::rules::{self, RULES};
use crate::collections::{WRAPUP_CODES, find, id_of, ids_at, live, matches, matching};
use crate::error::{Answer, ApiError, ErrorCode};
use crate::store::{Address, Org};
use crate::value::ValueExt;

/// What a reference shows of its target. An email route's model requires the last two.
const SHOWN: [&str; 3] = ["name", "pattern", "fromName"];

/// An object that refers to another.
pub struct Referrer {
    pub address: Address,
    pub object: Value,
    /// Set if this keeps the other from being deleted.
    pub blocks: Option<ErrorCode>,
}

fn parts(rule: Rule) -> Option<(&'static str, &'static str, Option<ErrorCode>)> {
    match rule {
        Rule::Refers(path, target) => Some((path, target, None)),
        Rule::Uses(path, target, code) => Some((path, target, Some(code))),
        _ => None,
    }
}

/// The path and the target collection of each reference that a collection's objects can have.
pub fn declared(collection: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    rules::of(collection).filter_map(parts).map(|(path, target, _)| (path, target))
}

/// Changes each reference at a path, be it alone or in a list.
pub fn update(object: &mut Value, path: &str, mut change: impl FnMut(&mut Value)) {
    object.update(path, &mut |found| match found {
        Value::Array(items) => items.iter_mut().for_each(&mut change),
        Value::Null => {}
        _ => change(found),
    });
}

/// Refuses a new reference to nothing. One that was there may dangle, as its target can have been deleted since.
pub fn check(org: &Org, path: &str, target: &str, old: &Value, new: &mut Value) -> Answer<()> {
    let held = ids_at(old, path);
    // The platform's own wrap-up codes are in no list.
    let exists = |id: &str| find(org, target, id).is_some() || (target == WRAPUP_CODES && id.starts_with("ININ-"));
    if let Some(id) = ids_at(new, path).into_iter().find(|id| !held.contains(id) && !exists(id)) {
        let (field, target) = (path.replace("**.", "").replace(".*", ""), target.trim_end_matches("/**"));
        return Err(ApiError::bad_request(format!("{field}: there is no object with the id \"{id}\" in {target}.")));
    }
    // The id alone decides, so a name beside it is not kept.
    update(new, path, |reference| {
        if !id_of(reference).is_empty() {
            SHOWN.iter().chain(&["selfUri"]).for_each(|key| drop(reference.remove(key)));
        }
    });
    Ok(())
}

pub fn show(org: &Org, path: &str, target: &str, object: &mut Value) {
    update(object, path, |reference| {
        let Some((address, found)) = reference["id"].as_str().and_then(|id| find(org, target, id)) else { return };
        SHOWN.iter().for_each(|key| reference.copy(key, &found));
        reference.set("selfUri", address.path());
    });
}

/// The other objects that refer to this one. With `blocking_only`, those that keep it from being deleted.
pub fn referrers(org: &Org, target: &Address, blocking_only: bool) -> Vec<Referrer> {
    let mut found = Vec::new();
    for (pattern, rules) in RULES {
        for (path, collection, blocks) in rules.iter().copied().filter_map(parts) {
            if !matches(collection, &target.collection) || (blocking_only && blocks.is_none()) {
                continue;
            }
            for holders in matching(org, pattern) {
                for object in live(org, holders).filter(|object| ids_at(object, path).contains(&target.id.as_str())) {
                    found.push(Referrer { address: Address::new(holders, object["id"].text()), object, blocks });
                }
            }
        }
    }
    found.retain(|referrer| referrer.address.path() != target.path());
    found
}
