// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List authorization policies.
#[operation(
    method = GET,
    path = "/api/v2/authorization/policies",
    output = models::AuthorizationPolicyEntityListing,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:policy:view"],
    paging(
        item = models::AuthorizationPolicy,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationPolicies {
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Get an authorization policy subject.
#[operation(
    method = GET,
    path = "/api/v2/authorization/policies/subject/{subjectId}",
    output = models::AuthorizationPolicyEntityListing,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:policy:view"],
    paging(
        item = models::AuthorizationPolicy,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationPoliciesSubjectSubjectId {
    #[path]
    pub subject_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Get authorization policy targets.
#[operation(
    method = GET,
    path = "/api/v2/authorization/policies/targets",
    output = models::TargetAttributes,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:policy:view"]
)]
#[derive(Clone)]
pub struct GetAuthorizationPoliciesTargets {}

/// Get an authorization policy target.
#[operation(
    method = GET,
    path = "/api/v2/authorization/policies/targets/{targetName}",
    output = models::AuthorizationPolicyEntityListing,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:policy:view"],
    paging(
        item = models::AuthorizationPolicy,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAuthorizationPoliciesTarget {
    #[path]
    pub target_name: String,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Submit an authorization policy target.
#[operation(
    method = POST,
    path = "/api/v2/authorization/policies/targets/{targetName}",
    output = models::AuthorizationPolicy,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:policy:add"]
)]
#[derive(Clone)]
pub struct PostAuthorizationPoliciesTarget {
    #[path]
    pub target_name: String,
    #[body]
    pub body: Payload<models::AuthorizationPolicy>,
    #[query(default = false)]
    pub skip_lockout_check: Option<bool>,
}

/// Replace an authorization policy target.
#[operation(
    method = PUT,
    path = "/api/v2/authorization/policies/targets/{targetName}",
    output = models::AuthorizationPolicy,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:policy:edit", "authorization:policy:add"]
)]
#[derive(Clone)]
pub struct PutAuthorizationPoliciesTarget {
    #[path]
    pub target_name: String,
    #[body]
    pub body: Payload<models::AuthorizationPolicy>,
    #[query(default = false)]
    pub skip_lockout_check: Option<bool>,
}

/// Delete an authorization policy target's subject.
#[operation(
    method = DELETE,
    path = "/api/v2/authorization/policies/targets/{targetName}/subject/{subjectId}",
    status = 204,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:policy:delete"]
)]
#[derive(Clone)]
pub struct DeleteAuthorizationPoliciesTargetSubjectSubjectId {
    #[path]
    pub target_name: String,
    #[path]
    pub subject_id: String,
}

/// Get an authorization policy target's subject.
#[operation(
    method = GET,
    path = "/api/v2/authorization/policies/targets/{targetName}/subject/{subjectId}",
    output = models::AuthorizationPolicy,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:policy:view"]
)]
#[derive(Clone)]
pub struct GetAuthorizationPoliciesTargetSubjectSubjectId {
    #[path]
    pub target_name: String,
    #[path]
    pub subject_id: String,
}

/// Validate an authorization policy target.
#[operation(
    method = POST,
    path = "/api/v2/authorization/policies/targets/{targetName}/validate",
    output = models::ValidationErrorListing,
    areas = ["authorization"],
    effect = read,
    resend_safe = true,
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:policy:add"]
)]
#[derive(Clone)]
pub struct PostAuthorizationPoliciesTargetValidate {
    #[path]
    pub target_name: String,
    #[body]
    pub body: Payload<models::AuthorizationPolicy>,
}

/// Get an authorization policy.
#[operation(
    method = GET,
    path = "/api/v2/authorization/policies/{policyId}",
    output = models::AuthorizationPolicy,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:policy:view"]
)]
#[derive(Clone)]
pub struct GetAuthorizationPolicy {
    #[path]
    pub policy_id: String,
}

/// Replace an authorization policy.
#[operation(
    method = PUT,
    path = "/api/v2/authorization/policies/{policyId}",
    output = models::AuthorizationPolicy,
    areas = ["authorization"],
    scopes = ["authorization"],
    any_permission = ["authorization:policy:add"]
)]
#[derive(Clone)]
pub struct PutAuthorizationPolicy {
    #[path]
    pub policy_id: String,
    #[body]
    pub body: Payload<models::AuthorizationPolicy>,
    #[query(default = false)]
    pub skip_lockout_check: Option<bool>,
}

/// Get an authorization policy's attributes.
#[operation(
    method = GET,
    path = "/api/v2/authorization/policies/{policyId}/attributes",
    output = models::PolicyAttributeSet,
    areas = ["authorization"],
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:policy:view"]
)]
#[derive(Clone)]
pub struct GetAuthorizationPolicyAttributes {
    #[path]
    pub policy_id: String,
}

/// Simulate an authorization policy.
#[operation(
    method = POST,
    path = "/api/v2/authorization/policies/{policyId}/simulate",
    output = models::PolicyTestResult,
    areas = ["authorization"],
    effect = read,
    resend_safe = true,
    scopes = ["authorization", "authorization:readonly"],
    any_permission = ["authorization:policy:view"]
)]
#[derive(Clone)]
pub struct PostAuthorizationPolicySimulate {
    #[path]
    pub policy_id: String,
    #[body]
    pub body: Payload<models::PolicyTestPayload>,
}
