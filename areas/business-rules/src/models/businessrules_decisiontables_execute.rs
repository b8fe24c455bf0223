// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, model};

use crate::models;

#[model]
pub struct DecisionTableExecutionRequest {
    #[field(required)]
    pub inputs: Field<Map<Json>>,
}

#[model]
pub struct DecisionTableExecutionResponse {
    pub row_execution_outputs: Field<Vec<models::DecisionTableRowExecutionOutput>>,
    pub table: Field<Box<models::DecisionTableVersionEntity>>,
    pub top_match_rows: Field<Vec<models::DecisionTableRowEntityRef>>,
    pub total_match_row_count: Field<i64>,
}

#[model]
pub struct DecisionTableRowEntityRef {
    pub id: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DecisionTableRowExecutionOutput {
    #[field(required)]
    pub outputs: Field<Map<Json>>,
    #[field(required)]
    pub row_id: Field<String>,
    #[field(required)]
    pub row_index: Field<i64>,
}
