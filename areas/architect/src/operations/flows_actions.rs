// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Check in flows.
#[operation(
    method = POST,
    path = "/api/v2/flows/actions/checkin",
    output = models::Operation,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:edit", "architect:flow:unlock"]
)]
#[derive(Clone)]
pub struct PostFlowsActionsCheckin {
    #[query]
    pub flow: String,
}

/// Check out flows.
#[operation(
    method = POST,
    path = "/api/v2/flows/actions/checkout",
    output = models::Flow,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:edit"]
)]
#[derive(Clone)]
pub struct PostFlowsActionsCheckout {
    #[query]
    pub flow: String,
}

/// Deactivate flows.
#[operation(
    method = POST,
    path = "/api/v2/flows/actions/deactivate",
    output = models::Flow,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:publish"]
)]
#[derive(Clone)]
pub struct PostFlowsActionsDeactivate {
    #[query]
    pub flow: String,
}

/// Publish flows.
#[operation(
    method = POST,
    path = "/api/v2/flows/actions/publish",
    output = Option<models::Operation>,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:unlock", "architect:flow:publish"]
)]
#[derive(Clone)]
pub struct PostFlowsActionsPublish {
    #[query]
    pub flow: String,
    #[query]
    pub version: Option<String>,
}

/// Revert flows.
#[operation(
    method = POST,
    path = "/api/v2/flows/actions/revert",
    output = models::Flow,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:edit"]
)]
#[derive(Clone)]
pub struct PostFlowsActionsRevert {
    #[query]
    pub flow: String,
}

/// Unlock flows.
#[operation(
    method = POST,
    path = "/api/v2/flows/actions/unlock",
    output = models::Flow,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:unlock"]
)]
#[derive(Clone)]
pub struct PostFlowsActionsUnlock {
    #[query]
    pub flow: String,
}
