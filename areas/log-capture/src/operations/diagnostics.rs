// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a diagnostic log capture browser entry download job.
#[operation(
    method = POST,
    path = "/api/v2/diagnostics/logcapture/browser/entries/download/jobs",
    output = models::LogCaptureDownloadExecutionResponse,
    areas = ["log-capture"],
    effect = read,
    resend_safe = false,
    scopes = ["logcapture", "logcapture:readonly"],
    any_permission = ["troubleshooting:logCapture:add"],
    job(
        download = "fileUrl",
        failure = ["Failed"],
        id = ["id"],
        item = models::LogCaptureDownloadExecutionResponse,
        poll = "/api/v2/diagnostics/logcapture/browser/entries/download/jobs/{id}",
        state = ["state"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostDiagnosticsLogcaptureBrowserEntriesDownloadJobs {
    #[body]
    pub body: Option<Payload<models::LogCaptureQueryRequest>>,
}

/// Get a diagnostic log capture browser entry download job.
#[operation(
    method = GET,
    path = "/api/v2/diagnostics/logcapture/browser/entries/download/jobs/{jobId}",
    output = models::LogCaptureDownloadExecutionResponse,
    areas = ["log-capture"],
    scopes = ["logcapture", "logcapture:readonly"],
    all_permissions = ["troubleshooting:logCapture:view"]
)]
#[derive(Clone)]
pub struct GetDiagnosticsLogcaptureBrowserEntriesDownloadJob {
    #[path]
    pub job_id: String,
}

/// Query diagnostic log capture browser entries.
#[operation(
    method = POST,
    path = "/api/v2/diagnostics/logcapture/browser/entries/query",
    output = models::LogCaptureQueryResponse,
    areas = ["log-capture"],
    effect = read,
    resend_safe = true,
    scopes = ["logcapture", "logcapture:readonly"],
    any_permission = ["troubleshooting:logCapture:view"],
    paging(
        item = models::LogEntry,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct PostDiagnosticsLogcaptureBrowserEntriesQuery {
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[body]
    pub body: Option<Payload<models::LogCaptureQueryRequest>>,
}

/// List diagnostic log capture browser users.
#[operation(
    method = GET,
    path = "/api/v2/diagnostics/logcapture/browser/users",
    output = models::LogCaptureUserConfigurationListing,
    areas = ["log-capture"],
    scopes = ["logcapture", "logcapture:readonly"],
    any_permission = ["troubleshooting:logCapture:view"]
)]
#[derive(Clone)]
pub struct GetDiagnosticsLogcaptureBrowserUsers {
    #[query(default = false)]
    pub include_expired: Option<bool>,
}

/// Delete a diagnostic log capture browser user.
#[operation(
    method = DELETE,
    path = "/api/v2/diagnostics/logcapture/browser/users/{userId}",
    status = 204,
    areas = ["log-capture"],
    scopes = ["logcapture"],
    any_permission = ["troubleshooting:logCapture:delete"]
)]
#[derive(Clone)]
pub struct DeleteDiagnosticsLogcaptureBrowserUser {
    #[path]
    pub user_id: String,
}

/// Get a diagnostic log capture browser user.
#[operation(
    method = GET,
    path = "/api/v2/diagnostics/logcapture/browser/users/{userId}",
    output = models::LogCaptureUserConfigurationResponse,
    areas = ["log-capture"],
    scopes = ["logcapture", "logcapture:readonly"],
    any_permission = ["troubleshooting:logCapture:view"]
)]
#[derive(Clone)]
pub struct GetDiagnosticsLogcaptureBrowserUser {
    #[path]
    pub user_id: String,
}

/// Submit a diagnostic log capture browser user.
#[operation(
    method = POST,
    path = "/api/v2/diagnostics/logcapture/browser/users/{userId}",
    output = models::LogCaptureUserConfiguration,
    areas = ["log-capture"],
    scopes = ["logcapture"],
    any_permission = ["troubleshooting:logCapture:add"]
)]
#[derive(Clone)]
pub struct PostDiagnosticsLogcaptureBrowserUser {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Option<Payload<models::LogCaptureUserConfiguration>>,
}
