// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AssociatedValueField {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub data_type: Field<Open<enums::AssociatedValueFieldDataType>>,
}

#[model]
pub struct Context {
    #[field(required)]
    pub patterns: Field<Vec<models::ContextPattern>>,
}

#[model]
pub struct ContextPattern {
    #[field(required)]
    pub criteria: Field<Vec<models::EntityTypeCriteria>>,
}

#[model]
pub struct Criteria {
    #[field(required)]
    pub key: Field<String>,
    #[field(required)]
    pub operator: Field<Open<enums::CriteriaOperator>>,
    #[field(required)]
    pub should_ignore_case: Field<bool>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct EntityTypeCriteria {
    #[field(required)]
    pub entity_type: Field<Open<enums::EntityTypeCriteriaEntityType>>,
    #[field(required)]
    pub key: Field<String>,
    #[field(required)]
    pub operator: Field<Open<enums::EntityTypeCriteriaOperator>>,
    #[field(required)]
    pub should_ignore_case: Field<bool>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct Journey {
    #[field(required)]
    pub patterns: Field<Vec<models::JourneyPattern>>,
}

#[model]
pub struct JourneyPattern {
    #[field(required)]
    pub count: Field<i64>,
    #[field(required)]
    pub criteria: Field<Vec<models::Criteria>>,
    pub event_name: Field<String>,
    #[field(required)]
    pub session_type: Field<String>,
    #[field(required)]
    pub stream_type: Field<Open<enums::JourneyPatternStreamType>>,
}

#[model]
pub struct Outcome {
    #[field(required)]
    pub id: Field<String>,
    pub associated_value_field: Field<Box<models::AssociatedValueField>>,
    #[field(required)]
    pub context: Field<Box<models::Context>>,
    #[field(required)]
    pub created_date: Field<Timestamp>,
    pub description: Field<String>,
    #[field(required)]
    pub display_name: Field<String>,
    #[field(required)]
    pub is_active: Field<bool>,
    #[field(required)]
    pub is_positive: Field<bool>,
    #[field(required)]
    pub journey: Field<Box<models::Journey>>,
    #[field(required)]
    pub modified_date: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub version: Field<i64>,
}

#[model]
pub struct OutcomeListing {
    pub entities: Field<Vec<models::Outcome>>,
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
pub struct OutcomePredictor {
    #[field(read_only)]
    pub id: Field<String>,
    pub outcome: Field<Box<models::OutcomeRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OutcomePredictorListing {
    pub entities: Field<Vec<models::OutcomePredictor>>,
}

#[model]
pub struct OutcomePredictorRequest {
    #[field(required)]
    pub outcome: Field<Box<models::OutcomeRefRequest>>,
}

#[model]
pub struct OutcomeRef {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct OutcomeRefRequest {
    #[field(required)]
    pub id: Field<String>,
}

#[model]
pub struct OutcomeRequest {
    pub associated_value_field: Field<Box<models::AssociatedValueField>>,
    pub context: Field<Box<models::RequestContext>>,
    pub description: Field<String>,
    #[field(required)]
    pub display_name: Field<String>,
    pub is_active: Field<bool>,
    pub is_positive: Field<bool>,
    pub journey: Field<Box<models::RequestJourney>>,
    pub version: Field<i64>,
}

#[model]
pub struct PatchAssociatedValueField {
    pub name: Field<String>,
    pub data_type: Field<Open<enums::PatchAssociatedValueFieldDataType>>,
}

#[model]
pub struct PatchContext {
    pub patterns: Field<Vec<models::PatchContextPattern>>,
}

#[model]
pub struct PatchContextPattern {
    pub criteria: Field<Vec<models::PatchEntityTypeCriteria>>,
}

#[model]
pub struct PatchCriteria {
    pub key: Field<String>,
    pub operator: Field<Open<enums::PatchCriteriaOperator>>,
    pub should_ignore_case: Field<bool>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct PatchEntityTypeCriteria {
    pub entity_type: Field<Open<enums::PatchEntityTypeCriteriaEntityType>>,
    pub key: Field<String>,
    pub operator: Field<Open<enums::PatchEntityTypeCriteriaOperator>>,
    pub should_ignore_case: Field<bool>,
    pub values: Field<Vec<String>>,
}

#[model]
pub struct PatchJourney {
    pub patterns: Field<Vec<models::PatchJourneyPattern>>,
}

#[model]
pub struct PatchJourneyPattern {
    pub count: Field<i64>,
    pub criteria: Field<Vec<models::PatchCriteria>>,
    pub event_name: Field<String>,
    pub session_type: Field<String>,
    pub stream_type: Field<Open<enums::PatchJourneyPatternStreamType>>,
}

#[model]
pub struct PatchOutcome {
    pub associated_value_field: Field<Box<models::PatchAssociatedValueField>>,
    pub context: Field<Box<models::PatchContext>>,
    pub description: Field<String>,
    #[field(required)]
    pub display_name: Field<String>,
    pub is_active: Field<bool>,
    pub is_positive: Field<bool>,
    pub journey: Field<Box<models::PatchJourney>>,
    pub version: Field<i64>,
}

#[model]
pub struct RequestContext {
    pub patterns: Field<Vec<models::RequestContextPattern>>,
}

#[model]
pub struct RequestContextPattern {
    #[field(required)]
    pub criteria: Field<Vec<models::RequestEntityTypeCriteria>>,
}

#[model]
pub struct RequestCriteria {
    #[field(required)]
    pub key: Field<String>,
    pub operator: Field<Open<enums::RequestCriteriaOperator>>,
    pub should_ignore_case: Field<bool>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct RequestEntityTypeCriteria {
    #[field(required)]
    pub entity_type: Field<Open<enums::RequestEntityTypeCriteriaEntityType>>,
    #[field(required)]
    pub key: Field<String>,
    pub operator: Field<Open<enums::RequestEntityTypeCriteriaOperator>>,
    pub should_ignore_case: Field<bool>,
    #[field(required)]
    pub values: Field<Vec<String>>,
}

#[model]
pub struct RequestJourney {
    pub patterns: Field<Vec<models::RequestJourneyPattern>>,
}

#[model]
pub struct RequestJourneyPattern {
    #[field(required)]
    pub count: Field<i64>,
    #[field(required)]
    pub criteria: Field<Vec<models::RequestCriteria>>,
    pub event_name: Field<String>,
    #[field(required)]
    pub session_type: Field<String>,
    #[field(required)]
    pub stream_type: Field<Open<enums::RequestJourneyPatternStreamType>>,
}
