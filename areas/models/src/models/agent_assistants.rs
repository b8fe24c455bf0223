// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct AnswerGenerationConfig {
    #[field(required)]
    pub enabled: Field<bool>,
}

#[model]
pub struct Assistant {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub copilot: Field<Box<models::Copilot>>,
    #[field(read_only)]
    pub created_by: Field<Box<models::UserReference>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub google_dialogflow_config: Field<Box<models::GoogleDialogflowConfig>>,
    pub knowledge_suggestion_config: Field<Box<models::KnowledgeSuggestionConfig>>,
    #[field(read_only)]
    pub modified_by: Field<Box<models::UserReference>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub state: Field<Open<enums::AssistantState>>,
    #[field(required)]
    pub transcription_config: Field<Box<models::TranscriptionConfig>>,
    #[field(read_only)]
    pub variation_parent: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct AssistantQueue {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only)]
    pub assistant: Field<Box<models::Assistant>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(required)]
    pub media_types: Field<Vec<Open<enums::AssistantQueueMediaTypes>>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AutoSearchConfig {
    pub r#type: Field<Open<enums::AutoSearchConfigType>>,
}

#[model]
pub struct ConversationProfile {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub language_code: Field<Open<enums::ConversationProfileLanguageCode>>,
}

#[model]
pub struct Copilot {
    pub answer_generation_config: Field<Box<models::AnswerGenerationConfig>>,
    pub auto_search_config: Field<Box<models::AutoSearchConfig>>,
    #[field(required)]
    pub default_language: Field<String>,
    #[field(read_only)]
    pub enabled: Field<bool>,
    pub knowledge_answer_config: Field<Box<models::KnowledgeAnswerConfig>>,
    #[field(required)]
    pub live_on_queue: Field<bool>,
    pub manual_search_config: Field<Box<models::ManualSearchConfig>>,
    pub nlu_config: Field<Box<models::NluConfig>>,
    pub nlu_engine_type: Field<Open<enums::CopilotNluEngineType>>,
    pub rule_engine_config: Field<Box<models::RuleEngineConfig>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub summary_generation_config: Field<Box<models::SummaryGenerationConfig>>,
    pub wrapup_code_prediction_config: Field<Box<models::WrapupCodePredictionConfig>>,
}

#[model]
pub struct CopilotAction {
    #[field(required)]
    pub action_type: Field<Open<enums::CopilotActionActionType>>,
    pub attributes: Field<Map<String>>,
}

#[model]
pub struct CopilotCondition {
    #[field(required)]
    pub condition_type: Field<Open<enums::CopilotConditionConditionType>>,
    #[field(required)]
    pub condition_values: Field<Vec<String>>,
}

#[model]
pub struct CopilotFallbackAction {
    #[field(required)]
    pub action_type: Field<Open<enums::CopilotFallbackActionActionType>>,
    pub attributes: Field<Map<String>>,
}

#[model]
pub struct CopilotNluDomain {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub use_latest_version: Field<bool>,
    pub version: Field<Box<models::CopilotNluDomainVersion>>,
}

#[model]
pub struct CopilotNluDomainVersion {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct CopilotRule {
    #[field(required)]
    pub actions: Field<Vec<models::CopilotAction>>,
    #[field(required)]
    pub conditions: Field<Vec<models::CopilotCondition>>,
}

#[model]
pub struct EntityListing {
    pub entities: Field<Vec<Json>>,
}

#[model]
pub struct Fallback {
    pub actions: Field<Vec<models::CopilotFallbackAction>>,
    pub enabled: Field<bool>,
}

#[model]
pub struct GoogleDialogflowConfig {
    #[field(required)]
    pub conversation_profiles: Field<Vec<models::ConversationProfile>>,
    pub integration_id: Field<String>,
}

#[model]
pub struct KnowledgeAnswerConfig {
    #[field(required)]
    pub enabled: Field<bool>,
}

#[model]
pub struct KnowledgeBaseReference {
    #[field(required)]
    pub id: Field<String>,
    pub content_search_enabled: Field<bool>,
    pub language_code: Field<Open<enums::KnowledgeBaseReferenceLanguageCode>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeBaseWithDialectReference {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub language_code: Field<Open<enums::KnowledgeBaseWithDialectReferenceLanguageCode>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct KnowledgeSuggestionConfig {
    pub knowledge_base: Field<Box<models::KnowledgeBaseReference>>,
    pub knowledge_bases: Field<Vec<models::KnowledgeBaseWithDialectReference>>,
    pub receive_segmented_articles: Field<bool>,
    #[field(required)]
    pub vendor_name: Field<Open<enums::KnowledgeSuggestionConfigVendorName>>,
}

#[model]
pub struct ManualSearchConfig {
    pub answer_generation: Field<bool>,
    pub articles_with_answer_highlights: Field<bool>,
}

#[model]
pub struct NluConfig {
    #[field(required)]
    pub domain: Field<Box<models::CopilotNluDomain>>,
    #[field(required)]
    pub intent_confidence_threshold: Field<Decimal>,
}

#[model]
pub struct RuleConfig {
    pub id: Field<String>,
    #[field(required)]
    pub enabled: Field<bool>,
    #[field(required)]
    pub rule: Field<Box<models::CopilotRule>>,
}

#[model]
pub struct RuleEngineConfig {
    pub fallback: Field<Box<models::Fallback>>,
    #[field(required)]
    pub rules: Field<Vec<models::RuleConfig>>,
}

#[model]
pub struct SummaryGenerationConfig {
    #[field(required)]
    pub enabled: Field<bool>,
    pub summary_setting: Field<Box<models::SummarySettingEntity>>,
}

#[model]
pub struct SummarySettingEntity {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TranscriptionConfig {
    #[field(required)]
    pub vendor_name: Field<Open<enums::TranscriptionConfigVendorName>>,
}

#[model]
pub struct WrapupCodePredictionConfig {
    #[field(required)]
    pub enabled: Field<bool>,
}
