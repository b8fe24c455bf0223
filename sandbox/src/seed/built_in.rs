//! The objects that every org has. Their ids are fixed, so that an org from an older data file can be given them too.

use serde_json::{Value, json};

use super::random::add_object;
use crate::collections::*;
use crate::store::Org;
use crate::value::ValueExt;

/// These have the same id in every org of the platform.
const SCRIPTS: [(&str, &str); 3] = [
    ("766f1221-047a-11e5-bba2-db8c0964d007", "Default Inbound Script"),
    ("476c2b71-7429-11e4-9a5b-3f91746bffa3", "Default Outbound Script"),
    ("ffde0662-8395-9b04-7dcb-b90172109065", "Default Callback Script"),
];
const VOICE: &str = "PureCloud Voice - AWS";

pub fn add_missing(org: &mut Org) {
    let home = first_id(org, DIVISIONS);
    let presences: Vec<Value> =
        org.collection(PRESENCES).values().filter(|presence| presence["primary"] == true).collect();
    let mut add = |collection: &str, mut object: Value| {
        if !org.collection(collection).contains(id_of(&object)) {
            object.set(BUILT_IN, true);
            add_object(org, collection, object);
        }
    };
    for (id, name) in SCRIPTS {
        add(PUBLISHED_SCRIPTS, json!({ "id": id, "name": name, "division": home }));
    }
    for presence in presences {
        let system = presence["systemPresence"].text().replace(' ', "");
        let (id, name, labels) = (&presence["id"], &presence["name"], &presence["languageLabels"]);
        add(
            PRESENCE_DEFINITIONS,
            json!({ "id": id, "name": name, "languageLabels": labels, "systemPresence": system, "type": "System" }),
        );
    }
    add(UTILIZATION_LABELS, json!({ "id": id(1), "name": "System Default Label" }));
    add(
        ACTIONS,
        json!({ "id": format!("static_-_{}", id(2)), "name": "Get Estimated Wait Time", "category": "Built-in", "version": 1 }),
    );

    let mut add_versioned = |collection, mut object: Value| {
        object.merge(json!({ "state": "active", "version": 1 }));
        add(collection, object);
    };
    add_versioned(LOCATIONS, json!({ "id": id(3), "name": "Default PCV Location" }));
    add_versioned(
        SITES,
        json!({ "id": id(4), "name": VOICE, "managed": true, "mediaModel": "Cloud", "location": { "id": id(3) } }),
    );
    let bases = [
        (5, "Cloud Proxy Tie TrunkBase", "EDGE"),
        (6, "Genesys Cloud - CDM SIP Phone Trunk", "PHONE"),
        (7, VOICE, "EXTERNAL"),
    ];
    for (number, name, kind) in bases {
        let model = json!({ "id": format!("{}_sip.json", kind.to_lowercase()) });
        add_versioned(
            TRUNK_BASES,
            json!({ "id": id(number), "name": name, "trunkType": kind, "trunkMetabase": model, "managed": true }),
        );
    }
    let group = json!({
        "id": id(8), "name": VOICE, "managed": true, "phoneTrunkBases": [],
        "edgeTrunkBaseAssignment": { "trunkBase": { "id": id(5) } },
    });
    add_versioned(EDGE_GROUPS, group);
    let trunk = json!({ "id": id(9), "name": bases[0].1, "trunkType": "EDGE", "trunkBase": { "id": id(5) }, "edgeGroup": { "id": id(8) } });
    add_versioned(TRUNKS, trunk);
}

fn id(number: u8) -> String {
    format!("b0117000-0000-4000-a000-{number:012}")
}
