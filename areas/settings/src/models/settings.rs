// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Timestamp, model};

use crate::models;

#[model]
pub struct ExecutionDataGlobalSettingsResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_modified: Field<Timestamp>,
    pub enabled: Field<bool>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub modified_by_client: Field<Box<models::DomainEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
