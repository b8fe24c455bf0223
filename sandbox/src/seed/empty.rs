//! An org with only what the platform gives every new one, and a client to sign in as.

use serde_json::Value;

use super::catalog;
use crate::collections::{BUILT_IN, CLIENTS, DIVISIONS, ORGANIZATION, PRESENCES, ROLES, id_of, organization};
use crate::credentials::CLIENT_ID;
use crate::store::{Address, Org};

pub fn org(seed: u64) -> Org {
    let mut full = Org::new(!seed);
    catalog::add(&mut full);
    let mut org = Org::new(seed);
    // It goes on from the ids that have been given out, which are none of a made-up org with this seed.
    org.random = full.random.clone();
    org.put(&Address::document(ORGANIZATION).collection, "", &organization(&full));
    let is_given = |object: &Value| [BUILT_IN, "homeDivision", "primary"].iter().any(|mark| object[mark] == true);
    for collection in [DIVISIONS, ROLES, PRESENCES, CLIENTS] {
        for object in
            full.collection(collection).values().filter(|object| is_given(object) || id_of(object) == CLIENT_ID)
        {
            org.put(collection, id_of(&object), &object);
        }
    }
    org
}
