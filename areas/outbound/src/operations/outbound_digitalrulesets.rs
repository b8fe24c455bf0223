// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound digital rule sets.
#[operation(
    method = GET,
    path = "/api/v2/outbound/digitalrulesets",
    output = models::DigitalRuleSetEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:digitalRuleSet:view"],
    paging(
        item = models::DigitalRuleSet,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundDigitalrulesets {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "name", values = ["name"])]
    pub sort_by: Option<String>,
    #[query(default = "ascending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub id: Option<Vec<String>>,
}

/// Create an outbound digital rule set.
#[operation(
    method = POST,
    path = "/api/v2/outbound/digitalrulesets",
    output = models::DigitalRuleSet,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:digitalRuleSet:add"]
)]
#[derive(Clone)]
pub struct PostOutboundDigitalrulesets {
    #[body]
    pub body: Payload<models::DigitalRuleSet>,
}

/// Delete an outbound digital rule set.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/digitalrulesets/{digitalRuleSetId}",
    status = 204,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:digitalRuleSet:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundDigitalruleset {
    #[path]
    pub digital_rule_set_id: String,
}

/// Get an outbound digital rule set.
#[operation(
    method = GET,
    path = "/api/v2/outbound/digitalrulesets/{digitalRuleSetId}",
    output = models::DigitalRuleSet,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:digitalRuleSet:view"]
)]
#[derive(Clone)]
pub struct GetOutboundDigitalruleset {
    #[path]
    pub digital_rule_set_id: String,
}

/// Replace an outbound digital rule set.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/digitalrulesets/{digitalRuleSetId}",
    output = models::DigitalRuleSet,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:digitalRuleSet:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundDigitalruleset {
    #[path]
    pub digital_rule_set_id: String,
    #[body]
    pub body: Payload<models::DigitalRuleSet>,
}
