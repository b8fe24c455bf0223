// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a content management shared.
#[operation(
    method = GET,
    path = "/api/v2/contentmanagement/shared/{sharedId}",
    output = Option<models::SharedResponse>,
    areas = ["content-management"],
    scopes = ["content-management", "content-management:readonly"]
)]
#[derive(Clone)]
pub struct GetContentmanagementSharedSharedId {
    #[path]
    pub shared_id: String,
    #[query(default = "attachment", values = ["attachment", "inline", "none"])]
    pub disposition: Option<String>,
    #[query]
    pub content_type: Option<String>,
    #[query(values = ["document.acl"])]
    pub expand: Option<String>,
    #[query]
    pub redirect: Option<bool>,
}
