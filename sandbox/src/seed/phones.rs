//! A new org's site, number pools, phones and stations.

use serde_json::{Value, json};

use super::catalog::Catalog;
use super::random::add_object;
use crate::collections::*;
use crate::platform::presence::ROUTING_STATUS;
use crate::platform::presence_history::PRESENCE;
use crate::platform::telephony::OWNER;
use crate::platform::utilization;
use crate::store::Org;
use crate::value::ValueExt;

// Places in the list of users. A smaller org lacks some.
const WITH_PHONES: usize = 14;
const WITH_EXTENSIONS: [usize; 3] = [21, 31, 41];
// For `explainRouting` to find. Each is on queue, and gets no calls.
const WITHOUT_STATION: usize = 48;
const NOT_RESPONDING: usize = 49;
const WITHOUT_CAPACITY: usize = 51;

pub fn add(org: &mut Org, catalog: &Catalog) {
    let location = add_active(org, LOCATIONS, json!({ "name": "Indianapolis office" }));
    let site = json!({
        "name": "Indianapolis", "mediaModel": "Cloud", "mediaRegions": ["us-east-1"], "location": { "id": location },
    });
    let site = add_active(org, SITES, site);
    let pool = json!({ "name": "Head office", "startPhoneNumber": "+13175550100", "endPhoneNumber": "+13175550109", "provider": "PURE_CLOUD" });
    add_active(org, DID_POOLS, pool);
    add_active(org, EXTENSION_POOLS, json!({ "name": "Head office", "startNumber": "4000", "endNumber": "4009" }));
    let [browser, desk] =
        [("Browser phones", "inin_webrtc_softphone"), ("Desk phones", "generic_sip")].map(|(name, model)| {
            let (model, line) = (json!({ "id": format!("{model}.json") }), org.new_id());
            let lines = json!([{ "id": line, "name": "Line 1", "lineMetaBase": model }]);
            let base = add_active(org, PHONE_BASES, json!({ "name": name, "phoneMetaBase": model, "lines": lines }));
            json!({
                "site": { "id": site }, "phoneBaseSettings": { "id": base }, "phoneMetaBase": model,
                "lineBaseSettings": { "id": line, "name": "Line 1" },
            })
        });
    let number = json!({ "properties": { "station_identity_address": { "value": { "instance": "+13175550106" } } } });
    add_phone(org, desk, "Reception", number);

    let mut group = org.get(GROUPS, &catalog.groups[1]).unwrap_or_default();
    group.set("addresses", json!([{ "extension": "4000", "type": "GROUPRING", "mediaType": "PHONE" }]));
    org.put(GROUPS, &catalog.groups[1], &group);

    let planted = [WITHOUT_STATION, NOT_RESPONDING, WITHOUT_CAPACITY];
    for index in (0..WITH_PHONES).chain(WITH_EXTENSIONS).chain(planted) {
        let users = org.collection(USERS);
        let Some(mut user) = users.all().get(index).map(|position| users.read(*position)) else { continue };
        let id = user["id"].plain();
        if let Some(place) = WITH_EXTENSIONS.iter().position(|own| *own == index) {
            let mut addresses = user["addresses"].items().to_vec();
            addresses.push(json!({ "extension": format!("400{}", place + 1), "mediaType": "PHONE", "type": "WORK2" }));
            addresses.extend(
                (place == 0).then(|| json!({ "address": "+13175550107", "mediaType": "PHONE", "type": "WORK3" })),
            );
            user.set("addresses", addresses);
        } else if index != WITHOUT_STATION {
            let mut phone = browser.clone();
            phone.set("webRtcUser.id", id.as_str());
            let name = format!("{} WebRTC", user["email"].text().trim_end_matches("@example.com"));
            let station = add_phone(org, phone, &name, json!({}));
            user.merge(json!({ "sandbox:defaultStation": station, "sandbox:associatedStation": station }));
        }
        if planted.contains(&index) {
            let status = if index == NOT_RESPONDING { "NOT_RESPONDING" } else { "IDLE" };
            user.merge(json!({ PRESENCE: catalog.presences[2], ROUTING_STATUS: { "status": status } }));
        }
        if index == WITHOUT_CAPACITY {
            let mut own = utilization::defaults();
            own.set("utilization.call.maximumCapacity", 0);
            org.put(&utilization::of_user(&id).collection, "", &own);
        }
        org.put(USERS, &id, &user);
    }
}

fn add_active(org: &mut Org, collection: &str, mut object: Value) -> String {
    object.merge(json!({ "state": "active", "version": 1 }));
    add_object(org, collection, object)
}

/// Adds a phone with one line, and returns the id of that line's station.
fn add_phone(org: &mut Org, mut phone: Value, name: &str, mut line: Value) -> String {
    let id = org.new_id();
    line.merge(json!({ "id": id, "name": "Line 1", "lineBaseSettings": phone["lineBaseSettings"] }));
    phone.merge(json!({ "name": name, "lines": [line] }));
    let mut station =
        json!({ "id": id, "name": name, "lineAppearanceId": id, "webRtcUserId": phone.at("webRtcUser.id") });
    station.set(OWNER, json!([{ "id": add_active(org, PHONES, phone) }]));
    add_object(org, STATIONS, station)
}
