// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound rule sets.
#[operation(
    method = GET,
    path = "/api/v2/outbound/rulesets",
    output = models::RuleSetEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:ruleSet:view"],
    paging(
        item = models::RuleSet,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundRulesets {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = false)]
    pub allow_empty_result: Option<bool>,
    #[query(
        default = "Prefix",
        values = ["Equals", "RegEx", "Contains", "Prefix", "LessThan", "LessThanEqualTo", "GreaterThan",
            "GreaterThanEqualTo", "BeginsWith", "EndsWith"]
    )]
    pub filter_type: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "a", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Create an outbound rule set.
#[operation(
    method = POST,
    path = "/api/v2/outbound/rulesets",
    output = models::RuleSet,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:ruleSet:add"]
)]
#[derive(Clone)]
pub struct PostOutboundRulesets {
    #[body]
    pub body: Payload<models::RuleSet>,
}

/// Delete an outbound rule set.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/rulesets/{ruleSetId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:ruleSet:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundRuleset {
    #[path]
    pub rule_set_id: String,
}

/// Get an outbound rule set.
#[operation(
    method = GET,
    path = "/api/v2/outbound/rulesets/{ruleSetId}",
    output = models::RuleSet,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:ruleSet:view"]
)]
#[derive(Clone)]
pub struct GetOutboundRuleset {
    #[path]
    pub rule_set_id: String,
}

/// Replace an outbound rule set.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/rulesets/{ruleSetId}",
    output = models::RuleSet,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:ruleSet:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundRuleset {
    #[path]
    pub rule_set_id: String,
    #[body]
    pub body: Payload<models::RuleSet>,
}
