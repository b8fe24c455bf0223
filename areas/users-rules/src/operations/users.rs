// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List user rules.
#[operation(
    method = GET,
    path = "/api/v2/users/rules",
    output = models::UsersRulesRuleList,
    areas = ["users-rules"],
    scopes = ["users-rules", "users-rules:readonly"],
    any_permission = ["users:rules:view"],
    paging(
        item = models::UsersRulesRule,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetUsersRules {
    #[query(values = ["Learning", "ActivityPlan"])]
    pub types: Vec<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["criteria"])]
    pub expand: Option<Vec<String>>,
    #[query]
    pub enabled: Option<bool>,
    #[query]
    pub search_term: Option<String>,
    #[query(default = "ascending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Create a user rule.
#[operation(
    method = POST,
    path = "/api/v2/users/rules",
    output = models::UsersRulesRule,
    areas = ["users-rules"],
    scopes = ["users-rules"],
    any_permission = ["users:rules:add"]
)]
#[derive(Clone)]
pub struct PostUsersRules {
    #[body]
    pub body: Payload<models::UsersRulesCreateRuleRequest>,
}

/// Query user rules.
#[operation(
    method = POST,
    path = "/api/v2/users/rules/query",
    output = models::UsersRulesQueryResponse,
    areas = ["users-rules"],
    effect = read,
    resend_safe = true,
    scopes = ["users-rules", "users-rules:readonly"],
    any_permission = ["users:ruleUsers:view"],
    paging(
        item = models::UserReference,
        items = "entities",
        next_uri = "nextUri",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostUsersRulesQuery {
    #[body]
    pub body: Payload<models::UsersRulesQueryRuleRequest>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Get user rule settings.
#[operation(
    method = GET,
    path = "/api/v2/users/rules/settings/{ruleType}",
    output = models::UsersRulesRuleSettings,
    areas = ["users-rules"],
    scopes = ["users-rules", "users-rules:readonly"],
    any_permission = ["users:rules:view"]
)]
#[derive(Clone)]
pub struct GetUsersRulesSetting {
    #[path(values = ["Learning", "ActivityPlan"])]
    pub rule_type: String,
}

/// Delete a user rule.
#[operation(
    method = DELETE,
    path = "/api/v2/users/rules/{ruleId}",
    status = 204,
    areas = ["users-rules"],
    scopes = ["users-rules"],
    any_permission = ["users:rules:delete"]
)]
#[derive(Clone)]
pub struct DeleteUsersRule {
    #[path]
    pub rule_id: String,
}

/// Get a user rule.
#[operation(
    method = GET,
    path = "/api/v2/users/rules/{ruleId}",
    output = models::UsersRulesRule,
    areas = ["users-rules"],
    scopes = ["users-rules", "users-rules:readonly"],
    any_permission = ["users:rules:view"]
)]
#[derive(Clone)]
pub struct GetUsersRule {
    #[path]
    pub rule_id: String,
}

/// Update a user rule.
#[operation(
    method = PATCH,
    path = "/api/v2/users/rules/{ruleId}",
    output = models::UsersRulesRule,
    areas = ["users-rules"],
    scopes = ["users-rules"],
    any_permission = ["users:rules:edit"]
)]
#[derive(Clone)]
pub struct PatchUsersRule {
    #[path]
    pub rule_id: String,
    #[body]
    pub body: Payload<models::UsersRulesUpdateRuleRequest>,
}

/// List a user rule's dependents.
#[operation(
    method = GET,
    path = "/api/v2/users/rules/{ruleId}/dependents",
    output = models::UsersRulesDependentList,
    areas = ["users-rules"],
    scopes = ["users-rules", "users-rules:readonly"],
    any_permission = ["users:ruleDependents:view"],
    paging(
        item = models::UsersRulesDependent,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetUsersRuleDependents {
    #[path]
    pub rule_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "descending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Get a user rule's dependent.
#[operation(
    method = GET,
    path = "/api/v2/users/rules/{ruleId}/dependents/{ruleType}/{typeId}",
    output = models::UsersRulesDependent,
    areas = ["users-rules"],
    scopes = ["users-rules", "users-rules:readonly"],
    any_permission = ["users:ruleDependents:view"]
)]
#[derive(Clone)]
pub struct GetUsersRuleDependentTypeId {
    #[path]
    pub rule_id: String,
    #[path(values = ["learning", "activityplan"])]
    pub rule_type: String,
    #[path]
    pub type_id: String,
}
