// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Execute a business rule decision table.
#[operation(
    method = POST,
    path = "/api/v2/businessrules/decisiontables/{tableId}/execute",
    output = models::DecisionTableExecutionResponse,
    areas = ["business-rules"],
    scopes = ["business-rules"],
    any_permission = ["businessrules:decisionTable:execute"]
)]
#[derive(Clone)]
pub struct PostBusinessrulesDecisiontableExecute {
    #[path]
    pub table_id: String,
    #[body]
    pub body: Payload<models::DecisionTableExecutionRequest>,
}
