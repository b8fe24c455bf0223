// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct OperationCreatorUserResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub r#type: Field<Open<enums::OperationCreatorUserResponseType>>,
}

#[model]
pub struct OperationListing {
    pub entities: Field<Vec<models::OperationResponse>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct OperationResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub created_by: Field<Box<models::UserReference>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub source: Field<Box<models::KnowledgeOperationSource>>,
    pub status: Field<String>,
    pub r#type: Field<Open<enums::OperationResponseType>>,
}
