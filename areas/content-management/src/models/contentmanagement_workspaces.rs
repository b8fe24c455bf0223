// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, model};

use crate::{enums, models};

#[model]
pub struct TagQueryRequest {
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub query: Field<String>,
}

#[model]
pub struct TagValueEntityListing {
    pub entities: Field<Vec<models::TagValue>>,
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
pub struct WorkspaceCreate {
    #[field(required)]
    pub name: Field<String>,
    pub bucket: Field<String>,
    pub description: Field<String>,
}

#[model]
pub struct WorkspaceEntityListing {
    pub entities: Field<Vec<models::Workspace>>,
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
pub struct WorkspaceMember {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub group: Field<Box<models::Group>>,
    pub member: Field<Box<models::DomainEntityRef>>,
    #[field(required)]
    pub member_type: Field<Open<enums::WorkspaceMemberMemberType>>,
    pub security_profile: Field<Box<models::SecurityProfile>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub user: Field<Box<models::User>>,
    pub workspace: Field<Box<models::DomainEntityRef>>,
}

#[model]
pub struct WorkspaceMemberEntityListing {
    pub entities: Field<Vec<models::WorkspaceMember>>,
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
