// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List telephony provider edge lines.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/lines",
    output = models::LineEntityListing,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"],
    paging(
        item = models::Line,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesLines {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub name: Option<String>,
    #[query(default = "name")]
    pub sort_by: Option<String>,
    #[query(values = ["properties", "site", "edgeGroup", "primaryEdge", "secondaryEdge", "edges", "assignedUser"])]
    pub expand: Option<Vec<String>>,
}

/// Get telephony provider edge line template.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/lines/template",
    output = models::Line,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesLinesTemplate {
    #[query]
    pub line_base_settings_id: String,
}

/// Get a telephony provider edge line.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/lines/{lineId}",
    output = models::Line,
    areas = ["telephony-providers-edge"],
    scopes = ["telephony", "telephony:readonly"],
    any_permission = ["telephony:plugin:all"]
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesLine {
    #[path]
    pub line_id: String,
}

/// List a telephony provider edge's lines.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/lines",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeLines {
    #[path]
    pub edge_id: String,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
}

/// Get a telephony provider edge's line.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/{edgeId}/lines/{lineId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgeLine {
    #[path]
    pub edge_id: String,
    #[path]
    pub line_id: String,
}

/// Replace a telephony provider edge's line.
#[operation(
    method = PUT,
    path = "/api/v2/telephony/providers/edges/{edgeId}/lines/{lineId}",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutTelephonyProvidersEdgeLine {
    #[path]
    pub edge_id: String,
    #[path]
    pub line_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
