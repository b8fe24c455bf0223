// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct IVR {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub closed_hours_flow: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    pub dnis: Field<Vec<String>>,
    pub holiday_hours_flow: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    pub open_hours_flow: Field<Box<models::DomainEntityRef>>,
    pub schedule_group: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::IVRState>>,
    pub version: Field<i64>,
}

#[model]
pub struct IVRDivisionView {
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub division: Field<Box<models::WritableDivision>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct IVRDivisionViewEntityListing {
    pub entities: Field<Vec<models::IVRDivisionView>>,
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
    pub total_number_of_entities: Field<i64>,
}

#[model]
pub struct IVREntityListing {
    pub entities: Field<Vec<models::IVR>>,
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
    pub total_number_of_entities: Field<i64>,
}

#[model]
pub struct IVRIdentityResolutionConfig {
    pub division: Field<Box<models::WritableStarrableDivision>>,
    #[field(required)]
    pub resolve_identities: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
