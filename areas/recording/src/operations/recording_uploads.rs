// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a recording upload report.
#[operation(
    method = POST,
    path = "/api/v2/recording/uploads/reports",
    output = models::RecordingUploadReport,
    status = 202,
    areas = ["recording"],
    effect = read,
    resend_safe = false,
    scopes = ["recordings"],
    all_permissions = ["recording:uploadReport:add"],
    job(
        download = "signedUrl",
        failure = ["Failed"],
        id = ["id"],
        item = models::RecordingUploadReport,
        poll = "/api/v2/recording/uploads/reports/{id}",
        state = ["state"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostRecordingUploadsReports {
    #[body]
    pub body: Payload<models::RecordingUploadReportRequest>,
}

/// Get a recording upload report.
#[operation(
    method = GET,
    path = "/api/v2/recording/uploads/reports/{reportId}",
    output = models::RecordingUploadReport,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    all_permissions = ["recording:uploadReport:view"]
)]
#[derive(Clone)]
pub struct GetRecordingUploadsReport {
    #[path]
    pub report_id: String,
}
