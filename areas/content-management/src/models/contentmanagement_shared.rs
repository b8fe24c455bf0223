// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct Share {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub group: Field<Box<models::Group>>,
    pub member: Field<Box<models::DomainEntityRef>>,
    pub member_type: Field<Open<enums::ShareMemberType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub shared_by: Field<Box<models::DomainEntityRef>>,
    pub shared_entity: Field<Box<models::DomainEntityRef>>,
    pub shared_entity_type: Field<Open<enums::ShareSharedEntityType>>,
    pub user: Field<Box<models::User>>,
    pub workspace: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct SharedResponse {
    pub id: Field<String>,
    pub document: Field<Box<models::Document>>,
    #[field(format = "uri")]
    pub download_uri: Field<String>,
    pub share: Field<Box<models::Share>>,
    #[field(format = "uri")]
    pub view_uri: Field<String>,
}
