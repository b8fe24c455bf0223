// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct WorkitemChangeListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::WorkitemsChangeWorkitemDelta>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemDelta {
    pub name: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub alert_timeout_seconds: Field<Box<models::WorkitemsAttributeChangeInteger>>,
    pub assignee_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub assignment_state: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub auto_status_transition: Field<Box<models::WorkitemsAttributeChangeBoolean>>,
    pub custom_fields: Field<Box<models::WorkitemsAttributeChangeMap>>,
    pub date_assignment_state_changed: Field<Box<models::WorkitemsAttributeChangeInstant>>,
    pub date_closed: Field<Box<models::WorkitemsAttributeChangeInstant>>,
    pub date_due: Field<Box<models::WorkitemsAttributeChangeInstant>>,
    pub date_expires: Field<Box<models::WorkitemsAttributeChangeInstant>>,
    pub date_modified: Field<Box<models::WorkitemsAttributeChangeInstant>>,
    pub description: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub duration_seconds: Field<Box<models::WorkitemsAttributeChangeInteger>>,
    pub external_contact_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub external_tag: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub language_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub modified_by: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub preferred_agent_ids: Field<Box<models::WorkitemsAttributeChangeList>>,
    pub priority: Field<Box<models::WorkitemsAttributeChangeInteger>>,
    pub queue_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub reporter_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub scored_agents: Field<Box<models::WorkitemsAttributeChangeListWorkitemScoredAgentDelta>>,
    pub script_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub skill_ids: Field<Box<models::WorkitemsAttributeChangeList>>,
    pub status_category: Field<Box<models::WorkitemsAttributeChangeWorkitemStatusCategory>>,
    pub status_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub ttl: Field<Box<models::WorkitemsAttributeChangeInteger>>,
    pub utilization_label_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub workbin_id: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub wrapup: Field<Box<models::WorkitemsAttributeChangeWrapupDelta>>,
    pub wrapup_id: Field<Box<models::WorkitemsAttributeChangeString>>,
}

#[model]
pub struct WorkitemScoredAgentDelta {
    pub id: Field<String>,
    pub score: Field<i64>,
}

#[model]
pub struct WorkitemsAttributeChangeBoolean {
    pub new_value: Field<bool>,
    pub old_value: Field<bool>,
}

#[model]
pub struct WorkitemsAttributeChangeInteger {
    pub new_value: Field<i64>,
    pub old_value: Field<i64>,
}

#[model]
pub struct WorkitemsAttributeChangeList {
    pub new_value: Field<Vec<Json>>,
    pub old_value: Field<Vec<Json>>,
}

#[model]
pub struct WorkitemsAttributeChangeListWorkitemScoredAgentDelta {
    pub new_value: Field<Vec<models::WorkitemScoredAgentDelta>>,
    pub old_value: Field<Vec<models::WorkitemScoredAgentDelta>>,
}

#[model]
pub struct WorkitemsAttributeChangeMap {
    pub new_value: Field<Map<Json>>,
    pub old_value: Field<Map<Json>>,
}

#[model]
pub struct WorkitemsAttributeChangeWorkitemStatusCategory {
    pub new_value: Field<Open<enums::WorkitemsAttributeChangeWorkitemStatusCategoryNewValue>>,
    pub old_value: Field<Open<enums::WorkitemsAttributeChangeWorkitemStatusCategoryOldValue>>,
}

#[model]
pub struct WorkitemsAttributeChangeWrapupDelta {
    pub new_value: Field<Box<models::WrapupDelta>>,
    pub old_value: Field<Box<models::WrapupDelta>>,
}

#[model]
pub struct WorkitemsChangeWorkitemDelta {
    pub delta: Field<Box<models::WorkitemDelta>>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub version: Field<i64>,
}

#[model]
pub struct WrapupDelta {
    pub action: Field<Open<enums::WrapupDeltaAction>>,
    pub code: Field<String>,
    pub user_id: Field<String>,
}
