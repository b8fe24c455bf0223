// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct WrapupCodeRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub created_by: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableStarrableDivision>>,
    pub modified_by: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
