// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct TrustGroup {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub addresses: Field<Vec<models::GroupContact>>,
    pub calls_enabled: Field<bool>,
    #[field(read_only)]
    pub created_by: Field<Box<models::OrgUser>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub images: Field<Vec<models::Image>>,
    pub include_owners: Field<bool>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    pub owners: Field<Vec<models::User>>,
    pub roles_enabled: Field<bool>,
    #[field(required)]
    pub rules_visible: Field<bool>,
    #[field(read_only)]
    pub state: Field<Open<enums::TrustGroupState>>,
    #[field(required)]
    pub r#type: Field<Open<enums::TrustGroupType>>,
    #[field(read_only)]
    pub version: Field<i64>,
    #[field(required)]
    pub visibility: Field<Open<enums::TrustGroupVisibility>>,
}

#[model]
pub struct TrustRequest {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::OrgUser>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub groups: Field<Vec<models::TrustGroup>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required, read_only)]
    pub trustee: Field<Box<models::Organization>>,
    #[field(read_only)]
    pub users: Field<Vec<models::OrgUser>>,
}

#[model]
pub struct TrustRequestCreate {
    pub group_ids: Field<Vec<String>>,
    pub user_ids: Field<Vec<String>>,
}
