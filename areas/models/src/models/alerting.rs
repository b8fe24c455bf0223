// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, model};

use crate::models;

#[model]
pub struct AddressableEntityRef {
    pub id: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct BulkError {
    pub code: Field<String>,
    pub message: Field<String>,
}

#[model]
pub struct BulkResponse {
    pub error_count: Field<i64>,
    pub error_indexes: Field<Vec<i64>>,
    pub results: Field<Vec<models::BulkResult>>,
}

#[model]
pub struct BulkResult {
    pub entity: Field<Json>,
    pub error: Field<Box<models::BulkError>>,
}

#[model]
pub struct Empty {}

#[model]
pub struct UserReference {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
