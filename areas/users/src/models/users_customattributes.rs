// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, model};

use crate::models;

#[model]
pub struct UserCustomAttributes {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub attributes: Field<Map<Json>>,
    pub schema: Field<Box<models::DataSchema>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub user_id: Field<String>,
}

#[model]
pub struct UserCustomAttributesUpdateRequest {
    #[field(required)]
    pub attributes: Field<Map<Json>>,
    pub schema_id: Field<String>,
    pub schema_version: Field<i64>,
}
