// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Json, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct ConfusionDetails {
    pub intents: Field<Vec<models::ConfusionIntentDetails>>,
}

#[model]
pub struct ConfusionInfo {
    pub intents: Field<Vec<models::ConfusionIntentInfo>>,
}

#[model]
pub struct ConfusionIntentDetails {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub utterance_count: Field<i64>,
    pub utterances: Field<Vec<models::ConfusionUtterance>>,
}

#[model]
pub struct ConfusionIntentInfo {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only)]
    pub name: Field<String>,
    pub utterance_count: Field<i64>,
}

#[model]
pub struct ConfusionUtterance {
    #[field(read_only)]
    pub id: Field<String>,
    pub similarity: Field<Decimal>,
    pub text: Field<String>,
}

#[model]
pub struct FlowHealth {
    pub flow_version_info: Field<Box<models::FlowHealthVersionInfo>>,
    pub intents: Field<Vec<models::FlowHealthIntentInfo>>,
    pub language_info: Field<Map<models::LocaleInfo>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FlowHealthErrorInfo {
    pub code: Field<String>,
    pub message: Field<String>,
    pub message_params: Field<Map<Json>>,
    pub message_with_params: Field<String>,
}

#[model]
pub struct FlowHealthIntent {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub flow_version_info: Field<Box<models::FlowHealthIntentVersionInfo>>,
    pub health: Field<Box<models::HealthInfo>>,
    pub language: Field<Open<enums::FlowHealthIntentLanguage>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FlowHealthIntentInfo {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub language_health: Field<Map<models::LocaleHealth>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct FlowHealthIntentUtterance {
    #[field(read_only)]
    pub id: Field<String>,
    pub confusion_info: Field<Box<models::ConfusionInfo>>,
    pub issue_count: Field<i64>,
    pub outlier_info: Field<Box<models::OutlierInfo>>,
    pub static_validation_results: Field<Vec<Open<enums::FlowHealthIntentUtteranceStaticValidationResults>>>,
    pub text: Field<String>,
}

#[model]
pub struct FlowHealthIntentVersionInfo {
    #[field(read_only)]
    pub flow_version: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub nlu_domain: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub nlu_version: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct FlowHealthUtterance {
    #[field(read_only)]
    pub id: Field<String>,
    pub confusion_info: Field<Box<models::ConfusionDetails>>,
    pub issue_count: Field<i64>,
    pub language: Field<Open<enums::FlowHealthUtteranceLanguage>>,
    pub outlier_info: Field<Box<models::OutlierInfo>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub static_validation_results: Field<Vec<Open<enums::FlowHealthUtteranceStaticValidationResults>>>,
    pub text: Field<String>,
}

#[model]
pub struct FlowHealthVersionInfo {
    #[field(read_only)]
    pub flow_version: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only)]
    pub nlu_domain: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct FlowVersionEntityListing {
    pub entities: Field<Vec<models::FlowVersion>>,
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
pub struct HealthInfo {
    pub error_info: Field<Box<models::FlowHealthErrorInfo>>,
    pub issue_count: Field<i64>,
    pub overall_score: Field<Decimal>,
    pub static_validation_results: Field<Vec<Open<enums::HealthInfoStaticValidationResults>>>,
    pub status: Field<Open<enums::HealthInfoStatus>>,
    pub utterances: Field<Vec<models::FlowHealthIntentUtterance>>,
}

#[model]
pub struct LocaleFlowVersionInfo {
    pub nlu_version: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct LocaleHealth {
    pub issue_count: Field<i64>,
    pub overall_score: Field<Decimal>,
    pub static_validation_results: Field<Vec<Open<enums::LocaleHealthStaticValidationResults>>>,
}

#[model]
pub struct LocaleInfo {
    pub error_info: Field<Box<models::FlowHealthErrorInfo>>,
    pub flow_version_info: Field<Box<models::LocaleFlowVersionInfo>>,
    pub status: Field<Open<enums::LocaleInfoStatus>>,
}

#[model]
pub struct OutlierInfo {
    pub outlier: Field<bool>,
    pub score: Field<Decimal>,
}
