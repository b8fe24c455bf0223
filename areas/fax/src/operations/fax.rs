// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List fax documents.
#[operation(
    method = GET,
    path = "/api/v2/fax/documents",
    output = models::FaxDocumentEntityListing,
    areas = ["fax"],
    scopes = ["fax", "fax:readonly"],
    paging(
        item = models::FaxDocument,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFaxDocuments {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Delete a fax document.
#[operation(
    method = DELETE,
    path = "/api/v2/fax/documents/{documentId}",
    status = 202,
    areas = ["fax"],
    scopes = ["fax"]
)]
#[derive(Clone)]
pub struct DeleteFaxDocument {
    #[path]
    pub document_id: String,
}

/// Get a fax document.
#[operation(
    method = GET,
    path = "/api/v2/fax/documents/{documentId}",
    output = models::FaxDocument,
    areas = ["fax"],
    scopes = ["fax", "fax:readonly"]
)]
#[derive(Clone)]
pub struct GetFaxDocument {
    #[path]
    pub document_id: String,
}

/// Replace a fax document.
#[operation(
    method = PUT,
    path = "/api/v2/fax/documents/{documentId}",
    output = models::FaxDocument,
    areas = ["fax"],
    scopes = ["fax"]
)]
#[derive(Clone)]
pub struct PutFaxDocument {
    #[path]
    pub document_id: String,
    #[body]
    pub body: Payload<models::FaxDocument>,
}

/// Get a fax document's content.
#[operation(
    method = GET,
    path = "/api/v2/fax/documents/{documentId}/content",
    output = models::DownloadResponse,
    areas = ["fax"],
    scopes = ["fax", "fax:readonly"]
)]
#[derive(Clone)]
pub struct GetFaxDocumentContent {
    #[path]
    pub document_id: String,
}

/// Get fax settings.
#[operation(
    method = GET,
    path = "/api/v2/fax/settings",
    output = models::FaxConfig,
    areas = ["fax"],
    scopes = ["fax", "fax:readonly"]
)]
#[derive(Clone)]
pub struct GetFaxSettings {}

/// Replace fax settings.
#[operation(
    method = PUT,
    path = "/api/v2/fax/settings",
    output = models::FaxConfig,
    areas = ["fax"],
    scopes = ["fax"],
    any_permission = ["directory:organization:admin"]
)]
#[derive(Clone)]
pub struct PutFaxSettings {
    #[body]
    pub body: Option<Payload<models::FaxConfig>>,
}

/// Get fax summary.
#[operation(
    method = GET,
    path = "/api/v2/fax/summary",
    output = models::FaxSummary,
    areas = ["fax"],
    scopes = ["fax", "fax:readonly"]
)]
#[derive(Clone)]
pub struct GetFaxSummary {}

/// Get a fax's status.
#[operation(method = GET, path = "/api/v2/fax/{faxId}/status", output = Json, areas = ["fax"], lifecycle = preview)]
#[derive(Clone)]
pub struct GetFaxFaxIdStatus {
    #[path]
    pub fax_id: String,
}
