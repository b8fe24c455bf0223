// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AgentChecklist {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required, min_items = 1, max_items = 7)]
    pub checklist_items: Field<Vec<models::AgentChecklistItem>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub language: Field<String>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AgentChecklistItem {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub automated_check_enabled: Field<bool>,
    pub description: Field<String>,
    pub exact_phrase_match: Field<bool>,
    pub important: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AgentChecklistListing {
    pub entities: Field<Vec<models::AgentChecklist>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct AssistantListing {
    pub entities: Field<Vec<models::Assistant>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct AssistantQueueListing {
    pub entities: Field<Vec<models::AssistantQueue>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct AssistantQueueUser {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct AssistantQueueUsersBulkAddRequest {
    #[field(required)]
    pub entities: Field<Vec<models::AssistantQueueUser>>,
}

#[model]
pub struct AssistantQueueUsersBulkRemoveRequest {
    #[field(required)]
    pub entities: Field<Vec<models::AssistantQueueUser>>,
}

#[model]
pub struct AssistantQueueUsersJobErrorInfo {
    pub code: Field<String>,
    pub message: Field<String>,
}

#[model]
pub struct AssistantQueueUsersJobsRequest {
    #[field(required)]
    pub action: Field<Open<enums::AssistantQueueUsersJobsRequestAction>>,
}

#[model]
pub struct AssistantQueueUsersJobsResponse {
    pub id: Field<String>,
    pub error_info: Field<Box<models::AssistantQueueUsersJobErrorInfo>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::AssistantQueueUsersJobsResponseStatus>>,
}

#[model]
pub struct AssistantQueueUsersQueryRequest {
    #[field(required)]
    pub entities: Field<Vec<models::AssistantQueueUser>>,
}

#[model]
pub struct AssistantQueueUsersQueryResponse {
    #[field(read_only)]
    pub queue: Field<Box<models::AssistantQueue>>,
    #[field(read_only)]
    pub users: Field<Vec<models::UserReference>>,
}
