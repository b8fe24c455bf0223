// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct EdgeLogsJob {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub files: Field<Vec<models::EdgeLogsJobFile>>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::EdgeLogsJobState>>,
    pub version: Field<i64>,
}

#[model]
pub struct EdgeLogsJobFile {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub download_id: Field<String>,
    #[field(format = "uri")]
    pub edge_path: Field<String>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub size_bytes: Field<Decimal>,
    #[field(read_only)]
    pub state: Field<Open<enums::EdgeLogsJobFileState>>,
    pub time_created: Field<Timestamp>,
    pub time_modified: Field<Timestamp>,
    pub upload_status: Field<Open<enums::EdgeLogsJobFileUploadStatus>>,
    pub version: Field<i64>,
}

#[model]
pub struct EdgeLogsJobRequest {
    pub path: Field<String>,
    pub query: Field<String>,
    pub recurse: Field<bool>,
}

#[model]
pub struct EdgeLogsJobResponse {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::EdgeLogsJobResponseState>>,
    pub version: Field<i64>,
}

#[model]
pub struct EdgeLogsJobUploadRequest {
    #[field(required)]
    pub file_ids: Field<Vec<String>>,
}
