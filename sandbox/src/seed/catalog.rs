//! Everything in a new org but its people and calls.

use serde_json::{Value, json};

use super::random::add_object;
use crate::collections::{
    BUILT_IN, CLIENTS, DATATABLES, DIVISIONS, GROUPS, LANGUAGES, ORGANIZATION, PRESENCES, PUBLISHED_SCRIPTS, QUEUES,
    ROLES, SCRIPTS, SKILLS, WRAPUP_CODES,
};
use crate::credentials::{CLIENT_ID, CLIENT_SECRET, LIMITED_CLIENT_ID, LIMITED_CLIENT_SECRET};
use crate::platform::links::{ROLE_LINKS, WRAPUP_LINKS};
use crate::platform::{clients, roles};
use crate::store::{Address, Org};
use crate::value::ValueExt;

pub const FOUNDED: &str = "2024-01-08T09:00:00.000Z";

/// Ids, in the order of the names below.
pub struct Catalog {
    pub divisions: [String; 3],
    pub skills: [String; 8],
    pub languages: [String; 6],
    pub wrapup_codes: [String; 5],
    pub queues: [String; 6],
    pub presences: [String; 7],
    pub admin_role: String,
    pub agent_role: String,
    pub employee_role: String,
    pub supervisors: String,
    pub groups: [String; 2],
}

pub fn add(org: &mut Org) -> Catalog {
    let organization = json!({
        "id": org.new_id(), "name": "Example Outfitters (sandbox)", "domain": "example", "state": "active", "version": 1,
        "defaultLanguage": "en-us", "defaultCountryCode": "US", "selfUri": ORGANIZATION,
    });
    org.put(&Address::document(ORGANIZATION).collection, "", &organization);
    let divisions = ["Home", "Europe", "Asia Pacific"].map(|name| {
        add_object(org, DIVISIONS, json!({ "name": name, "description": name, "homeDivision": name == "Home" }))
    });
    let home = &divisions[0];
    let mut ability =
        |collection, name| add_object(org, collection, json!({ "name": name, "state": "active", "version": 1 }));
    let skills = ["Billing", "Technical Support", "Sales", "Returns", "Retention", "Spanish", "Escalations", "VIP"];
    let skills = skills.map(|name| ability(SKILLS, name));
    let languages =
        ["English", "Spanish", "French", "German", "Japanese", "Arabic"].map(|name| ability(LANGUAGES, name));
    let wrapup_codes = ["Resolved", "Follow-up needed", "Escalated", "Sale made", "Wrong number"]
        .map(|name| add_object(org, WRAPUP_CODES, json!({ "name": name, "division": home, "dateCreated": FOUNDED })));
    let queues = [("Support", 0), ("Sales", 0), ("Billing", 0), ("Returns", 0), ("Kundendienst", 1), ("サポート", 2)];
    let queues = queues.map(|(name, division)| {
        let queue = json!({
            "name": name, "description": format!("Calls for {name}"), "division": divisions[division],
            "dateCreated": FOUNDED, "dateModified": FOUNDED, "skillEvaluationMethod": "BEST",
            "acwSettings": { "wrapupPrompt": "MANDATORY_TIMEOUT", "timeoutMs": 30_000 },
            "mediaSettings": { "call": { "alertingTimeoutSeconds": 8, "serviceLevel": { "percentage": 0.8, "durationMs": 20_000 } } },
            WRAPUP_LINKS: wrapup_codes.iter().map(|id| json!({ "id": id })).collect::<Value>(),
        });
        add_object(org, QUEUES, queue)
    });
    let presences = ["Offline", "Available", "On Queue", "Busy", "Away", "Break", "Meeting"].map(|name| {
        let labels = json!({ "en_US": name });
        add_object(
            org,
            PRESENCES,
            json!({ "name": name, "systemPresence": name, "languageLabels": labels, "primary": true }),
        )
    });
    let admin_role = role(org, "Master Admin", &["*:*:*"]);
    let supervisor_role = role(org, "Supervisor", &["analytics:*:view", "routing:*:*", "recording:recording:view"]);
    let agent_role = role(org, "Agent", &["conversation:*:*", "routing:queue:join", "routing:queue:view"]);
    let employee_role = role(org, "Employee", &["directory:user:view"]);
    let viewer_role = role(org, "Viewer", &["directory:user:view", "routing:queue:view", "routing:skill:view"]);
    for (id, default_id) in [(&admin_role, "admin"), (&employee_role, "employee")] {
        let mut role = org.get(ROLES, id).unwrap_or_default();
        let defaults = json!({ "description": role["description"], "permissions": [], "permissionPolicies": role["permissionPolicies"] });
        role.merge(json!({ "default": true, "defaultRoleId": default_id, BUILT_IN: true, roles::DEFAULTS: defaults }));
        org.put(ROLES, id, &role);
    }
    let mut group = |name: &str, grants: Value| {
        let group = json!({
            "name": name, "type": "official", "visibility": "public", "rulesVisible": true, "rolesEnabled": true,
            "state": "active", "version": 1, ROLE_LINKS: grants,
        });
        add_object(org, GROUPS, group)
    };
    let supervisors = group("Supervisors", json!([{ "id": supervisor_role, "divisionId": home }]));
    let groups = ["Day Shift", "Night Shift"].map(|name| group(name, json!([])));
    for (id, secret, name, role) in [
        (CLIENT_ID, CLIENT_SECRET, "Sandbox client", &admin_role),
        (LIMITED_CLIENT_ID, LIMITED_CLIENT_SECRET, "Limited client", &viewer_role),
    ] {
        let client = json!({
            "id": id, "name": name, "authorizedGrantType": "CLIENT-CREDENTIALS", "state": "active", "dateCreated": FOUNDED,
            clients::SECRET: secret, ROLE_LINKS: [{ "id": role, "divisionId": "*" }],
        });
        add_object(org, CLIENTS, client);
    }
    datatable(org, home);
    Catalog {
        divisions,
        skills,
        languages,
        wrapup_codes,
        queues,
        presences,
        admin_role,
        agent_role,
        employee_role,
        supervisors,
        groups,
    }
}

