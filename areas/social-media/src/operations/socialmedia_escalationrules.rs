// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List social media escalation rules.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/escalationrules",
    output = models::SocialEscalationResponseEntityListing,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    any_permission = ["socialmedia:escalationRules:view"],
    paging(
        item = models::EscalationRuleResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSocialmediaEscalationrules {
    #[query]
    pub division_id: String,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Create a social media escalation rule.
#[operation(
    method = POST,
    path = "/api/v2/socialmedia/escalationrules",
    output = models::EscalationRuleResponse,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:escalationRules:add"]
)]
#[derive(Clone)]
pub struct PostSocialmediaEscalationrules {
    #[body]
    pub body: Option<Payload<models::EscalationRuleRequest>>,
}

/// Delete a social media escalation rule.
#[operation(
    method = DELETE,
    path = "/api/v2/socialmedia/escalationrules/{escalationRuleId}",
    status = 204,
    areas = ["social-media"],
    scopes = ["social-media"],
    any_permission = ["socialmedia:escalationRules:delete"]
)]
#[derive(Clone)]
pub struct DeleteSocialmediaEscalationrule {
    #[path]
    pub escalation_rule_id: String,
}

/// Get a social media escalation rule.
#[operation(
    method = GET,
    path = "/api/v2/socialmedia/escalationrules/{escalationRuleId}",
    output = models::EscalationRuleResponse,
    areas = ["social-media"],
    scopes = ["social-media", "social-media:readonly"],
    all_permissions = ["socialmedia:escalationRules:view"]
)]
#[derive(Clone)]
pub struct GetSocialmediaEscalationrule {
    #[path]
    pub escalation_rule_id: String,
    #[query(values = ["dataIngestionRule"])]
    pub expand: Option<String>,
}

/// Replace a social media escalation rule.
#[operation(
    method = PUT,
    path = "/api/v2/socialmedia/escalationrules/{escalationRuleId}",
    output = models::EscalationRuleResponse,
    status = 202,
    areas = ["social-media"],
    scopes = ["social-media"],
    all_permissions = ["socialmedia:escalationRules:edit"]
)]
#[derive(Clone)]
pub struct PutSocialmediaEscalationrule {
    #[path]
    pub escalation_rule_id: String,
    #[body]
    pub body: Option<Payload<models::EscalationRuleRequest>>,
}
