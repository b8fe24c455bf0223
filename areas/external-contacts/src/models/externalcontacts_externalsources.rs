// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct CursorExternalSourceListing {
    pub cursors: Field<Box<models::Cursors>>,
    pub entities: Field<Vec<models::ExternalSource>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}
