// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ContactImportField {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub included: Field<bool>,
}

#[model]
pub struct ContactImportJobEntityListing {
    pub cursors: Field<Box<models::Cursors>>,
    pub entities: Field<Vec<models::ContactImportJobResponse>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct ContactImportJobMetadata {
    pub dry_run_failed_count: Field<i64>,
    pub dry_run_report_download_url: Field<String>,
    pub dry_run_success_count: Field<i64>,
    pub file_name: Field<String>,
    pub import_failed_count: Field<i64>,
    pub import_report_download_url: Field<String>,
    pub import_success_count: Field<i64>,
}

#[model]
pub struct ContactImportJobRequest {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub settings_id: Field<String>,
}

#[model]
pub struct ContactImportJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub date_created: Field<Timestamp>,
    pub division: Field<Box<models::StarrableDivision>>,
    pub execution_step: Field<Open<enums::ContactImportJobResponseExecutionStep>>,
    pub metadata: Field<Box<models::ContactImportJobMetadata>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub settings: Field<Box<models::AddressableEntityRef>>,
    pub status: Field<Open<enums::ContactImportJobResponseStatus>>,
    pub status_details: Field<String>,
}

#[model]
pub struct ContactImportJobStatusUpdateRequest {
    #[field(required)]
    pub job_id: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::ContactImportJobStatusUpdateRequestStatus>>,
}

#[model]
pub struct ContactImportJobStatusUpdateResponse {
    pub job_id: Field<String>,
    pub status: Field<Open<enums::ContactImportJobStatusUpdateResponseStatus>>,
}

#[model]
pub struct ContactImportSettings {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub external_source_id: Field<String>,
    #[field(required, min_items = 1, max_items = 2147483647)]
    pub import_fields: Field<Vec<models::ContactImportField>>,
    pub matching_criteria: Field<Vec<Open<enums::ContactImportSettingsMatchingCriteria>>>,
    #[field(required)]
    pub merge_contacts: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ContactImportSettingsEntityListing {
    pub cursors: Field<Box<models::Cursors>>,
    pub entities: Field<Vec<models::ContactImportSettings>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CsvJobRequest {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub settings_id: Field<String>,
    #[field(required)]
    pub upload_id: Field<String>,
}

#[model]
pub struct CsvJobResponse {
    #[field(required)]
    pub job: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct CsvMappingEntry {
    #[field(required)]
    pub source_field: Field<String>,
    #[field(required)]
    pub target_field: Field<String>,
}

#[model]
pub struct CsvSettings {
    #[field(read_only)]
    pub id: Field<String>,
    pub external_settings_id: Field<String>,
    #[field(required)]
    pub mappings: Field<Vec<models::CsvMappingEntry>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CsvUploadDetailsResponse {
    pub file_name: Field<String>,
    #[field(required)]
    pub upload_id: Field<String>,
    #[field(required)]
    pub validation_result: Field<Box<models::ValidationResult>>,
}

#[model]
pub struct CsvUploadPreviewResponse {
    #[field(required)]
    pub entries: Field<Vec<Vec<String>>>,
    #[field(required)]
    pub headers: Field<Vec<String>>,
    #[field(required)]
    pub upload_id: Field<String>,
}

#[model]
pub struct CsvUploadRequest {
    #[field(min_length = 0, max_length = 256)]
    pub file_name: Field<String>,
    #[field(required, maximum = 52428800)]
    pub file_size: Field<i64>,
}

#[model]
pub struct CsvUploadResponse {
    #[field(required)]
    pub upload_headers: Field<Vec<models::Header>>,
    #[field(required)]
    pub upload_id: Field<String>,
    #[field(required)]
    pub upload_url: Field<String>,
}

#[model]
pub struct Header {
    pub name: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct Listing {
    pub entities: Field<Vec<models::CsvSettings>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct ValidationError {
    #[field(required)]
    pub line_number: Field<i64>,
    #[field(required)]
    pub message: Field<String>,
}

#[model]
pub struct ValidationResult {
    #[field(required)]
    pub errors: Field<Vec<models::ValidationError>>,
    #[field(required)]
    pub file_encoding_valid: Field<bool>,
    #[field(required)]
    pub separator_valid: Field<bool>,
}
