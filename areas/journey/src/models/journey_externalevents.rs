// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Timestamp, model};

use crate::models;

#[model]
pub struct CreateExternalEventsConfigurationRequest {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub division_id: Field<String>,
    #[field(required)]
    pub schema_id: Field<String>,
    #[field(required)]
    pub source: Field<String>,
}

#[model]
pub struct ExternalEvent {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub attributes: Field<Map<Json>>,
    #[field(required)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub identifiers: Field<Box<models::ExternalEventIdentifiers>>,
}

#[model]
pub struct ExternalEventExternalId {
    #[field(required)]
    pub external_source_id: Field<String>,
    #[field(required)]
    pub value: Field<String>,
}

#[model]
pub struct ExternalEventIdentifiers {
    #[field(required, min_items = 1, max_items = 1)]
    pub external_ids: Field<Vec<models::ExternalEventExternalId>>,
}

#[model]
pub struct ExternalEventsConfiguration {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub date_last_modified: Field<Timestamp>,
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub division_id: Field<String>,
    #[field(required)]
    pub division_id_active: Field<bool>,
    #[field(required)]
    pub schema_active: Field<bool>,
    #[field(required)]
    pub schema_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub source: Field<String>,
}

#[model]
pub struct ExternalEventsConfigurationListing {
    pub entities: Field<Vec<models::ExternalEventsConfiguration>>,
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
pub struct ExternalEventsRequest {
    #[field(required, min_items = 1, max_items = 10)]
    pub entities: Field<Vec<models::ExternalEvent>>,
}

#[model]
pub struct ExternalEventsResponse {
    #[field(required)]
    pub unprocessed_entities: Field<Vec<models::UnprocessedExternalEvent>>,
}

#[model]
pub struct JourneyExternalEventsSchema {
    pub id: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub enabled: Field<bool>,
    pub json_schema: Field<Box<models::JourneyJsonSchemaDocument>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct JourneyExternalEventsSchemaListing {
    pub entities: Field<Vec<models::JourneyExternalEventsSchema>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct JourneyJsonSchemaDocument {
    #[field(name = "$schema", required)]
    pub schema: Field<String>,
    pub description: Field<String>,
    pub properties: Field<Map<Json>>,
    pub required: Field<Vec<String>>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct JourneyJsonSchemaRequest {
    #[field(name = "$schema", required)]
    pub schema: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub properties: Field<Map<Json>>,
    pub required: Field<Vec<String>>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct JourneySchemaUpdateRequest {
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub json_schema: Field<Box<models::JourneyJsonSchemaRequest>>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct UnprocessedExternalEvent {
    #[field(required)]
    pub error_message: Field<String>,
    #[field(required)]
    pub event: Field<Box<models::ExternalEvent>>,
    #[field(required)]
    pub is_retryable: Field<bool>,
    #[field(required)]
    pub original_request_index: Field<i64>,
    pub status_code: Field<i64>,
}

#[model]
pub struct UpdateExternalEventsConfigurationRequest {
    pub name: Field<String>,
    pub description: Field<String>,
}
