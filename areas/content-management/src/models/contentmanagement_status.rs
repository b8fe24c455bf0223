// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct CommandStatus {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub command_type: Field<Open<enums::CommandStatusCommandType>>,
    pub document: Field<Box<models::Document>>,
    pub expiration: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status_code: Field<Open<enums::CommandStatusStatusCode>>,
    pub user_id: Field<String>,
}

#[model]
pub struct CommandStatusEntityListing {
    pub entities: Field<Vec<models::CommandStatus>>,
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
