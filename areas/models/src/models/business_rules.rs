// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Coretype {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub current: Field<bool>,
    pub date_created: Field<Timestamp>,
    pub item_validation_fields: Field<Vec<String>>,
    pub item_validation_limits: Field<Box<models::ItemValidationLimits>>,
    pub schema: Field<Box<models::Schema>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub validation_fields: Field<Vec<String>>,
    pub validation_limits: Field<Box<models::ValidationLimits>>,
    pub version: Field<i64>,
}

#[model]
pub struct CoretypeListing {
    pub entities: Field<Vec<models::Coretype>>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct ErrorBody {
    pub code: Field<String>,
    pub context_id: Field<String>,
    pub details: Field<Vec<models::Detail>>,
    pub entity_id: Field<String>,
    pub entity_name: Field<String>,
    pub errors: Field<Vec<models::ErrorBody>>,
    pub limit: Field<Box<models::Limit>>,
    pub message: Field<String>,
    pub message_params: Field<Map<String>>,
    pub message_with_params: Field<String>,
    pub status: Field<i64>,
}

#[model]
pub struct ItemValidationLimits {
    #[field(required)]
    pub max_length: Field<Box<models::MaxLength>>,
    #[field(required)]
    pub min_length: Field<Box<models::MinLength>>,
}

#[model]
pub struct Items {
    pub pattern: Field<String>,
    pub r#type: Field<String>,
}

#[model]
pub struct JsonSchemaDocument {
    pub id: Field<String>,
    #[field(name = "$schema")]
    pub schema: Field<String>,
    pub additional_properties: Field<Json>,
    pub description: Field<String>,
    pub properties: Field<Map<Json>>,
    pub required: Field<Vec<String>>,
    pub title: Field<String>,
    pub r#type: Field<String>,
}

#[model]
pub struct Limit {
    pub key: Field<String>,
    pub namespace: Field<Open<enums::LimitNamespace>>,
    pub value: Field<i64>,
}

#[model]
pub struct MaxLength {
    #[field(required)]
    pub max: Field<i64>,
    #[field(required)]
    pub min: Field<i64>,
}

#[model]
pub struct MinLength {
    #[field(required)]
    pub max: Field<i64>,
    #[field(required)]
    pub min: Field<i64>,
}

#[model]
pub struct Schema {
    #[field(read_only)]
    pub description: Field<String>,
    #[field(read_only)]
    pub items: Field<Box<models::Items>>,
    #[field(read_only)]
    pub pattern: Field<String>,
    #[field(read_only)]
    pub title: Field<String>,
    #[field(read_only)]
    pub r#type: Field<Vec<String>>,
}

#[model]
pub struct ValidationLimits {
    pub max_items: Field<Box<models::MaxLength>>,
    pub max_length: Field<Box<models::MaxLength>>,
    pub maximum: Field<Box<models::MaxLength>>,
    pub min_items: Field<Box<models::MinLength>>,
    pub min_length: Field<Box<models::MinLength>>,
    pub minimum: Field<Box<models::MinLength>>,
}
