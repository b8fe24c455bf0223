// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct GetTemplatesResponse {
    pub entities: Field<Vec<models::ObjectiveTemplate>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct ObjectiveTemplate {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub zones: Field<Vec<models::ObjectiveZone>>,
}
