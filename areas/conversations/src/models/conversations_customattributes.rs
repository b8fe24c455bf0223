// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ConversationCustomAttributesSearchRequest {
    pub expand: Field<Vec<String>>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub sort: Field<Vec<models::SearchSort>>,
    pub sort_by: Field<String>,
    pub sort_order: Field<Open<enums::ConversationCustomAttributesSearchRequestSortOrder>>,
}

#[model]
pub struct ConversationDataSchema {
    pub id: Field<String>,
    #[field(read_only)]
    pub created_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub enabled: Field<bool>,
    pub json_schema: Field<Box<models::ConversationJsonSchemaDocument>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct ConversationDataSchemaListing {
    pub entities: Field<Vec<models::ConversationDataSchema>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct ConversationJsonSchemaDocument {
    #[field(name = "$schema")]
    pub schema: Field<String>,
    pub description: Field<String>,
    pub properties: Field<Map<Json>>,
    pub required: Field<Vec<String>>,
    pub title: Field<String>,
}

#[model]
pub struct ConversationJsonSchemaRequest {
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
pub struct ConversationSchemaUpdateRequest {
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub json_schema: Field<Box<models::ConversationJsonSchemaRequest>>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct CustomAttributes {
    pub id: Field<String>,
    pub name: Field<String>,
    pub conversation_id: Field<String>,
    pub custom_attributes: Field<Map<Json>>,
    #[field(read_only)]
    pub custom_attributes_timestamps: Field<Map<String>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub divisions: Field<Vec<String>>,
    pub schema: Field<Box<models::ConversationDataSchema>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct CustomAttributesBulkUpdateResponse {
    pub attributes: Field<Box<models::CustomAttributes>>,
    pub error_message: Field<String>,
    pub status_code: Field<i64>,
}

#[model]
pub struct CustomAttributesBulkUpdateResponseMap {
    pub results: Field<Map<models::CustomAttributesBulkUpdateResponse>>,
}

#[model]
pub struct CustomAttributesIdResponse {
    pub id: Field<String>,
}

#[model]
pub struct CustomAttributesListing {
    pub results: Field<Vec<models::CustomAttributes>>,
}

#[model]
pub struct CustomAttributesPatchRequest {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub custom_attributes: Field<Map<Json>>,
    pub divisions: Field<Vec<String>>,
    pub version: Field<i64>,
}

#[model]
pub struct CustomAttributesUpdateRequest {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub custom_attributes: Field<Map<Json>>,
    pub divisions: Field<Vec<String>>,
    pub schema_id: Field<String>,
    pub version: Field<i64>,
}
