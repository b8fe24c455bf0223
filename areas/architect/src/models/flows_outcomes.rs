// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, model};

use crate::models;

#[model]
pub struct FlowOutcome {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub current_operation: Field<Box<models::Operation>>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FlowOutcomeDivisionView {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FlowOutcomeDivisionViewEntityListing {
    pub entities: Field<Vec<models::FlowOutcomeDivisionView>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct FlowOutcomeListing {
    pub entities: Field<Vec<models::FlowOutcome>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}
