// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete recording media retention policies.
#[operation(
    method = DELETE,
    path = "/api/v2/recording/mediaretentionpolicies",
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:retentionPolicy:delete"]
)]
#[derive(Clone)]
pub struct DeleteRecordingMediaretentionpolicies {
    #[query]
    pub ids: String,
}

/// List recording media retention policies.
#[operation(
    method = GET,
    path = "/api/v2/recording/mediaretentionpolicies",
    output = models::PolicyEntityListing,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:retentionPolicy:view"],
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
pub struct GetRecordingMediaretentionpolicies {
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

/// Create a recording media retention policy.
#[operation(
    method = POST,
    path = "/api/v2/recording/mediaretentionpolicies",
    output = models::Policy,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:retentionPolicy:add"]
)]
#[derive(Clone)]
pub struct PostRecordingMediaretentionpolicies {
    #[body]
    pub body: Payload<models::PolicyCreate>,
}

/// Delete a recording media retention policy.
#[operation(
    method = DELETE,
    path = "/api/v2/recording/mediaretentionpolicies/{policyId}",
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:retentionPolicy:delete"]
)]
#[derive(Clone)]
pub struct DeleteRecordingMediaretentionpolicy {
    #[path]
    pub policy_id: String,
}

/// Get a recording media retention policy.
#[operation(
    method = GET,
    path = "/api/v2/recording/mediaretentionpolicies/{policyId}",
    output = models::Policy,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:retentionPolicy:view"]
)]
#[derive(Clone)]
pub struct GetRecordingMediaretentionpolicy {
    #[path]
    pub policy_id: String,
}

/// Update a recording media retention policy.
#[operation(
    method = PATCH,
    path = "/api/v2/recording/mediaretentionpolicies/{policyId}",
    output = models::Policy,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:retentionPolicy:edit"]
)]
#[derive(Clone)]
pub struct PatchRecordingMediaretentionpolicy {
    #[path]
    pub policy_id: String,
    #[body]
    pub body: Payload<models::PolicyUpdate>,
}

/// Replace a recording media retention policy.
#[operation(
    method = PUT,
    path = "/api/v2/recording/mediaretentionpolicies/{policyId}",
    output = models::Policy,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:retentionPolicy:edit"]
)]
#[derive(Clone)]
pub struct PutRecordingMediaretentionpolicy {
    #[path]
    pub policy_id: String,
    #[body]
    pub body: Payload<models::Policy>,
}
