// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// Get a flow's latest configuration.
#[operation(
    method = GET,
    path = "/api/v2/flows/{flowId}/latestconfiguration",
    output = Json,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flow:view"]
)]
#[derive(Clone)]
pub struct GetFlowLatestconfiguration {
    #[path]
    pub flow_id: String,
    #[query(default = false)]
    pub deleted: Option<bool>,
}
