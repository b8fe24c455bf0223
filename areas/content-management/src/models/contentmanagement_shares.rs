// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct CreateShareRequest {
    pub member: Field<Box<models::SharedEntity>>,
    pub member_type: Field<Open<enums::CreateShareRequestMemberType>>,
    pub members: Field<Vec<models::CreateShareRequestMember>>,
    #[field(required)]
    pub shared_entity: Field<Box<models::SharedEntity>>,
    #[field(required)]
    pub shared_entity_type: Field<Open<enums::CreateShareRequestSharedEntityType>>,
}

#[model]
pub struct CreateShareRequestMember {
    pub member: Field<Box<models::MemberEntity>>,
    pub member_type: Field<Open<enums::CreateShareRequestMemberMemberType>>,
}

#[model]
pub struct CreateShareResponse {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub failed: Field<Vec<models::Share>>,
    pub member: Field<Box<models::DomainEntityRef>>,
    pub member_type: Field<Open<enums::CreateShareResponseMemberType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub shared_by: Field<Box<models::DomainEntityRef>>,
    pub shared_entity: Field<Box<models::DomainEntityRef>>,
    pub shared_entity_type: Field<Open<enums::CreateShareResponseSharedEntityType>>,
    pub succeeded: Field<Vec<models::Share>>,
    pub workspace: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct MemberEntity {
    pub id: Field<String>,
}

#[model]
pub struct ShareEntityListing {
    pub entities: Field<Vec<models::Share>>,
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
pub struct SharedEntity {
    pub id: Field<String>,
}
