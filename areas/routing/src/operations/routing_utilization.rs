// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// Delete routing utilization.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/utilization",
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:utilization:manage"]
)]
#[derive(Clone)]
pub struct DeleteRoutingUtilization {}

/// Get routing utilization.
#[operation(
    method = GET,
    path = "/api/v2/routing/utilization",
    output = models::UtilizationResponse,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:utilization:manage", "routing:utilization:view"]
)]
#[derive(Clone)]
pub struct GetRoutingUtilization {}

/// Replace routing utilization.
#[operation(
    method = PUT,
    path = "/api/v2/routing/utilization",
    output = models::UtilizationResponse,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:utilization:manage"]
)]
#[derive(Clone)]
pub struct PutRoutingUtilization {
    #[body]
    pub body: Payload<models::UtilizationRequest>,
}

/// List routing utilization labels.
#[operation(
    method = GET,
    path = "/api/v2/routing/utilization/labels",
    output = models::UtilizationLabelEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:utilization:view"],
    paging(
        item = models::UtilizationLabel,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingUtilizationLabels {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "ascending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
}

/// Create a routing utilization label.
#[operation(
    method = POST,
    path = "/api/v2/routing/utilization/labels",
    output = models::UtilizationLabel,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:utilization:manage"]
)]
#[derive(Clone)]
pub struct PostRoutingUtilizationLabels {
    #[body]
    pub body: Payload<models::CreateUtilizationLabelRequest>,
}

/// Delete a routing utilization label.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/utilization/labels/{labelId}",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:utilization:manage"]
)]
#[derive(Clone)]
pub struct DeleteRoutingUtilizationLabel {
    #[path]
    pub label_id: String,
    #[query(default = false)]
    pub force_delete: Option<bool>,
}

/// Get a routing utilization label.
#[operation(
    method = GET,
    path = "/api/v2/routing/utilization/labels/{labelId}",
    output = models::UtilizationLabel,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:utilization:view"]
)]
#[derive(Clone)]
pub struct GetRoutingUtilizationLabel {
    #[path]
    pub label_id: String,
}

/// Replace a routing utilization label.
#[operation(
    method = PUT,
    path = "/api/v2/routing/utilization/labels/{labelId}",
    output = models::UtilizationLabel,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:utilization:manage"]
)]
#[derive(Clone)]
pub struct PutRoutingUtilizationLabel {
    #[path]
    pub label_id: String,
    #[body]
    pub body: Payload<models::UpdateUtilizationLabelRequest>,
}

/// List a routing utilization label's agents.
#[operation(
    method = GET,
    path = "/api/v2/routing/utilization/labels/{labelId}/agents",
    output = Vec<Json>,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:utilization:view"]
)]
#[derive(Clone)]
pub struct GetRoutingUtilizationLabelAgents {
    #[path]
    pub label_id: String,
}
