// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct GeneralTopic {
    pub name: Field<String>,
}

#[model]
pub struct GeneralTopicsEntityListing {
    pub entities: Field<Vec<models::GeneralTopic>>,
}

#[model]
pub struct ListedTopic {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_modified: Field<Timestamp>,
    pub description: Field<String>,
    pub dialect: Field<String>,
    pub matching_type: Field<Open<enums::ListedTopicMatchingType>>,
    pub modified_by: Field<Box<models::AddressableEntityRef>>,
    pub participants: Field<Open<enums::ListedTopicParticipants>>,
    pub phrases_count: Field<i64>,
    pub programs_count: Field<i64>,
    pub published: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub strictness: Field<Open<enums::ListedTopicStrictness>>,
    pub tags: Field<Vec<String>>,
}

#[model]
pub struct Phrase {
    #[field(name = "isAIGenerated")]
    pub is_ai_generated: Field<bool>,
    pub sentiment: Field<Open<enums::PhraseSentiment>>,
    pub strictness: Field<Open<enums::PhraseStrictness>>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct TestTopicPhraseJob {
    #[field(read_only)]
    pub id: Field<String>,
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub matched_transcripts_count: Field<i64>,
    pub processed_transcripts_count: Field<i64>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::TestTopicPhraseJobState>>,
}

#[model]
pub struct TestTopicPhraseJobRequest {
    #[field(required)]
    pub topic: Field<Box<models::TestTopicPhraseTopic>>,
    pub transcripts_filters: Field<Box<models::TranscriptsFilters>>,
}

#[model]
pub struct TestTopicPhraseJobs {
    #[field(read_only)]
    pub id: Field<String>,
    pub action: Field<String>,
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    pub entity_type: Field<Open<enums::TestTopicPhraseJobsEntityType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::TestTopicPhraseJobsState>>,
}

#[model]
pub struct TestTopicPhrasePhrase {
    pub strictness: Field<Open<enums::TestTopicPhrasePhraseStrictness>>,
    #[field(required)]
    pub text: Field<String>,
}

#[model]
pub struct TestTopicPhraseTopic {
    #[field(required)]
    pub dialect: Field<String>,
    pub participants: Field<Open<enums::TestTopicPhraseTopicParticipants>>,
    #[field(required)]
    pub phrase: Field<Box<models::TestTopicPhrasePhrase>>,
    pub strictness: Field<Open<enums::TestTopicPhraseTopicStrictness>>,
}

#[model]
pub struct Topic {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub date_modified: Field<Timestamp>,
    pub date_published: Field<Timestamp>,
    pub description: Field<String>,
    pub dialect: Field<String>,
    pub matching_type: Field<Open<enums::TopicMatchingType>>,
    pub modified_by: Field<Box<models::AddressableEntityRef>>,
    pub participants: Field<Open<enums::TopicParticipants>>,
    pub phrases: Field<Vec<models::Phrase>>,
    pub programs: Field<Vec<models::BaseProgramEntity>>,
    pub published: Field<bool>,
    pub published_by: Field<Box<models::AddressableEntityRef>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub strictness: Field<Open<enums::TopicStrictness>>,
    pub tags: Field<Vec<String>>,
}

#[model]
pub struct TopicJob {
    #[field(read_only)]
    pub id: Field<String>,
    pub created_by: Field<Box<models::AddressableEntityRef>>,
    pub date_created: Field<Timestamp>,
    pub date_modified: Field<Timestamp>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub state: Field<Open<enums::TopicJobState>>,
    pub topics: Field<Vec<models::BaseTopicEntitiy>>,
}

#[model]
pub struct TopicJobRequest {
    #[field(required)]
    pub topic_ids: Field<Vec<String>>,
}

#[model]
pub struct TopicRequest {
    #[field(required)]
    pub name: Field<String>,
    pub description: Field<String>,
    #[field(required)]
    pub dialect: Field<String>,
    pub participants: Field<Open<enums::TopicRequestParticipants>>,
    pub phrases: Field<Vec<models::Phrase>>,
    pub program_ids: Field<Vec<String>>,
    pub strictness: Field<Open<enums::TopicRequestStrictness>>,
    pub tags: Field<Vec<String>>,
}

#[model]
pub struct TopicsEntityListing {
    pub entities: Field<Vec<models::ListedTopic>>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct TranscriptsFilters {
    pub end_time_ms: Field<i64>,
    pub flows: Field<Vec<String>>,
    pub media_type: Field<Open<enums::TranscriptsFiltersMediaType>>,
    pub programs: Field<Vec<String>>,
    pub queues: Field<Vec<String>>,
    pub start_time_ms: Field<i64>,
}

#[model]
pub struct UnifiedGeneralTopic {
    pub name: Field<String>,
    pub status: Field<Open<enums::UnifiedGeneralTopicStatus>>,
}

#[model]
pub struct UnifiedGeneralTopicEntityListing {
    pub entities: Field<Vec<models::UnifiedGeneralTopic>>,
}
