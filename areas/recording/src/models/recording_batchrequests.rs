// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct BatchDownloadJobResult {
    pub content_type: Field<String>,
    pub conversation_id: Field<String>,
    pub error_msg: Field<String>,
    pub recording_id: Field<String>,
    pub result_url: Field<String>,
}

#[model]
pub struct BatchDownloadJobStatusResult {
    #[field(read_only)]
    pub id: Field<String>,
    pub error_count: Field<i64>,
    pub expected_result_count: Field<i64>,
    pub job_id: Field<String>,
    pub result_count: Field<i64>,
    pub results: Field<Vec<models::BatchDownloadJobResult>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::BatchDownloadJobStatusResultStatus>>,
}

#[model]
pub struct BatchDownloadJobSubmission {
    #[field(required)]
    pub batch_download_request_list: Field<Vec<models::BatchDownloadRequest>>,
}

#[model]
pub struct BatchDownloadJobSubmissionResult {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct BatchDownloadRequest {
    pub conversation_id: Field<String>,
    pub recording_id: Field<String>,
}
