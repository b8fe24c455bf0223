// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List license definitions.
#[operation(
    method = GET,
    path = "/api/v2/license/definitions",
    output = Vec<models::LicenseDefinition>,
    areas = ["license"],
    scopes = ["license", "license:readonly"],
    any_permission = ["authorization:grant:add", "authorization:license:view"]
)]
#[derive(Clone)]
pub struct GetLicenseDefinitions {}

/// Get a license definition.
#[operation(
    method = GET,
    path = "/api/v2/license/definitions/{licenseId}",
    output = models::LicenseDefinition,
    areas = ["license"],
    scopes = ["license", "license:readonly"],
    any_permission = ["authorization:grant:add", "authorization:license:view"]
)]
#[derive(Clone)]
pub struct GetLicenseDefinition {
    #[path]
    pub license_id: String,
}

/// Infer license.
#[operation(
    method = POST,
    path = "/api/v2/license/infer",
    output = Vec<String>,
    areas = ["license"],
    effect = read,
    resend_safe = true,
    scopes = ["license", "license:readonly"]
)]
#[derive(Clone)]
pub struct PostLicenseInfer {
    #[body]
    pub body: Option<Payload<Vec<String>>>,
}

/// Create a license infer permission.
#[operation(
    method = POST,
    path = "/api/v2/license/infer/permissions",
    output = Json,
    areas = ["license"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostLicenseInferPermissions {
    #[body]
    pub body: Option<Payload<Vec<Json>>>,
}

/// Submit license organization.
#[operation(
    method = POST,
    path = "/api/v2/license/organization",
    output = Vec<models::LicenseUpdateStatus>,
    areas = ["license"],
    scopes = ["license"],
    any_permission = ["authorization:grant:add"]
)]
#[derive(Clone)]
pub struct PostLicenseOrganization {
    #[body]
    pub body: Option<Payload<models::LicenseBatchAssignmentRequest>>,
}

/// Get a license toggle.
#[operation(
    method = GET,
    path = "/api/v2/license/toggles/{featureName}",
    output = models::LicenseOrgToggle,
    areas = ["license"],
    scopes = ["license", "license:readonly"]
)]
#[derive(Clone)]
pub struct GetLicenseToggle {
    #[path]
    pub feature_name: String,
}

/// Submit a license toggle.
#[operation(
    method = POST,
    path = "/api/v2/license/toggles/{featureName}",
    output = models::LicenseOrgToggle,
    areas = ["license"],
    scopes = ["license"]
)]
#[derive(Clone)]
pub struct PostLicenseToggle {
    #[path]
    pub feature_name: String,
}

/// List license users.
#[operation(
    method = GET,
    path = "/api/v2/license/users",
    output = models::UserLicensesEntityListing,
    areas = ["license"],
    scopes = ["license", "license:readonly"],
    paging(
        item = models::UserLicenses,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLicenseUsers {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Create a license user.
#[operation(
    method = POST,
    path = "/api/v2/license/users",
    output = Map<Json>,
    areas = ["license"],
    effect = read,
    resend_safe = true,
    scopes = ["license", "license:readonly"],
    any_permission = ["authorization:grant:add", "authorization:license:view"]
)]
#[derive(Clone)]
pub struct PostLicenseUsers {
    #[body]
    pub body: Option<Payload<Vec<String>>>,
}

/// Get a license user.
#[operation(
    method = GET,
    path = "/api/v2/license/users/{userId}",
    output = models::LicenseUser,
    areas = ["license"],
    scopes = ["license", "license:readonly"],
    any_permission = ["authorization:grant:add", "authorization:license:view"]
)]
#[derive(Clone)]
pub struct GetLicenseUser {
    #[path]
    pub user_id: String,
}
