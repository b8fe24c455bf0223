// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Json, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct FieldConfig {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub entity_type: Field<Open<enums::FieldConfigEntityType>>,
    pub schema_version: Field<String>,
    pub sections: Field<Vec<models::Section>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<String>,
    pub version: Field<String>,
}

#[model]
pub struct FieldList {
    pub custom_labels: Field<bool>,
    pub gdpr: Field<bool>,
    pub instruction_text: Field<String>,
    pub key: Field<String>,
    pub label_keys: Field<Vec<String>>,
    pub params: Field<Map<Json>>,
    pub repeatable: Field<bool>,
    pub required: Field<bool>,
    pub state: Field<String>,
    pub r#type: Field<String>,
}

#[model]
pub struct Section {
    pub field_list: Field<Vec<models::FieldList>>,
    pub instruction_text: Field<String>,
    pub key: Field<String>,
    pub state: Field<String>,
}

#[model]
pub struct UserEntityListing {
    pub entities: Field<Vec<models::User>>,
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