/// No described operation creates a script, so a new org has one that is published and one that is not.
pub fn add_scripts(org: &mut Org, catalog: &Catalog) {
    for (name, is_published) in [("Order lookup", true), ("Returns checklist", false)] {
        let mut script = json!({
            "id": org.new_id(), "versionId": org.new_id(), "name": name, "division": catalog.divisions[0],
            "createdDate": FOUNDED, "modifiedDate": FOUNDED,
        });
        if is_published {
            script.set("publishedDate", FOUNDED);
            add_object(org, PUBLISHED_SCRIPTS, script.clone());
        }
        add_object(org, SCRIPTS, script);
    }
}

fn role(org: &mut Org, name: &str, permissions: &[&str]) -> String {
    let policy = |permission: &&str| {
        let parts: Vec<&str> = permission.split(':').collect();
        json!({ "domain": parts[0], "entityName": parts[1], "actionSet": [parts[2]] })
    };
    let policies: Value = permissions.iter().map(policy).collect();
    add_object(
        org,
        ROLES,
        json!({ "name": name, "description": name, "permissions": [], "permissionPolicies": policies }),
    )
}

fn datatable(org: &mut Org, division: &str) {
    let schema = json!({
        "$schema": "http://json-schema.org/draft-04/schema#", "type": "object", "required": ["key"],
        "properties": {
            "key": { "title": "Store", "type": "string", "displayOrder": 0 },
            "city": { "title": "City", "type": "string", "displayOrder": 1 },
            "open": { "title": "Open", "type": "boolean", "default": true, "displayOrder": 2 },
            "priority": { "title": "Priority", "type": "integer", "default": 0, "displayOrder": 3 },
        },
    });
    let id = add_object(org, DATATABLES, json!({ "name": "Stores", "division": division, "schema": schema }));
    let stores = [
        ("007", "Indianapolis", true, 1),
        ("012", "Zürich", true, 2),
        ("031", "大阪", false, 3),
        ("a/b #1", "São Paulo", true, 0),
    ];
    for (key, city, open, priority) in stores {
        let row = json!({ "key": key, "city": city, "open": open, "priority": priority });
        org.put(&format!("{DATATABLES}/{id}/rows"), key, &row);
    }
}
