// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ContextEntity {
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct ContextIntent {
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct DetectedDialogAct {
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub probability: Field<Decimal>,
}

#[model]
pub struct DetectedIntent {
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub entities: Field<Vec<models::DetectedNamedEntity>>,
    #[field(read_only)]
    pub probability: Field<Decimal>,
}

#[model]
pub struct DetectedNamedEntity {
    #[field(read_only)]
    pub name: Field<String>,
    #[field(read_only)]
    pub entity_type: Field<String>,
    #[field(read_only)]
    pub probability: Field<Decimal>,
    #[field(read_only)]
    pub value: Field<Box<models::DetectedNamedEntityValue>>,
}

#[model]
pub struct DetectedNamedEntityValue {
    #[field(read_only)]
    pub raw: Field<String>,
    #[field(read_only)]
    pub resolved: Field<String>,
    #[field(read_only)]
    pub unit: Field<String>,
}

#[model]
pub struct IntentFeedback {
    #[field(read_only)]
    pub name: Field<String>,
    pub assessment: Field<Open<enums::IntentFeedbackAssessment>>,
    #[field(read_only)]
    pub entities: Field<Vec<models::DetectedNamedEntity>>,
    #[field(read_only)]
    pub probability: Field<Decimal>,
}

#[model]
pub struct NluConfusionMatrixColumn {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub value: Field<Decimal>,
}

#[model]
pub struct NluConfusionMatrixRow {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub columns: Field<Vec<models::NluConfusionMatrixColumn>>,
}

#[model]
pub struct NluDetectionContext {
    pub entity: Field<Box<models::ContextEntity>>,
    pub intent: Field<Box<models::ContextIntent>>,
}

#[model]
pub struct NluDetectionInput {
    pub language: Field<String>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct NluDetectionOutput {
    #[field(read_only)]
    pub dialog_acts: Field<Vec<models::DetectedDialogAct>>,
    #[field(read_only)]
    pub intents: Field<Vec<models::DetectedIntent>>,
}

#[model]
pub struct NluDetectionRequest {
    pub context: Field<Box<models::NluDetectionContext>>,
    #[field(required)]
    pub input: Field<Box<models::NluDetectionInput>>,
}

#[model]
pub struct NluDetectionResponse {
    pub input: Field<Box<models::NluDetectionInput>>,
    pub output: Field<Box<models::NluDetectionOutput>>,
    #[field(read_only)]
    pub version: Field<Box<models::NluDomainVersion>>,
}

#[model]
pub struct NluDomainListing {
    pub entities: Field<Vec<models::NluDomain>>,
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
pub struct NluDomainVersionListing {
    pub entities: Field<Vec<models::NluDomainVersion>>,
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
pub struct NluDomainVersionQualityReport {
    #[field(required)]
    pub confusion_matrix: Field<Vec<models::NluConfusionMatrixRow>>,
    #[field(required)]
    pub summary: Field<Box<models::NluQualityReportSummary>>,
    #[field(required)]
    pub version: Field<Box<models::NluDomainVersion>>,
}

#[model]
pub struct NluDomainVersionTrainingResponse {
    #[field(read_only)]
    pub message: Field<String>,
    pub version: Field<Box<models::NluDomainVersion>>,
}

#[model]
pub struct NluFeedbackListing {
    pub entities: Field<Vec<models::NluFeedbackResponse>>,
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
pub struct NluFeedbackRequest {
    #[field(required)]
    pub intents: Field<Vec<models::IntentFeedback>>,
    pub language: Field<String>,
    #[field(required)]
    pub text: Field<String>,
    #[field(required)]
    pub version_id: Field<String>,
}

#[model]
pub struct NluFeedbackResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    pub intents: Field<Vec<models::IntentFeedback>>,
    pub language: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub text: Field<String>,
    #[field(read_only)]
    pub version: Field<Box<models::NluDomainVersion>>,
}

#[model]
pub struct NluQualityReportSummary {
    #[field(required)]
    pub metrics: Field<Vec<models::NluQualityReportSummaryMetric>>,
}

#[model]
pub struct NluQualityReportSummaryMetric {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub value: Field<Decimal>,
}
