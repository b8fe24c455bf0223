// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Workbin {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkbinChangeListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::WorkitemsChangeWorkbinDelta>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkbinCreate {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    pub division_id: Field<String>,
}

#[model]
pub struct WorkbinDelta {
    pub name: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub date_modified: Field<Box<models::WorkitemsAttributeChangeInstant>>,
    pub description: Field<Box<models::WorkitemsAttributeChangeString>>,
    pub modified_by: Field<Box<models::WorkitemsAttributeChangeString>>,
}

#[model]
pub struct WorkbinQueryEntityListing {
    pub after: Field<String>,
    pub count: Field<i64>,
    pub entities: Field<Vec<models::Workbin>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkbinQueryRequest {
    pub after: Field<String>,
    pub attributes: Field<Vec<String>>,
    #[field(required)]
    pub filters: Field<Vec<models::WorkitemFilter>>,
    pub page_size: Field<i64>,
    pub select: Field<Open<enums::WorkbinQueryRequestSelect>>,
    pub sort: Field<Box<models::WorkbinQuerySort>>,
}

#[model]
pub struct WorkbinQuerySort {
    pub name: Field<Open<enums::WorkbinQuerySortName>>,
    pub ascending: Field<bool>,
}

#[model]
pub struct WorkbinUpdate {
    pub name: Field<String>,
    pub description: Field<String>,
}

#[model]
pub struct WorkbinVersion {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub division: Field<Box<models::Division>>,
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct WorkbinVersionListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::WorkbinVersion>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemFilter {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub operator: Field<Open<enums::WorkitemFilterOperator>>,
    #[field(required)]
    pub r#type: Field<Open<enums::WorkitemFilterType>>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct WorkitemsAttributeChangeInstant {
    pub new_value: Field<Timestamp>,
    pub old_value: Field<Timestamp>,
}

#[model]
pub struct WorkitemsAttributeChangeString {
    pub new_value: Field<String>,
    pub old_value: Field<String>,
}

#[model]
pub struct WorkitemsChangeWorkbinDelta {
    pub delta: Field<Box<models::WorkbinDelta>>,
    pub modified_by: Field<Box<models::UserReference>>,
    pub version: Field<i64>,
}
