// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct CursorContactListing {
    pub cursors: Field<Box<models::Cursors>>,
    pub entities: Field<Vec<models::ExternalContact>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CursorNoteListing {
    pub cursors: Field<Box<models::Cursors>>,
    pub entities: Field<Vec<models::Note>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CursorOrganizationListing {
    pub cursors: Field<Box<models::Cursors>>,
    pub entities: Field<Vec<models::ExternalOrganization>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CursorRelationshipListing {
    pub cursors: Field<Box<models::Cursors>>,
    pub entities: Field<Vec<models::Relationship>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}
