// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct WorkitemVersion {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub alert_timeout_seconds: Field<i64>,
    pub assignee: Field<Box<models::UserReferenceWithName>>,
    pub assignment_state: Field<Open<enums::WorkitemVersionAssignmentState>>,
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
    pub status_category: Field<Open<enums::WorkitemVersionStatusCategory>>,
    pub ttl: Field<i64>,
    pub r#type: Field<Box<models::WorktypeReference>>,
    pub utilization_label: Field<Box<models::WorkitemUtilizationLabelReference>>,
    pub version: Field<i64>,
    pub workbin: Field<Box<models::WorkbinReference>>,
}

#[model]
pub struct WorkitemVersionListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::WorkitemVersion>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}
