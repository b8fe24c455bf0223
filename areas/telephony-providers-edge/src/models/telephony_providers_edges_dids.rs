// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DID {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub created_by: Field<String>,
    #[field(read_only)]
    pub created_by_app: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub did_pool: Field<Box<models::DomainEntityRef>>,
    pub division: Field<Box<models::Division>>,
    #[field(read_only)]
    pub modified_by: Field<String>,
    #[field(read_only)]
    pub modified_by_app: Field<String>,
    pub owner: Field<Box<models::DomainEntityRef>>,
    pub owner_type: Field<Open<enums::DIDOwnerType>>,
    pub phone_number: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::DIDState>>,
    pub version: Field<i64>,
}

#[model]
pub struct DIDEntityListing {
    pub entities: Field<Vec<models::DID>>,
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
