// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BulkJob {
    #[field(read_only)]
    pub id: Field<String>,
    pub action: Field<Open<enums::BulkJobAction>>,
    pub date_finished: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub date_started: Field<Timestamp>,
    pub failed_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::BulkJobState>>,
    pub successful_count: Field<i64>,
    pub total_count: Field<i64>,
}

#[model]
pub struct BulkJobAddRequest {
    #[field(required, min_items = 1, max_items = 50)]
    pub entities: Field<Vec<models::WorkitemCommonCreate>>,
}

#[model]
pub struct BulkJobAddResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkJobAddResult>>,
}

#[model]
pub struct BulkJobAddResult {
    pub entity: Field<Box<models::BulkJobAddWorkitemSummary>>,
    pub error: Field<Box<models::BulkJobError>>,
}

#[model]
pub struct BulkJobAddWorkitemSummary {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Box<models::WorktypeReference>>,
    pub workbin: Field<Box<models::WorkbinReference>>,
}

#[model]
pub struct BulkJobEntity {
    pub id: Field<String>,
}

#[model]
pub struct BulkJobError {
    pub code: Field<String>,
    pub message: Field<String>,
}

#[model]
pub struct BulkJobTerminateRequest {
    #[field(required, min_items = 1, max_items = 100)]
    pub entities: Field<Vec<models::BulkJobEntity>>,
}

#[model]
pub struct BulkJobTerminateResult {
    pub entity: Field<Box<models::BulkJobTerminateResultEntity>>,
    pub error: Field<Box<models::BulkJobError>>,
}

#[model]
pub struct BulkJobTerminateResultEntity {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct BulkJobTerminateResultsResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkJobTerminateResult>>,
}

#[model]
pub struct BulkJobUpdate {
    #[field(required)]
    pub state: Field<Open<enums::BulkJobUpdateState>>,
}

#[model]
pub struct BulkJobsListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::BulkJob>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemCommonCreate {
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
    pub priority: Field<i64>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub queue_id: Field<String>,
    pub script_id: Field<String>,
    pub skill_ids: Field<Vec<String>>,
    pub status_id: Field<String>,
    pub ttl: Field<i64>,
    #[field(required)]
    pub type_id: Field<String>,
    pub workbin_id: Field<String>,
}
