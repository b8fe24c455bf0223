// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BusinessRulesDataSchema {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub applies_to: Field<Vec<Open<enums::BusinessRulesDataSchemaAppliesTo>>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::DomainEntityRef>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub enabled: Field<bool>,
    #[field(required)]
    pub json_schema: Field<Box<models::JsonSchemaDocument>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct BusinessRulesDataSchemaListing {
    pub entities: Field<Vec<models::BusinessRulesDataSchema>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct BusinessRulesSchemaCreateRequest {
    #[field(required)]
    pub json_schema: Field<Box<models::JsonSchemaWithDefinitions>>,
}

#[model]
pub struct BusinessRulesSchemaUpdateRequest {
    pub enabled: Field<bool>,
    #[field(required)]
    pub json_schema: Field<Box<models::JsonSchemaWithDefinitions>>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct Definition {
    pub name: Field<String>,
    pub description: Field<String>,
    pub items: Field<Box<models::Items>>,
    pub pattern: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub title: Field<String>,
    pub r#type: Field<Vec<String>>,
}

#[model]
pub struct JsonSchemaWithDefinitions {
    pub id: Field<String>,
    #[field(name = "$schema")]
    pub schema: Field<String>,
    pub additional_properties: Field<Json>,
    pub definitions: Field<Map<models::Definition>>,
    pub description: Field<String>,
    pub properties: Field<Map<Json>>,
    pub required: Field<Vec<String>>,
    pub title: Field<String>,
    pub r#type: Field<String>,
}
