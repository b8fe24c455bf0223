// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct EventAggregatesQueryRequest {
    #[field(required, format = "interval")]
    pub interval: Field<String>,
}

#[model]
pub struct EventAggregatesResponse {
    pub event_definition_aggregates: Field<Vec<models::EventDefinitionAggregates>>,
    #[field(format = "interval")]
    pub interval: Field<String>,
}

#[model]
pub struct EventDefinition {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub description: Field<String>,
}

#[model]
pub struct EventDefinitionAggregates {
    pub event_count: Field<i64>,
    pub event_definition: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct EventDefinitionListing {
    pub entities: Field<Vec<models::EventDefinition>>,
}

#[model]
pub struct EventQueryRequest {
    pub event_definition_ids: Field<Vec<String>>,
    #[field(required, format = "interval")]
    pub interval: Field<String>,
    pub search_term: Field<String>,
    pub sort_order: Field<Open<enums::EventQueryRequestSortOrder>>,
}

#[model]
pub struct EventQueryResponse {
    pub entities: Field<Vec<models::OperationalEvent>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct OperationalEvent {
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    pub current_value: Field<String>,
    pub date_created: Field<Timestamp>,
    pub entity_id: Field<String>,
    pub entity_name: Field<String>,
    pub entity_token: Field<String>,
    pub entity_version: Field<String>,
    pub error_code: Field<String>,
    pub event_definition: Field<Box<models::AddressableEntityRef>>,
    pub external_contact_id: Field<String>,
    pub parent_entity_id: Field<String>,
    pub phone_number: Field<String>,
    pub previous_value: Field<String>,
}
