// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound campaign rules.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaignrules",
    output = models::CampaignRuleEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaignRule:view"],
    paging(
        item = models::CampaignRule,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundCampaignrules {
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

/// Create an outbound campaign rule.
#[operation(
    method = POST,
    path = "/api/v2/outbound/campaignrules",
    output = models::CampaignRule,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaignRule:add"]
)]
#[derive(Clone)]
pub struct PostOutboundCampaignrules {
    #[body]
    pub body: Payload<models::CampaignRule>,
}

/// Delete an outbound campaign rule.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/campaignrules/{campaignRuleId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaignRule:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundCampaignrule {
    #[path]
    pub campaign_rule_id: String,
}

/// Get an outbound campaign rule.
#[operation(
    method = GET,
    path = "/api/v2/outbound/campaignrules/{campaignRuleId}",
    output = models::CampaignRule,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:campaignRule:view"]
)]
#[derive(Clone)]
pub struct GetOutboundCampaignrule {
    #[path]
    pub campaign_rule_id: String,
}

/// Replace an outbound campaign rule.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/campaignrules/{campaignRuleId}",
    output = models::CampaignRule,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:campaignRule:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundCampaignrule {
    #[path]
    pub campaign_rule_id: String,
    #[body]
    pub body: Payload<models::CampaignRule>,
}
