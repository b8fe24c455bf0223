// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ActionTarget {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub created_date: Field<Timestamp>,
    pub description: Field<String>,
    pub modified_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub service_level: Field<Box<models::ServiceLevel>>,
    pub short_abandon_threshold: Field<i64>,
    pub state: Field<Open<enums::ActionTargetState>>,
    pub supported_media_types: Field<Vec<Open<enums::ActionTargetSupportedMediaTypes>>>,
    pub user_data: Field<Vec<models::KeyValue>>,
}

#[model]
pub struct ActionTargetListing {
    pub entities: Field<Vec<models::ActionTarget>>,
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
pub struct KeyValue {
    #[field(required)]
    pub key: Field<String>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct PatchActionTarget {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub service_level: Field<Box<models::ServiceLevel>>,
    pub short_abandon_threshold: Field<i64>,
}
