// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AutoStatusTransitionDetail {
    pub date_of_transition: Field<Timestamp>,
    pub error_details: Field<Box<models::TaskManagementErrorDetails>>,
    pub next_status: Field<Box<models::WorkitemStatusReference>>,
}

#[model]
pub struct ExternalContactReference {
    pub id: Field<String>,
    pub first_name: Field<String>,
    pub last_name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TaskManagementErrorDetails {
    pub code: Field<String>,
    pub message: Field<String>,
}

#[model]
pub struct WorkbinReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct Workitem {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub alert_timeout_seconds: Field<i64>,
    pub assignee: Field<Box<models::UserReferenceWithName>>,
    pub assignment_state: Field<Open<enums::WorkitemAssignmentState>>,
    pub auto_status_transition: Field<bool>,
    pub auto_status_transition_detail: Field<Box<models::AutoStatusTransitionDetail>>,
    pub custom_fields: Field<Map<Json>>,
    pub date_assignment_state_changed: Field<Timestamp>,
    pub date_closed: Field<Timestamp>,
    pub date_created: Field<Timestamp>,
    pub date_due: Field<Timestamp>,
    pub date_expires: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_status_changed: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub duration_seconds: Field<i64>,
    pub external_contact: Field<Box<models::ExternalContactReference>>,
    pub external_tag: Field<String>,
    pub language: Field<Box<models::LanguageReference>>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub preferred_agents: Field<Vec<models::UserReference>>,
    pub priority: Field<i64>,
    pub queue: Field<Box<models::WorkitemQueueReference>>,
    pub reporter: Field<Box<models::UserReferenceWithName>>,
    pub schema: Field<Box<models::WorkitemSchema>>,
    pub scored_agents: Field<Vec<models::WorkitemScoredAgent>>,
    pub script: Field<Box<models::WorkitemScriptReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub skills: Field<Vec<models::RoutingSkillReference>>,
    pub status: Field<Box<models::WorkitemStatusReference>>,
    pub status_category: Field<Open<enums::WorkitemStatusCategory>>,
    pub ttl: Field<i64>,
    pub r#type: Field<Box<models::WorktypeReference>>,
    pub utilization_label: Field<Box<models::WorkitemUtilizationLabelReference>>,
    pub workbin: Field<Box<models::WorkbinReference>>,
}

#[model]
pub struct WorkitemCreate {
    #[field(required)]
    pub name: Field<String>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub assignee_id: Field<String>,
    pub auto_status_transition: Field<bool>,
    pub custom_fields: Field<Map<Json>>,
    pub date_due: Field<Timestamp>,
    pub date_expires: Field<Timestamp>,
    pub description: Field<String>,
    pub duration_seconds: Field<i64>,
    pub external_contact_id: Field<String>,
    pub external_tag: Field<String>,
    pub language_id: Field<String>,
    pub preferred_agent_ids: Field<Vec<String>>,
    pub priority: Field<i64>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub queue_id: Field<String>,
    pub scored_agents: Field<Vec<models::WorkitemScoredAgentRequest>>,
    pub script_id: Field<String>,
    pub skill_ids: Field<Vec<String>>,
    pub status_id: Field<String>,
    pub ttl: Field<i64>,
    #[field(required)]
    pub type_id: Field<String>,
    pub utilization_label_id: Field<String>,
    pub workbin_id: Field<String>,
    pub wrapup_code: Field<String>,
}

#[model]
pub struct WorkitemQueueReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemSchema {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct WorkitemScoredAgent {
    pub agent: Field<Box<models::UserReference>>,
    pub score: Field<i64>,
}

#[model]
pub struct WorkitemScoredAgentRequest {
    pub id: Field<String>,
    pub score: Field<i64>,
}

#[model]
pub struct WorkitemScriptReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemStatusReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemUpdate {
    pub name: Field<String>,
    pub assignee_id: Field<String>,
    pub assignment_operation: Field<Open<enums::WorkitemUpdateAssignmentOperation>>,
    pub assignment_state: Field<Open<enums::WorkitemUpdateAssignmentState>>,
    pub auto_status_transition: Field<bool>,
    pub custom_fields: Field<Map<Json>>,
    pub date_closed: Field<Timestamp>,
    pub date_due: Field<Timestamp>,
    pub date_expires: Field<Timestamp>,
    pub description: Field<String>,
    pub duration_seconds: Field<i64>,
    pub external_contact_id: Field<String>,
    pub external_tag: Field<String>,
    pub language_id: Field<String>,
    pub preferred_agent_ids: Field<Vec<String>>,
    pub priority: Field<i64>,
    pub queue_id: Field<String>,
    pub scored_agents: Field<Vec<models::WorkitemScoredAgentRequest>>,
    pub script_id: Field<String>,
    pub skill_ids: Field<Vec<String>>,
    pub status_id: Field<String>,
    pub ttl: Field<i64>,
    pub utilization_label_id: Field<String>,
    pub workbin_id: Field<String>,
}

#[model]
pub struct WorkitemUtilizationLabelReference {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
