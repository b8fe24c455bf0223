// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct HistoricalDataDeleteEntity {
    pub request_id: Field<String>,
    pub status: Field<Open<enums::HistoricalDataDeleteEntityStatus>>,
}

#[model]
pub struct HistoricalDataDisallowedDeleteEntity {
    pub reason: Field<Open<enums::HistoricalDataDisallowedDeleteEntityReason>>,
    pub request_id: Field<String>,
}

#[model]
pub struct HistoricalDataJobEntityStatus {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::HistoricalDataJobEntityStatusState>>,
}

#[model]
pub struct HistoricalImportDeleteFilesJobRequest {
    #[field(required)]
    pub request_ids: Field<Vec<String>>,
}

#[model]
pub struct HistoricalImportDeleteFilesJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub disallowed_entities: Field<Vec<models::HistoricalDataDisallowedDeleteEntity>>,
    pub entities: Field<Vec<models::HistoricalDataDeleteEntity>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::HistoricalImportDeleteFilesJobResponseState>>,
}

#[model]
pub struct HistoricalImportOverallDeleteStatusResponse {
    pub entities: Field<Vec<models::HistoricalDataJobEntityStatus>>,
    #[field(read_only)]
    pub status: Field<Open<enums::HistoricalImportOverallDeleteStatusResponseStatus>>,
}

#[model]
pub struct HistoricalImportStatus {
    #[field(read_only)]
    pub active: Field<bool>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_import_ended: Field<Timestamp>,
    #[field(read_only)]
    pub date_import_started: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub error: Field<String>,
    #[field(read_only)]
    pub file_name: Field<String>,
    #[field(read_only)]
    pub file_size: Field<i64>,
    #[field(read_only)]
    pub request_id: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::HistoricalImportStatusStatus>>,
    #[field(read_only)]
    pub r#type: Field<Open<enums::HistoricalImportStatusType>>,
}

#[model]
pub struct HistoricalImportStatusJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub import_status_result: Field<Box<models::HistoricalImportStatus>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct HistoricalImportStatusListing {
    pub download_url: Field<String>,
    pub entities: Field<Vec<models::HistoricalImportStatus>>,
}

#[model]
pub struct ValidationServiceAsyncResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct ValidationServiceRequest {
    #[field(required)]
    pub date_import_ended: Field<Timestamp>,
    #[field(required)]
    pub upload_key: Field<String>,
}
