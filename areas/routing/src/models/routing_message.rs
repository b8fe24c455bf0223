// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Recipient {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub created_by: Field<Box<models::User>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub flow: Field<Box<models::Flow>>,
    pub messenger_type: Field<Open<enums::RecipientMessengerType>>,
    pub modified_by: Field<Box<models::User>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct RecipientFlow {
    pub id: Field<String>,
}

#[model]
pub struct RecipientListing {
    pub entities: Field<Vec<models::Recipient>>,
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
pub struct RecipientRequest {
    pub flow: Field<Box<models::RecipientFlow>>,
}
