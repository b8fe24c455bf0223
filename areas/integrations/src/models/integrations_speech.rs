// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct AsyncJob {
    pub id: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::AsyncJobState>>,
}

#[model]
pub struct AudioConnectorIntegration {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct AudioConnectorIntegrationEntityListing {
    pub entities: Field<Vec<models::AudioConnectorIntegration>>,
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
pub struct BotExecutionConfiguration {
    #[field(required)]
    pub bot_credentials: Field<Box<models::NuanceBotCredentials>>,
    #[field(required)]
    pub bot_id: Field<String>,
    #[field(required)]
    pub execution_host: Field<String>,
}

#[model]
pub struct ComplexVariableInfo {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct DialogflowAgent {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub environments: Field<Vec<String>>,
    pub integration: Field<Box<models::DomainEntityRef>>,
    pub intents: Field<Vec<models::DialogflowIntent>>,
    pub languages: Field<Vec<String>>,
    pub project: Field<Box<models::DialogflowProject>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DialogflowAgentSummary {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    pub integration: Field<Box<models::DomainEntityRef>>,
    pub project: Field<Box<models::DialogflowProject>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DialogflowAgentSummaryEntityListing {
    pub entities: Field<Vec<models::DialogflowAgentSummary>>,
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
pub struct DialogflowCXAgent {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub environments: Field<Vec<models::DialogflowCXEnvironment>>,
    pub integration: Field<Box<models::DomainEntityRef>>,
    pub languages: Field<Vec<String>>,
    pub project: Field<Box<models::DialogflowCXProject>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DialogflowCXAgentSummary {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    pub integration: Field<Box<models::DomainEntityRef>>,
    pub project: Field<Box<models::DialogflowCXProject>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DialogflowCXAgentSummaryEntityListing {
    pub entities: Field<Vec<models::DialogflowCXAgentSummary>>,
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
pub struct DialogflowCXEnvironment {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DialogflowCXProject {
    pub id: Field<String>,
    pub name: Field<String>,
}

#[model]
pub struct DialogflowIntent {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub parameters: Field<Map<models::DialogflowParameter>>,
}

#[model]
pub struct DialogflowParameter {
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct DialogflowProject {
    pub id: Field<String>,
    pub name: Field<String>,
}

#[model]
pub struct LanguageOverride {
    #[field(required)]
    pub engine: Field<String>,
    #[field(required)]
    pub language: Field<String>,
    #[field(required)]
    pub voice: Field<String>,
}

#[model]
pub struct LexBot {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct LexBotAlias {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub bot: Field<Box<models::LexBot>>,
    pub bot_version: Field<String>,
    pub failure_reason: Field<String>,
    pub intents: Field<Vec<models::LexIntent>>,
    pub language: Field<Open<enums::LexBotAliasLanguage>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub status: Field<Open<enums::LexBotAliasStatus>>,
}

#[model]
pub struct LexBotAliasEntityListing {
    pub entities: Field<Vec<models::LexBotAlias>>,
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
pub struct LexBotEntityListing {
    pub entities: Field<Vec<models::LexBot>>,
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
pub struct LexIntent {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub slots: Field<Map<models::LexSlot>>,
    #[field(required)]
    pub version: Field<String>,
}

#[model]
pub struct LexSlot {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    pub priority: Field<i64>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct LexV2Bot {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub bot_id: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub region: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct LexV2BotAlias {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub alias_id: Field<String>,
    pub bot: Field<Box<models::LexV2Bot>>,
    pub bot_version: Field<String>,
    pub intents: Field<Vec<models::LexV2Intent>>,
    pub language: Field<String>,
    #[field(required)]
    pub region: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub status: Field<Open<enums::LexV2BotAliasStatus>>,
}

#[model]
pub struct LexV2BotAliasEntityListing {
    pub entities: Field<Vec<models::LexV2BotAlias>>,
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
pub struct LexV2BotEntityListing {
    pub entities: Field<Vec<models::LexV2Bot>>,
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
pub struct LexV2Intent {
    pub description: Field<String>,
    #[field(required)]
    pub intent_id: Field<String>,
    #[field(required)]
    pub intent_name: Field<String>,
    #[field(required)]
    pub slots: Field<Map<models::LexV2Slot>>,
}

#[model]
pub struct LexV2Slot {
    pub description: Field<String>,
    #[field(required)]
    pub slot_id: Field<String>,
    #[field(required)]
    pub slot_name: Field<String>,
    #[field(required)]
    pub slot_type_id: Field<String>,
    #[field(required)]
    pub r#type: Field<String>,
}

#[model]
pub struct NuanceApplication {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub tag: Field<String>,
}

#[model]
pub struct NuanceBot {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub application: Field<Box<models::NuanceApplication>>,
    pub channels: Field<Vec<models::NuanceChannel>>,
    pub credentials: Field<Vec<models::NuanceBotCredentials>>,
    #[field(required)]
    pub geography: Field<Box<models::NuanceGeography>>,
    #[field(required)]
    pub integration_id: Field<String>,
    pub locales: Field<Vec<String>>,
    #[field(required)]
    pub nuance_environment: Field<Box<models::NuanceEnvironment>>,
    #[field(required)]
    pub nuance_organization: Field<Box<models::NuanceOrganization>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub transfer_nodes: Field<Vec<models::NuanceBotTransferNode>>,
    pub variables: Field<Vec<models::NuanceBotVariable>>,
}

#[model]
pub struct NuanceBotCredentials {
    #[field(required)]
    pub app_id: Field<String>,
    #[field(required)]
    pub client_id: Field<String>,
    pub client_secret: Field<String>,
    pub client_secret_provided: Field<bool>,
}

#[model]
pub struct NuanceBotEntityListing {
    pub entities: Field<Vec<models::NuanceBot>>,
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
pub struct NuanceBotLaunchSettings {
    #[field(required)]
    pub bot_execution_configurations: Field<Vec<models::BotExecutionConfiguration>>,
}

#[model]
pub struct NuanceBotTransferNode {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    pub request_variables: Field<Vec<models::NuanceBotVariable>>,
    #[field(required)]
    pub r#type: Field<Open<enums::NuanceBotTransferNodeType>>,
}

#[model]
pub struct NuanceBotVariable {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub complex_generic_variable_info: Field<Box<models::ComplexVariableInfo>>,
    pub description: Field<String>,
    pub reserved: Field<bool>,
    pub simple_variable_info: Field<String>,
}

#[model]
pub struct NuanceChannel {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    pub color: Field<String>,
    pub modes: Field<Vec<String>>,
}

#[model]
pub struct NuanceEnvironment {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub environment_designation: Field<String>,
    pub execution_host: Field<String>,
}

#[model]
pub struct NuanceGeography {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct NuanceOrganization {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
}

#[model]
pub struct SttEngineEntity {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub grammar_based: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SttEngineEntityListing {
    pub entities: Field<Vec<models::SttEngineEntity>>,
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
pub struct TtsEngineEntity {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub is_default: Field<bool>,
    pub is_secure: Field<bool>,
    #[field(required)]
    pub languages: Field<Vec<String>>,
    #[field(required)]
    pub output_formats: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub voices: Field<Vec<models::TtsVoiceEntity>>,
}

#[model]
pub struct TtsEngineEntityListing {
    pub entities: Field<Vec<models::TtsEngineEntity>>,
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
pub struct TtsSettings {
    #[field(required)]
    pub default_engine: Field<String>,
    #[field(required)]
    pub language_overrides: Field<Vec<models::LanguageOverride>>,
}

#[model]
pub struct TtsVoiceEntity {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(required)]
    pub engine: Field<Box<models::TtsEngineEntity>>,
    #[field(required)]
    pub gender: Field<String>,
    pub is_default: Field<bool>,
    #[field(required)]
    pub language: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TtsVoiceEntityListing {
    pub entities: Field<Vec<models::TtsVoiceEntity>>,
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
