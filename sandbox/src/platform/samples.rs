//! What sample requests need in order to get past the platform's own rules.

use serde_json::{Value, json};

use super::conversations::Conversation;
use super::{references, telephony};
use crate::collections::{CONVERSATIONS, DIVISIONS, EVALUATION_FORMS, QUEUES, SCRIPTS, SURVEY_FORMS, USERS, first_id};
use crate::error::Answer;
use crate::generic::files;
use crate::state::State;
use crate::state::sessions::Caller;
use crate::store::Org;
use crate::time::{self, DAY};
use crate::value::ValueExt;

/// An id that exists under this path, where no generic create can make one.
pub fn sample_id(state: &mut State, caller: &Caller, path: &str) -> Option<String> {
    let org = &mut state.org;
    let segments: Vec<&str> = path.split('/').skip(3).collect();
    let id = match segments.as_slice() {
        ["scim", .., "users"] | ["authorization", "subjects"] | ["license", "users"] => {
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
        ["integrations", "actions", _, "templates"] => "requesttemplate.vm".to_owned(),
        ["integrations", "actions", _, "schemas"] => "inputschema.json".to_owned(),
        ["webdeployments", "configurations", _, "versions"] => "DRAFT".to_owned(),
        [.., "sites", id, "numberplans"] => telephony::plans_of(org, id).first()?["id"].plain(),
        ["stations"] | ["quality", "publishedforms", _] => {
            let id = org.new_id();
            org.put(path, &id, &json!({ "id": id, "name": "sample" }));
            id
        }
        ["downloads"] => files::keep(org, "text/plain", b"example\n"),
        _ => first_id(org, path),
    };
    Some(id).filter(|id| !id.is_empty())
}

pub fn sample_param(org: &Org, operation: &str, key: &str) -> Option<Value> {
    let unique = org.revision;
    let last_week = || format!("{}/{}", time::format(time::now() - 7 * DAY), time::format(time::now()));
    Some(match (operation, key) {
        ("postUsers", "body") => {
            json!({ "name": "example", "email": format!("sample{unique}@example.com"), "divisionId": null })
        }
        ("postFlowsDatatables" | "putFlowsDatatable", "body") => json!({
            "name": "example",
            "schema": { "type": "object", "required": ["key"], "properties": { "key": { "type": "string" } } },
        }),
        (
            "postAnalyticsConversationsDetailsJobs"
            | "postAnalyticsConversationsDetailsQuery"
            | "postAnalyticsUsersDetailsJobs"
            | "postAnalyticsUsersDetailsQuery",
            "body",
        ) => json!({ "interval": last_week() }),
        ("postAnalyticsConversationsAggregatesJobs" | "postAnalyticsConversationsAggregatesQuery", "body") => {
            json!({ "interval": last_week(), "metrics": ["nOffered"] })
        }
        ("postAnalyticsUsersAggregatesQuery", "body") => {
            json!({ "interval": last_week(), "metrics": ["tSystemPresence"] })
        }
        ("postOutboundSequences" | "putOutboundSequence", "body") => json!({ "campaigns": [], "status": "off" }),
        (_, "id") if operation.starts_with("getArchitectDependencytracking") => first_id(org, QUEUES).into(),
        (_, "objectType") if operation.starts_with("getArchitectDependencytracking") => "QUEUE".into(),
        ("postFlowsExportJobs", "body") => json!({ "flows": [{ "flow": { "id": "" } }] }),
        ("patchRoutingSkill", "body") => json!({ "divisionId": first_id(org, DIVISIONS) }),
        ("getUsersSearch" | "getGroupsSearch" | "getLocationsSearch", "q64") => {
            super::search::encode(&json!({ "query": [] })).into()
        }
        _ => return None,
    })
}

/// Makes each reference in a body for this collection name a real object. `id_in` gives the id of one.
pub fn fill_references(
    operation: &str,
    collection: &str,
    body: &mut Value,
    mut id_in: impl FnMut(&str) -> Answer<String>,
) -> Answer<()> {
    let own = match operation {
        "postFlowsExportJobs" => Some(("flows.flow", crate::collections::FLOWS)),
        "postScriptsPublished" => Some(("scriptId", SCRIPTS)),
        "postQualityPublishedformsEvaluations" => Some(("id", EVALUATION_FORMS)),
        "postQualityPublishedformsSurveys" => Some(("id", SURVEY_FORMS)),
        _ => None,
    };
    for (path, target) in
        references::declared(collection).chain(own).chain([("division", DIVISIONS), ("divisionId", DIVISIONS)])
    {
        if !body.select(path).is_empty() {
            let id = id_in(target)?;
            references::update(body, path, |reference| {
                reference.set(if reference.is_object() { "id" } else { "" }, id.as_str())
            });
        }
    }
    Ok(())
}
