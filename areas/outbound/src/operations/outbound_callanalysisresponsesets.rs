// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List outbound call analysis response sets.
#[operation(
    method = GET,
    path = "/api/v2/outbound/callanalysisresponsesets",
    output = models::ResponseSetEntityListing,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:responseSet:view"],
    paging(
        item = models::ResponseSet,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetOutboundCallanalysisresponsesets {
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

/// Create an outbound call analysis response set.
#[operation(
    method = POST,
    path = "/api/v2/outbound/callanalysisresponsesets",
    output = models::ResponseSet,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:responseSet:add"]
)]
#[derive(Clone)]
pub struct PostOutboundCallanalysisresponsesets {
    #[body]
    pub body: Payload<models::ResponseSet>,
}

/// Delete an outbound call analysis response set.
#[operation(
    method = DELETE,
    path = "/api/v2/outbound/callanalysisresponsesets/{callAnalysisSetId}",
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:responseSet:delete"]
)]
#[derive(Clone)]
pub struct DeleteOutboundCallanalysisresponseset {
    #[path]
    pub call_analysis_set_id: String,
}

/// Get an outbound call analysis response set.
#[operation(
    method = GET,
    path = "/api/v2/outbound/callanalysisresponsesets/{callAnalysisSetId}",
    output = models::ResponseSet,
    areas = ["outbound"],
    scopes = ["outbound", "outbound:readonly"],
    any_permission = ["outbound:responseSet:view"]
)]
#[derive(Clone)]
pub struct GetOutboundCallanalysisresponseset {
    #[path]
    pub call_analysis_set_id: String,
}

/// Replace an outbound call analysis response set.
#[operation(
    method = PUT,
    path = "/api/v2/outbound/callanalysisresponsesets/{callAnalysisSetId}",
    output = models::ResponseSet,
    areas = ["outbound"],
    scopes = ["outbound"],
    any_permission = ["outbound:responseSet:edit"]
)]
#[derive(Clone)]
pub struct PutOutboundCallanalysisresponseset {
    #[path]
    pub call_analysis_set_id: String,
    #[body]
    pub body: Payload<models::ResponseSet>,
}
