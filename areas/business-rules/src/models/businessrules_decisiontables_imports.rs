// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CreateDecisionTableImportJobRequest {
    #[field(required)]
    pub file_name: Field<String>,
    #[field(required)]
    pub import_mode: Field<Open<enums::CreateDecisionTableImportJobRequestImportMode>>,
}

#[model]
pub struct DecisionTableImportJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    pub date_completed: Field<Timestamp>,
    pub date_created: Field<Timestamp>,
    pub date_expires: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub error: Field<Box<models::DecisionTableImportJobError>>,
    pub file_name: Field<String>,
    #[field(required)]
    pub import_mode: Field<Open<enums::DecisionTableImportJobImportMode>>,
    pub row_metrics: Field<Box<models::DecisionTableImportRowMetrics>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::DecisionTableImportJobStatus>>,
    pub table_version: Field<i64>,
    pub upload_headers: Field<Map<String>>,
    pub upload_url: Field<String>,
}

#[model]
pub struct DecisionTableImportJobError {
    pub error_code: Field<String>,
    pub error_message: Field<String>,
    pub message_params: Field<Map<String>>,
    pub message_with_params: Field<String>,
    pub validation_errors: Field<Vec<models::DecisionTableJobValidationError>>,
}

#[model]
pub struct DecisionTableImportJobListing {
    pub entities: Field<Vec<models::DecisionTableImportJob>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct DecisionTableImportRowMetrics {
    pub row_create_failed: Field<i64>,
    pub row_delete_failed: Field<i64>,
    pub row_parse_failed: Field<i64>,
    pub row_update_failed: Field<i64>,
    pub rows_created: Field<i64>,
    pub rows_deleted: Field<i64>,
    pub rows_parsed: Field<i64>,
    pub rows_updated: Field<i64>,
    pub total_rows: Field<i64>,
}

#[model]
pub struct UpdateDecisionTableImportJobRequest {
    #[field(required)]
    pub status: Field<Open<enums::UpdateDecisionTableImportJobRequestStatus>>,
}
