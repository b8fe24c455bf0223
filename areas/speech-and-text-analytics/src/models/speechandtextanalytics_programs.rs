// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct BaseProgramEntity {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct BaseTopicEntitiy {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DeleteProgramResponse {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub topic_links_job: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct EngineIntegration {
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct GeneralProgramJob {
    #[field(read_only)]
    pub id: Field<String>,
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::GeneralProgramJobState>>,
}

#[model]
pub struct GeneralProgramJobRequest {
    #[field(required)]
    pub dialect: Field<Open<enums::GeneralProgramJobRequestDialect>>,
    pub mode: Field<Open<enums::GeneralProgramJobRequestMode>>,
}

#[model]
pub struct InsightsSettingsRequest {
    #[field(required)]
    pub enabled: Field<bool>,
}

#[model]
pub struct ListedProgram {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub modified_by: Field<Box<models::AddressableEntityRef>>,
    pub published: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub tags: Field<Vec<String>>,
    pub topics_count: Field<i64>,
}

#[model]
pub struct Program {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_modified: Field<Timestamp>,
    pub date_published: Field<Timestamp>,
    pub description: Field<String>,
    pub modified_by: Field<Box<models::AddressableEntityRef>>,
    pub published: Field<bool>,
    pub published_by: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub tags: Field<Vec<String>>,
    pub topic_links_job: Field<Box<models::AddressableEntityRef>>,
    pub topics: Field<Vec<models::BaseTopicEntitiy>>,
}

#[model]
pub struct ProgramInsightsSettings {
    pub enabled: Field<bool>,
    pub program: Field<Box<models::BaseProgramEntity>>,
}

#[model]
pub struct ProgramInsightsSettingsEntityListing {
    pub entities: Field<Vec<models::ProgramInsightsSettings>>,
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
pub struct ProgramJob {
    #[field(read_only)]
    pub id: Field<String>,
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub programs: Field<Vec<models::BaseProgramEntity>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::ProgramJobState>>,
}

#[model]
pub struct ProgramJobRequest {
    #[field(required)]
    pub program_ids: Field<Vec<String>>,
}

#[model]
pub struct ProgramMappingsRequest {
    #[field(required)]
    pub flow_ids: Field<Vec<String>>,
    #[field(required)]
    pub queue_ids: Field<Vec<String>>,
}

#[model]
pub struct ProgramRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    pub tags: Field<Vec<String>>,
    pub topic_ids: Field<Vec<String>>,
}

#[model]
pub struct ProgramTopicLinksJob {
    #[field(read_only)]
    pub id: Field<String>,
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub program_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::ProgramTopicLinksJobState>>,
}

#[model]
pub struct ProgramTranscriptionEngine {
    pub dialects: Field<Vec<String>>,
    pub engine: Field<Open<enums::ProgramTranscriptionEngineEngine>>,
    pub engine_integration: Field<Box<models::EngineIntegration>>,
}

#[model]
pub struct ProgramTranscriptionEngines {
    #[field(read_only)]
    pub id: Field<String>,
    pub date_modified: Field<Timestamp>,
    pub modified_by: Field<Box<models::AddressableEntityRef>>,
    pub program: Field<Box<models::BaseProgramEntity>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub transcription_engines: Field<Vec<models::ProgramTranscriptionEngine>>,
}

#[model]
pub struct ProgramsEntityListing {
    pub entities: Field<Vec<models::ListedProgram>>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SupportedDialectsEntityListing {
    pub entities: Field<Vec<models::SupportedDialectsTranscriptionEngine>>,
}

#[model]
pub struct SupportedDialectsTranscriptionEngine {
    pub dialects: Field<Vec<String>>,
    pub engine: Field<Open<enums::SupportedDialectsTranscriptionEngineEngine>>,
    pub engine_integration: Field<Box<models::EngineIntegration>>,
}

#[model]
pub struct TopicsDefinitionsProgramMappings {
    pub date_modified: Field<Timestamp>,
    pub flows: Field<Vec<models::AddressableEntityRef>>,
    pub modified_by: Field<Box<models::AddressableEntityRef>>,
    pub program: Field<Box<models::BaseProgramEntity>>,
    pub queues: Field<Vec<models::AddressableEntityRef>>,
}

#[model]
pub struct TopicsDefinitionsProgramsMappingsEntityListing {
    pub entities: Field<Vec<models::TopicsDefinitionsProgramMappings>>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct TranscriptionEnginesRequest {
    #[field(required)]
    pub transcription_engines: Field<Vec<models::ProgramTranscriptionEngine>>,
}

#[model]
pub struct UnpublishedProgramsEntityListing {
    pub entities: Field<Vec<models::Program>>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
}
