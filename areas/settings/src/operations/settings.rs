// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get settings execution data.
#[operation(
    method = GET,
    path = "/api/v2/settings/executiondata",
    output = models::ExecutionDataGlobalSettingsResponse,
    areas = ["settings"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["settings:executiondata:view"]
)]
#[derive(Clone)]
pub struct GetSettingsExecutiondata {}

/// Update settings execution data.
#[operation(
    method = PATCH,
    path = "/api/v2/settings/executiondata",
    output = models::ExecutionDataGlobalSettingsResponse,
    areas = ["settings"],
    scopes = ["architect"],
    any_permission = ["settings:executiondata:edit"]
)]
#[derive(Clone)]
pub struct PatchSettingsExecutiondata {
    #[body]
    pub body: Payload<models::ExecutionDataSettingsRequest>,
}
