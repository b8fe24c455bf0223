//! The numbers of the org's pools, each with whoever has it as an address.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::telephony::digits;
use crate::call::Call;
use crate::collections::{DID_POOLS, EXTENSION_POOLS, GROUPS, IVRS, PHONES, USERS, live, reference};
use crate::error::Answer;
use crate::generic::page;
use crate::store::Org;
use crate::value::ValueExt;

/// A pool can be given any range, and a list must still end.
const MOST_IN_A_POOL: usize = 100_000;

/// Each kind of owner with its collection, and where it has its numbers and its extensions.
const OWNERS: [(&str, &str, [&str; 2]); 4] = [
    ("USER", USERS, ["addresses.address", "addresses.extension"]),
    ("GROUP", GROUPS, ["addresses.address", "addresses.extension"]),
    ("PHONE", PHONES, ["lines.properties.station_identity_address.value.instance", "extension"]),
    ("IVR_CONFIG", IVRS, ["dnis", "extension"]),
];

struct Pools {
    collection: &'static str,
    ends: [&'static str; 2],
    /// Which of an owner's two paths.
    path: usize,
    prefix: &'static str,
}

const DIDS: Pools = Pools { collection: DID_POOLS, ends: ["startPhoneNumber", "endPhoneNumber"], path: 0, prefix: "+" };
const EXTENSIONS: Pools =
    Pools { collection: EXTENSION_POOLS, ends: ["startNumber", "endNumber"], path: 1, prefix: "" };

/// Each list has its own keys for the number and for its pool.
fn numbers(org: &Org, pools: &Pools, [number_key, pool_key]: [&str; 2]) -> Vec<Value> {
    let mut owners = BTreeMap::new();
    for (kind, collection, paths) in OWNERS {
        for owner in live(org, collection) {
            let held = owner.select(paths[pools.path]).into_iter().filter(|address| !address.text().contains('@'));
            owners.extend(held.filter_map(digits).map(|number| (number, (kind, collection, owner["id"].plain()))));
        }
    }
    let (mut numbers, mut seen) = (Vec::new(), BTreeSet::new());
    for pool in live(org, pools.collection) {
        let [Some(first), Some(last)] = pools.ends.map(|end| digits(&pool[end])) else { continue };
        numbers.extend((first..=last).take(MOST_IN_A_POOL).filter(|number| seen.insert(*number)).map(|number| {
            let (text, owner) = (format!("{}{number}", pools.prefix), owners.get(&number));
            json!({
                "id": format!("{}{:012}", pool["id"].text().get(..24).unwrap_or_default(), number % 10_u128.pow(12)),
                "name": text, number_key: text, pool_key: { "id": pool["id"] },
                "owner": owner.map(|(_, collection, id)| reference(org, collection, id)),
                "ownerType": owner.map(|(kind, ..)| kind),
            })
        }));
    }
    numbers
}

/// Whether the number has the digits of this parameter in it.
fn has_digits(call: &Call<'_>, param: &str, number: &Value) -> bool {
    let wanted: String = call.query(param).unwrap_or_default().chars().filter(char::is_ascii_digit).collect();
    number["name"].text().contains(&wanted)
}

pub fn of_did_pools(call: &mut Call<'_>) -> Answer {
    let (mut found, pools) = (numbers(call.org(), &DIDS, ["number", "didPool"]), call.query_list("id"));
    found.retain(|number| {
        (call.query("type") != Some("UNASSIGNED") || number["owner"].is_null())
            && (pools.is_empty() || pools.contains(&number.at("didPool.id").plain()))
            && has_digits(call, "numberMatch", number)
    });
    found.iter_mut().for_each(|number| number.set("assigned", !number["owner"].is_null()));
    page::of_items(call, found)
}

pub fn assigned_dids(call: &mut Call<'_>) -> Answer {
    assigned(call, &DIDS, ["phoneNumber", "didPool"])
}

pub fn assigned_extensions(call: &mut Call<'_>) -> Answer {
    assigned(call, &EXTENSIONS, ["number", "extensionPool"])
}

fn assigned(call: &Call<'_>, pools: &Pools, keys: [&str; 2]) -> Answer {
    let (mut found, ids) = (numbers(call.org(), pools, keys), call.query_list("id"));
    found.retain(|number| {
        let agrees = |path| call.query(path).is_none_or(|wanted| number.at(path) == wanted);
        !number["owner"].is_null()
            && has_digits(call, keys[0], number)
            && ["owner.id", "didPool.id"].into_iter().all(agrees)
            && (ids.is_empty() || ids.contains(&number["id"].plain()))
    });
    page::of_items(call, found)
}
