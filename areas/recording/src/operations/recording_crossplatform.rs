// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete recording cross platform media retention policies.
#[operation(
    method = DELETE,
    path = "/api/v2/recording/crossplatform/mediaretentionpolicies",
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:crossPlatformRetentionPolicy:delete"]
)]
#[derive(Clone)]
pub struct DeleteRecordingCrossplatformMediaretentionpolicies {
    #[query]
    pub ids: String,
}

/// List recording cross platform media retention policies.
#[operation(
    method = GET,
    path = "/api/v2/recording/crossplatform/mediaretentionpolicies",
    output = models::PolicyEntityListing,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:crossPlatformRetentionPolicy:view"],
    paging(
        item = models::Policy,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRecordingCrossplatformMediaretentionpolicies {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub enabled: Option<bool>,
    #[query(default = false)]
    pub summary: Option<bool>,
    #[query]
    pub has_errors: Option<bool>,
    #[query]
    pub delete_days_threshold: Option<i64>,
}

/// Create a recording cross platform media retention policy.
#[operation(
    method = POST,
    path = "/api/v2/recording/crossplatform/mediaretentionpolicies",
    output = models::CrossPlatformPolicy,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:crossPlatformRetentionPolicy:add"]
)]
#[derive(Clone)]
pub struct PostRecordingCrossplatformMediaretentionpolicies {
    #[body]
    pub body: Payload<models::CrossPlatformPolicyCreate>,
}

/// Delete a recording cross platform media retention policy.
#[operation(
    method = DELETE,
    path = "/api/v2/recording/crossplatform/mediaretentionpolicies/{policyId}",
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:crossPlatformRetentionPolicy:delete"]
)]
#[derive(Clone)]
pub struct DeleteRecordingCrossplatformMediaretentionpolicy {
    #[path]
    pub policy_id: String,
}

/// Get a recording cross platform media retention policy.
#[operation(
    method = GET,
    path = "/api/v2/recording/crossplatform/mediaretentionpolicies/{policyId}",
    output = models::CrossPlatformPolicy,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:crossPlatformRetentionPolicy:view"]
)]
#[derive(Clone)]
pub struct GetRecordingCrossplatformMediaretentionpolicy {
    #[path]
    pub policy_id: String,
}

/// Update a recording cross platform media retention policy.
#[operation(
    method = PATCH,
    path = "/api/v2/recording/crossplatform/mediaretentionpolicies/{policyId}",
    output = models::CrossPlatformPolicy,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:crossPlatformRetentionPolicy:edit"]
)]
#[derive(Clone)]
pub struct PatchRecordingCrossplatformMediaretentionpolicy {
    #[path]
    pub policy_id: String,
    #[body]
    pub body: Payload<models::CrossPlatformPolicyUpdate>,
}

/// Replace a recording cross platform media retention policy.
#[operation(
    method = PUT,
    path = "/api/v2/recording/crossplatform/mediaretentionpolicies/{policyId}",
    output = models::CrossPlatformPolicy,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:crossPlatformRetentionPolicy:edit"]
)]
#[derive(Clone)]
pub struct PutRecordingCrossplatformMediaretentionpolicy {
    #[path]
    pub policy_id: String,
    #[body]
    pub body: Payload<models::CrossPlatformPolicy>,
}
