// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::enums;

#[model]
pub struct RecordingUploadReport {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub signed_url: Field<String>,
    pub state: Field<Open<enums::RecordingUploadReportState>>,
}

#[model]
pub struct RecordingUploadReportRequest {
    #[field(required)]
    pub date_since: Field<Timestamp>,
    pub upload_status: Field<Open<enums::RecordingUploadReportRequestUploadStatus>>,
}
