//! What sample requests need in order to get past the platform's own rules.

use serde_json::{Value, json};

use super::conversations::Conversation;
use super::{CONVERSATIONS, DIVISIONS, USERS, first_id};
use crate::auth::Caller;
use crate::generic::files;
use crate::sandbox::State;
use crate::store::Org;
use crate::time::{self, DAY};

/// An id that exists under this path, where no generic create can make one.
pub fn sample_id(state: &mut State, caller: &Caller, path: &str) -> Option<String> {
    let org = &mut state.org;
    let segments: Vec<&str> = path.split('/').skip(3).collect();
    let id = match segments.as_slice() {
        ["scim", .., "users"] | ["authorization", "subjects"] => {
            let users = org.collection(USERS);
            users.id(*users.having("state", "active").last()?).to_owned()
        }
        ["flows", "datatables", _, "rows"] => {
            org.put(path, "sample", &json!({ "key": "sample" }));
            "sample".to_owned()
        }
        ["analytics", "conversations"] => first_id(org, CONVERSATIONS),
        ["conversations", id, "recordings" | "recordingmetadata"] => {
            Conversation::read(&org.get(CONVERSATIONS, id)?).recording_id()?
        }
        ["notifications", "channels"] => state.channels.open(caller),
        ["downloads"] => files::keep(org, "text/plain", b"example\n"),
        _ => first_id(org, path),
    };
    Some(id).filter(|id| !id.is_empty())
}

pub fn sample_param(org: &Org, operation: &str, key: &str) -> Option<Value> {
    let unique = org.revision;
    Some(match (operation, key) {
        ("postUsers", "body") => {
            json!({ "name": "example", "email": format!("sample{unique}@example.com"), "divisionId": null })
        }
        ("postFlowsDatatables" | "putFlowsDatatable", "body") => json!({
            "name": "example",
            "schema": { "type": "object", "required": ["key"], "properties": { "key": { "type": "string" } } },
        }),
        ("postAnalyticsConversationsDetailsJobs" | "postAnalyticsConversationsDetailsQuery", "body") => {
            let interval = format!("{}/{}", time::format(time::now() - 7 * DAY), time::format(time::now()));
            json!({ "interval": interval })
        }
        ("patchRoutingSkill", "body") => json!({ "divisionId": first_id(org, DIVISIONS) }),
        ("getUsersSearch" | "getGroupsSearch", "q64") => super::search::encode(&json!({ "query": [] })).into(),
        _ => return None,
    })
}
