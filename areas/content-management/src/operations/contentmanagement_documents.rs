// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// List content management documents.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/documents",
    output = models::DocumentEntityListing,
    areas = ["content-management"],
    lifecycle = deprecated,
    scopes = ["content-management", "content-management:readonly"],
    paging(
        item = models::Document,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetContentmanagementDocuments {
    #[query]
    pub workspace_id: String,
    #[query]
    pub name: Option<String>,
    #[query(values = ["acl", "workspace"])]
    pub expand: Option<Vec<String>>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "ascending")]
    pub sort_order: Option<String>,
}

/// Create a content management document.
#[operation(
    method = POST,
    path = "/api/v2/contentmanagement/documents",
    output = models::Document,
    areas = ["content-management"],
    scopes = ["content-management"]
)]
#[derive(Clone)]
pub struct PostContentmanagementDocuments {
    #[body]
    pub body: Payload<models::DocumentUpload>,
    #[query]
    pub copy_source: Option<String>,
    #[query]
    pub move_source: Option<String>,
    #[query]
    pub r#override: Option<bool>,
}

/// Delete a content management document.
#[operation(
    method = DELETE,
    path = "/api/v2/contentmanagement/documents/{documentId}",
    status = 202,
    areas = ["content-management"],
    scopes = ["content-management"],
    any_permission = ["content_management_user"]
)]
#[derive(Clone)]
pub struct DeleteContentmanagementDocument {
    #[path]
    pub document_id: String,
    #[query]
    pub r#override: Option<bool>,
}

/// Get a content management document.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/documents/{documentId}",
    output = models::Document,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"],
    any_permission = ["content_management_user"]
)]
#[derive(Clone)]
pub struct GetContentmanagementDocument {
    #[path]
    pub document_id: String,
    #[query(values = ["lockInfo", "acl", "workspace"])]
    pub expand: Option<Vec<String>>,
}

/// Submit a content management document.
#[operation(
    method = POST,
    path = "/api/v2/contentmanagement/documents/{documentId}",
    output = models::Document,
    areas = ["content-management"],
    scopes = ["content-management"],
    any_permission = ["content_management_user"]
)]
#[derive(Clone)]
pub struct PostContentmanagementDocument {
    #[path]
    pub document_id: String,
    #[body]
    pub body: Payload<models::DocumentUpdate>,
    #[query(values = ["acl"])]
    pub expand: Option<String>,
    #[query]
    pub r#override: Option<bool>,
}

/// List a content management document's audits.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/documents/{documentId}/audits",
    output = Json,
    areas = ["content-management"],
    lifecycle = retired,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetContentmanagementDocumentAudits {
    #[path]
    pub document_id: String,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub transaction_filter: Option<String>,
    #[query]
    pub level: Option<String>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub sort_order: Option<String>,
}

/// Get a content management document's content.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/documents/{documentId}/content",
    output = Option<models::DownloadResponse>,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"],
    any_permission = ["content_management_user"]
)]
#[derive(Clone)]
pub struct GetContentmanagementDocumentContent {
    #[path]
    pub document_id: String,
    #[query(values = ["attachment", "inline"])]
    pub disposition: Option<String>,
    #[query]
    pub content_type: Option<String>,
}

/// Submit a content management document's content.
#[operation(
    method = POST,
    path = "/api/v2/contentmanagement/documents/{documentId}/content",
    output = models::ReplaceResponse,
    status = 202,
    areas = ["content-management"],
    scopes = ["content-management"],
    any_permission = ["content_management_user"]
)]
#[derive(Clone)]
pub struct PostContentmanagementDocumentContent {
    #[path]
    pub document_id: String,
    #[body]
    pub body: Payload<models::ReplaceRequest>,
    #[query]
    pub r#override: Option<bool>,
}
