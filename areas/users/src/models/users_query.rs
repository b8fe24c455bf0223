// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct UserCursorEntityListing {
    pub cursor: Field<String>,
    pub entities: Field<Vec<models::User>>,
    pub next_uri: Field<String>,
    pub results: Field<i64>,
    pub self_uri: Field<String>,
}
