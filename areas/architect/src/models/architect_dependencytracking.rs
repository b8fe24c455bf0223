// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ConsumedResourcesEntityListing {
    pub entities: Field<Vec<models::Dependency>>,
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
pub struct ConsumingResourcesEntityListing {
    pub entities: Field<Vec<models::Dependency>>,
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
pub struct Dependency {
    pub id: Field<String>,
    pub name: Field<String>,
    pub deleted: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state_unknown: Field<bool>,
    pub r#type: Field<Open<enums::DependencyType>>,
    pub updated: Field<bool>,
    pub version: Field<String>,
}

#[model]
pub struct DependencyObject {
    pub id: Field<String>,
    pub name: Field<String>,
    pub consumed_resources: Field<Vec<models::Dependency>>,
    pub consuming_resources: Field<Vec<models::Dependency>>,
    pub deleted: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state_unknown: Field<bool>,
    pub r#type: Field<Open<enums::DependencyObjectType>>,
    pub updated: Field<bool>,
    pub version: Field<String>,
}

#[model]
pub struct DependencyObjectEntityListing {
    pub entities: Field<Vec<models::DependencyObject>>,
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
pub struct DependencyStatus {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub build_id: Field<String>,
    pub client: Field<Box<models::DomainEntityRef>>,
    pub date_completed: Field<Timestamp>,
    pub date_started: Field<Timestamp>,
    pub failed_objects: Field<Vec<models::FailedObject>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::DependencyStatusStatus>>,
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct DependencyType {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub versioned: Field<bool>,
}

#[model]
pub struct DependencyTypeEntityListing {
    pub entities: Field<Vec<models::DependencyType>>,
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
pub struct FailedObject {
    pub id: Field<String>,
    pub name: Field<String>,
    pub error_code: Field<String>,
    pub version: Field<String>,
}
