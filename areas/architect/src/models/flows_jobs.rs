// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct ArchitectJobStateResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub command: Field<Open<enums::ArchitectJobStateResponseCommand>>,
    pub flow: Field<Box<models::AddressableEntityRef>>,
    pub messages: Field<Vec<models::ArchitectJobMessage>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::ArchitectJobStateResponseStatus>>,
}

#[model]
pub struct RegisterArchitectJobRequest {}

#[model]
pub struct RegisterArchitectJobResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub headers: Field<Map<String>>,
    #[field(read_only)]
    pub presigned_url: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
