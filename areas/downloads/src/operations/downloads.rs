// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a download.
#[operation(
    method = GET,
    path = "/api/v2/downloads/{downloadId}",
    output = models::UrlResponse,
    areas = ["downloads"]
)]
#[derive(Clone)]
pub struct GetDownload {
    #[path]
    pub download_id: String,
    #[query]
    pub content_disposition: Option<String>,
    #[query(default = true)]
    pub issue_redirect: Option<bool>,
    #[query(default = true)]
    pub redirect_to_auth: Option<bool>,
}
