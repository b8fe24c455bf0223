// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct GroupCreate {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub addresses: Field<Vec<models::GroupContact>>,
    pub calls_enabled: Field<bool>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub images: Field<Vec<models::Image>>,
    pub include_owners: Field<bool>,
    #[field(read_only)]
    pub member_count: Field<i64>,
    pub owner_ids: Field<Vec<String>>,
    pub roles_enabled: Field<bool>,
    #[field(required)]
    pub rules_visible: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::GroupCreateState>>,
    #[field(required)]
    pub r#type: Field<Open<enums::GroupCreateType>>,
    #[field(read_only)]
    pub version: Field<i64>,
    #[field(required)]
    pub visibility: Field<Open<enums::GroupCreateVisibility>>,
}

#[model]
pub struct GroupEntityListing {
    pub entities: Field<Vec<models::Group>>,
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
pub struct GroupMembersUpdate {
    #[field(required)]
    pub member_ids: Field<Vec<String>>,
    pub version: Field<i64>,
}

#[model]
pub struct GroupProfile {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::GroupProfileState>>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct GroupSearchCriteria {
    pub date_format: Field<String>,
    pub end_value: Field<String>,
    pub fields: Field<Vec<String>>,
    pub group: Field<Vec<models::GroupSearchCriteria>>,
    pub operator: Field<Open<enums::GroupSearchCriteriaOperator>>,
    pub start_value: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::GroupSearchCriteriaType>>,
    pub value: Field<String>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct GroupSearchRequest {
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub query: Field<Vec<models::GroupSearchCriteria>>,
    pub sort: Field<Vec<models::SearchSort>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::GroupSearchRequestSortOrder>>,
}

#[model]
pub struct GroupUpdate {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub addresses: Field<Vec<models::GroupContact>>,
    pub calls_enabled: Field<bool>,
    pub description: Field<String>,
    pub images: Field<Vec<models::Image>>,
    pub include_owners: Field<bool>,
    pub owner_ids: Field<Vec<String>>,
    pub roles_enabled: Field<bool>,
    pub rules_visible: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::GroupUpdateState>>,
    #[field(required)]
    pub version: Field<i64>,
    pub visibility: Field<Open<enums::GroupUpdateVisibility>>,
}

#[model]
pub struct GroupsSearchResponse {
    pub current_page: Field<String>,
    pub next_page: Field<String>,
    #[field(required)]
    pub page_count: Field<i64>,
    #[field(required)]
    pub page_number: Field<i64>,
    #[field(required)]
    pub page_size: Field<i64>,
    pub previous_page: Field<String>,
    #[field(required)]
    pub results: Field<Vec<models::Group>>,
    #[field(required)]
    pub total: Field<i64>,
    #[field(required)]
    pub types: Field<Vec<String>>,
}
