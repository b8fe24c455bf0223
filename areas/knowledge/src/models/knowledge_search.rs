// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, model};

use crate::{enums, models};

#[model]
pub struct KnowledgeConversationTurn {
    pub participant: Field<Open<enums::KnowledgeConversationTurnParticipant>>,
    pub text: Field<String>,
}

#[model]
pub struct KnowledgeGenerationSetting {
    #[field(required)]
    pub answer_generation: Field<bool>,
    pub generation_language: Field<Open<enums::KnowledgeGenerationSettingGenerationLanguage>>,
}

#[model]
pub struct KnowledgeRetrievedReference {
    pub confidence: Field<Decimal>,
    pub file_name: Field<String>,
    pub text: Field<String>,
    pub url: Field<String>,
    pub used_for_generation: Field<bool>,
}

#[model]
pub struct KnowledgeSearchPreviewRequest {
    pub application: Field<Box<models::V3KnowledgeSearchPreviewClientApplication>>,
    pub conversation_context: Field<Box<models::KnowledgeV3PreviewConversationContext>>,
    pub conversation_turns: Field<Vec<models::KnowledgeConversationTurn>>,
    pub filter: Field<Box<models::V3SourceTagFilter>>,
    #[field(required)]
    pub generation_setting: Field<Box<models::KnowledgeGenerationSetting>>,
    #[field(required)]
    pub query: Field<String>,
    #[field(required)]
    pub sources: Field<Vec<models::V3SourceRef>>,
    pub stateful: Field<bool>,
}

#[model]
pub struct KnowledgeSearchPreviewResponse {
    pub application: Field<Box<models::V3KnowledgeSearchPreviewClientApplication>>,
    pub conversation_context: Field<Box<models::KnowledgeV3PreviewConversationContext>>,
    pub query: Field<String>,
    #[field(read_only)]
    pub result: Field<Box<models::KnowledgeSearchResult>>,
    #[field(read_only)]
    pub search_id: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
}

#[model]
pub struct KnowledgeSearchResult {
    pub generated_answer: Field<String>,
    pub retrieved_references: Field<Vec<models::KnowledgeRetrievedReference>>,
}

#[model]
pub struct KnowledgeSourcesSearchRequest {
    pub application: Field<Box<models::V3KnowledgeSearchClientApplication>>,
    pub conversation_context: Field<Box<models::KnowledgeV3ConversationContext>>,
    pub conversation_turns: Field<Vec<models::KnowledgeConversationTurn>>,
    pub generation_language: Field<Open<enums::KnowledgeSourcesSearchRequestGenerationLanguage>>,
    #[field(required)]
    pub knowledge_setting_id: Field<String>,
    #[field(required)]
    pub query: Field<String>,
    pub query_type: Field<Open<enums::KnowledgeSourcesSearchRequestQueryType>>,
    pub session_id: Field<String>,
}

#[model]
pub struct KnowledgeSourcesSearchResponse {
    #[field(read_only)]
    pub answer_generation: Field<bool>,
    #[field(read_only)]
    pub application: Field<Box<models::V3KnowledgeSearchClientApplication>>,
    #[field(read_only)]
    pub conversation_context: Field<Box<models::KnowledgeV3ConversationContextResponse>>,
    #[field(read_only)]
    pub generation_language: Field<Open<enums::KnowledgeSourcesSearchResponseGenerationLanguage>>,
    #[field(read_only)]
    pub knowledge_setting_id: Field<String>,
    pub query: Field<String>,
    #[field(read_only)]
    pub query_type: Field<Open<enums::KnowledgeSourcesSearchResponseQueryType>>,
    #[field(read_only)]
    pub result: Field<Box<models::KnowledgeSearchResult>>,
    #[field(read_only)]
    pub search_id: Field<String>,
    #[field(read_only)]
    pub session_id: Field<String>,
}

#[model]
pub struct KnowledgeV3ConversationContext {
    #[field(required)]
    pub conversation_id: Field<String>,
    pub external_contact_id: Field<String>,
    pub media_type: Field<Open<enums::KnowledgeV3ConversationContextMediaType>>,
    pub message_type: Field<Open<enums::KnowledgeV3ConversationContextMessageType>>,
    pub queue_id: Field<String>,
}

#[model]
pub struct KnowledgeV3ConversationContextResponse {
    #[field(required)]
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    pub external_contact: Field<Box<models::AddressableEntityRef>>,
    pub media_type: Field<Open<enums::KnowledgeV3ConversationContextResponseMediaType>>,
    pub queue: Field<Box<models::AddressableEntityRef>>,
}

#[model]
pub struct KnowledgeV3PreviewConversationContext {
    #[field(required)]
    pub media_type: Field<Open<enums::KnowledgeV3PreviewConversationContextMediaType>>,
}

#[model]
pub struct V3KnowledgeSearchClientApplication {
    pub assistant: Field<Box<models::AddressableEntityRef>>,
    pub bot_flow: Field<Box<models::AddressableEntityRef>>,
    #[field(required)]
    pub r#type: Field<Open<enums::V3KnowledgeSearchClientApplicationType>>,
}

#[model]
pub struct V3KnowledgeSearchPreviewClientApplication {
    #[field(required)]
    pub r#type: Field<Open<enums::V3KnowledgeSearchPreviewClientApplicationType>>,
}

#[model]
pub struct V3SourceRef {
    #[field(required)]
    pub id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct V3SourceTagFilter {
    pub all_of: Field<Vec<String>>,
    pub any_of_groups: Field<Vec<Vec<String>>>,
    pub none_of: Field<Vec<String>>,
}
