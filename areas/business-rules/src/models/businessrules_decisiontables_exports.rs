// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DecisionTableExportJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_download_expires: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub download: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub error: Field<Box<models::DecisionTableExportJobError>>,
    #[field(read_only)]
    pub export_type: Field<Open<enums::DecisionTableExportJobExportType>>,
    #[field(read_only)]
    pub file_name: Field<String>,
    #[field(read_only)]
    pub format: Field<Open<enums::DecisionTableExportJobFormat>>,
    #[field(read_only)]
    pub rows_exported: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::DecisionTableExportJobStatus>>,
    #[field(read_only)]
    pub table_version: Field<i64>,
    #[field(read_only)]
    pub total_rows: Field<i64>,
}

#[model]
pub struct DecisionTableExportJobError {
    pub error_code: Field<String>,
    pub error_message: Field<String>,
    pub message_params: Field<Map<String>>,
    pub message_with_params: Field<String>,
    pub validation_errors: Field<Vec<models::DecisionTableJobValidationError>>,
}

#[model]
pub struct DecisionTableExportJobListing {
    pub entities: Field<Vec<models::DecisionTableExportJob>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct DecisionTableExportJobRequest {
    #[field(required)]
    pub export_type: Field<Open<enums::DecisionTableExportJobRequestExportType>>,
    #[field(required)]
    pub format: Field<Open<enums::DecisionTableExportJobRequestFormat>>,
    pub table_version: Field<i64>,
}

#[model]
pub struct DecisionTableJobValidationError {
    pub code: Field<String>,
    pub context_id: Field<String>,
    pub details: Field<Vec<models::Detail>>,
    pub entity_id: Field<String>,
    pub entity_name: Field<String>,
    pub errors: Field<Vec<models::ErrorBody>>,
    pub limit: Field<Box<models::Limit>>,
    pub message: Field<String>,
    pub message_params: Field<Map<String>>,
    pub message_with_params: Field<String>,
    pub row_number: Field<i64>,
    pub status: Field<i64>,
}
