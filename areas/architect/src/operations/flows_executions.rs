// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a flow execution.
#[operation(
    method = POST,
    path = "/api/v2/flows/executions",
    output = models::FlowExecutionLaunchResponse,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flow:launch"]
)]
#[derive(Clone)]
pub struct PostFlowsExecutions {
    #[body(name = "flowLaunchRequest")]
    pub body: Payload<models::FlowExecutionLaunchRequest>,
}

/// Get a flow execution.
#[operation(
    method = GET,
    path = "/api/v2/flows/executions/{flowExecutionId}",
    output = models::FlowRuntimeExecution,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flowExecution:view"]
)]
#[derive(Clone)]
pub struct GetFlowsExecution {
    #[path]
    pub flow_execution_id: String,
}
