// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Caseplan {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub customer_intent: Field<Box<models::CustomerIntentReference>>,
    #[field(required)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub date_modified: Field<Timestamp>,
    pub date_published: Field<Timestamp>,
    pub default_case_owner: Field<Box<models::UserReference>>,
    #[field(required)]
    pub default_due_duration_in_seconds: Field<i64>,
    #[field(required)]
    pub default_ttl_seconds: Field<i64>,
    pub description: Field<String>,
    #[field(required)]
    pub division: Field<Box<models::StarrableDivision>>,
    #[field(required)]
    pub latest: Field<i64>,
    #[field(required)]
    pub modified_by: Field<Box<models::UserReference>>,
    pub published: Field<i64>,
    #[field(required)]
    pub reference_prefix: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version_state: Field<Open<enums::CaseplanVersionState>>,
}

#[model]
pub struct CaseplanCreate {
    #[field(required, min_length = 3, max_length = 256)]
    pub name: Field<String>,
    #[field(required, pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub customer_intent_id: Field<String>,
    #[field(min_items = 0, max_items = 1)]
    pub data_schemas: Field<Vec<models::CaseplanDataSchema>>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub default_case_owner_id: Field<String>,
    #[field(maximum = 31536000)]
    pub default_due_duration_in_seconds: Field<i64>,
    #[field(minimum = 86400, maximum = 31536000)]
    pub default_ttl_seconds: Field<i64>,
    #[field(min_length = 0, max_length = 512)]
    pub description: Field<String>,
    #[field(required, pattern = "([a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}|\\*)")]
    pub division_id: Field<String>,
    #[field(min_items = 0, max_items = 10)]
    pub intake_settings: Field<Vec<models::IntakeSetting>>,
    #[field(required, pattern = "^[A-Za-z0-9]+$", min_length = 2, max_length = 8)]
    pub reference_prefix: Field<String>,
}

#[model]
pub struct CaseplanCreateResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub customer_intent: Field<Box<models::CustomerIntentReference>>,
    pub data_schemas: Field<Vec<models::CaseplanDataSchema>>,
    #[field(required)]
    pub date_created: Field<Timestamp>,
    #[field(required)]
    pub date_modified: Field<Timestamp>,
    pub date_published: Field<Timestamp>,
    pub default_case_owner: Field<Box<models::UserReference>>,
    #[field(required)]
    pub default_due_duration_in_seconds: Field<i64>,
    #[field(required)]
    pub default_ttl_seconds: Field<i64>,
    pub description: Field<String>,
    #[field(required)]
    pub division: Field<Box<models::StarrableDivision>>,
    pub intake_settings: Field<Vec<models::IntakeSetting>>,
    #[field(required)]
    pub latest: Field<i64>,
    #[field(required)]
    pub modified_by: Field<Box<models::UserReference>>,
    pub published: Field<i64>,
    #[field(required)]
    pub reference_prefix: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version_state: Field<Open<enums::CaseplanCreateResponseVersionState>>,
}

#[model]
pub struct CaseplanDataSchema {
    #[field(required, pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CaseplanDataSchemaListing {
    pub entities: Field<Vec<models::CaseplanDataSchema>>,
}

#[model]
pub struct CaseplanDataSchemaRequest {
    #[field(required, pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub id: Field<String>,
}

#[model]
pub struct CaseplanFilter {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub operator: Field<Open<enums::CaseplanFilterOperator>>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct CaseplanListing {
    pub entities: Field<Vec<models::Caseplan>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CaseplanQueryEntityListing {
    pub after: Field<String>,
    pub entities: Field<Vec<models::Caseplan>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct CaseplanQueryRequest {
    #[field(min_length = 0, max_length = 256)]
    pub name: Field<String>,
    pub after: Field<String>,
    pub attributes: Field<Vec<String>>,
    pub division_ids: Field<Vec<String>>,
    #[field(min_items = 0, max_items = 3)]
    pub filters: Field<Vec<models::CaseplanFilter>>,
    pub name_search_type: Field<Open<enums::CaseplanQueryRequestNameSearchType>>,
    #[field(minimum = 1, maximum = 200)]
    pub page_size: Field<i64>,
}

#[model]
pub struct CaseplanReference {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub version: Field<i64>,
}

#[model]
pub struct CaseplanUpdate {
    #[field(min_length = 3, max_length = 256)]
    pub name: Field<String>,
    #[field(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub customer_intent_id: Field<String>,
    pub default_case_owner_id: Field<String>,
    #[field(maximum = 31536000)]
    pub default_due_duration_in_seconds: Field<i64>,
    #[field(minimum = 86400, maximum = 31536000)]
    pub default_ttl_seconds: Field<i64>,
    pub description: Field<String>,
    #[field(pattern = "([a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}|\\*)")]
    pub division_id: Field<String>,
    #[field(pattern = "^[A-Za-z0-9]+$", min_length = 2, max_length = 8)]
    pub reference_prefix: Field<String>,
}

#[model]
pub struct CustomerIntentReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct IntakeSetting {
    #[field(required)]
    pub display_order: Field<i64>,
    #[field(required, min_length = 1, max_length = 256)]
    pub property: Field<String>,
    #[field(required)]
    pub required: Field<bool>,
}

#[model]
pub struct IntakeSettingsListing {
    pub entities: Field<Vec<models::IntakeSetting>>,
}

#[model]
pub struct IntakeSettingsUpdate {
    pub intake_settings: Field<Vec<models::IntakeSetting>>,
}

#[model]
pub struct Stageplan {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub caseplan: Field<Box<models::CaseplanReference>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct StageplanListing {
    pub entities: Field<Vec<models::Stageplan>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct StageplanReference {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct StageplanUpdate {
    #[field(min_length = 3, max_length = 256)]
    pub name: Field<String>,
    pub description: Field<String>,
}

#[model]
pub struct Stepplan {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub activity_type: Field<Open<enums::StepplanActivityType>>,
    pub caseplan: Field<Box<models::CaseplanReference>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub stageplan: Field<Box<models::StageplanReference>>,
    pub workitem_settings: Field<Box<models::WorkitemSettingsResponse>>,
}

#[model]
pub struct StepplanListing {
    pub entities: Field<Vec<models::Stepplan>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct StepplanUpdate {
    #[field(min_length = 3, max_length = 256)]
    pub name: Field<String>,
    pub activity_type: Field<Open<enums::StepplanUpdateActivityType>>,
    pub description: Field<String>,
    pub workitem_settings: Field<Box<models::WorkitemSettings>>,
}

#[model]
pub struct StepplansWorktypeReference {
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct WorkitemSettings {
    pub worktype_id: Field<String>,
}

#[model]
pub struct WorkitemSettingsResponse {
    pub worktype: Field<Box<models::StepplansWorktypeReference>>,
}
