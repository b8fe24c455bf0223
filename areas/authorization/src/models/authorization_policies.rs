// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AuthorizationPolicy {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub active: Field<bool>,
    pub apply_to_clients: Field<bool>,
    pub condition: Field<Box<models::PolicyCondition>>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    #[field(required)]
    pub effect: Field<Open<enums::AuthorizationPolicyEffect>>,
    pub preset_attributes: Field<Map<models::TypedAttribute>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub subject: Field<Box<models::Subject>>,
    #[field(read_only)]
    pub target_resource: Field<String>,
}

#[model]
pub struct AuthorizationPolicyEntityListing {
    pub entities: Field<Vec<models::AuthorizationPolicy>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct PolicyAttribute {
    pub name: Field<String>,
    pub description: Field<String>,
    pub feature_toggle: Field<String>,
    pub r#type: Field<Open<enums::PolicyAttributeType>>,
}

#[model]
pub struct PolicyAttributeSet {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(unique_items)]
    pub policy_attributes: Field<Vec<models::PolicyAttribute>>,
    pub preset_attributes: Field<Map<models::TypedAttribute>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct PolicyCondition {}

#[model]
pub struct PolicyConditionResult {
    pub name: Field<String>,
    pub result: Field<bool>,
}

#[model]
pub struct PolicyTestPayload {
    #[field(required)]
    pub attribute_data: Field<Map<models::TypedAttribute>>,
}

#[model]
pub struct PolicyTestResult {
    pub id: Field<String>,
    pub name: Field<String>,
    pub policy_condition_results: Field<Vec<models::PolicyConditionResult>>,
    pub result: Field<String>,
}

#[model]
pub struct Subject {
    pub id: Field<String>,
    pub r#type: Field<Open<enums::SubjectType>>,
}

#[model]
pub struct TargetAttributeValue {
    pub description: Field<String>,
    #[field(unique_items)]
    pub policy_attributes: Field<Vec<models::PolicyAttribute>>,
}

#[model]
pub struct TargetAttributes {
    #[field(unique_items)]
    pub base_attributes: Field<Vec<models::PolicyAttribute>>,
    pub target_attributes: Field<Map<models::TargetAttributeValue>>,
}

#[model]
pub struct TypedAttribute {
    pub r#type: Field<String>,
    pub value: Field<String>,
}

#[model]
pub struct ValidationErrorListing {
    pub entities: Field<Vec<models::ValidationErrorResponse>>,
}

#[model]
pub struct ValidationErrorResponse {
    pub arguments: Field<Map<String>>,
    pub error_type: Field<String>,
    pub message: Field<String>,
}
