// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Json, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct Draft {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub intents: Field<Vec<models::DraftIntents>>,
    #[field(read_only)]
    pub miner: Field<Box<models::Miner>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub topics: Field<Vec<models::DraftTopics>>,
}

#[model]
pub struct DraftIntents {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub utterances: Field<Vec<String>>,
}

#[model]
pub struct DraftListing {
    pub entities: Field<Vec<models::Draft>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct DraftRequest {
    pub intents: Field<Vec<models::DraftIntents>>,
    pub topics: Field<Vec<models::DraftTopicRequest>>,
}

#[model]
pub struct DraftTopicRequest {
    #[field(required)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(required)]
    pub phrases: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DraftTopics {
    #[field(required)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub conversation_count: Field<i64>,
    #[field(read_only)]
    pub conversation_percent: Field<Decimal>,
    #[field(read_only)]
    pub miner: Field<Box<models::Miner>>,
    #[field(read_only)]
    pub phrase_count: Field<i64>,
    #[field(required)]
    pub phrases: Field<Vec<String>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub utterance_count: Field<i64>,
}

#[model]
pub struct MinedIntentsListing {
    pub entities: Field<Vec<models::MinerIntent>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct Miner {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(read_only)]
    pub conversation_data_uploaded: Field<bool>,
    #[field(read_only, format = "date")]
    pub conversations_date_range_end: Field<String>,
    #[field(read_only, format = "date")]
    pub conversations_date_range_start: Field<String>,
    #[field(read_only)]
    pub conversations_fetched_count: Field<i64>,
    #[field(read_only)]
    pub conversations_valid_count: Field<i64>,
    #[field(read_only)]
    pub date_completed: Field<Timestamp>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    #[field(read_only)]
    pub date_triggered: Field<Timestamp>,
    #[field(read_only)]
    pub error_info: Field<Box<models::MinerErrorInfo>>,
    #[field(read_only)]
    pub getmined_item_count: Field<i64>,
    pub language: Field<Open<enums::MinerLanguage>>,
    #[field(read_only)]
    pub latest_draft_version: Field<Box<models::Draft>>,
    #[field(read_only)]
    pub media_type: Field<Open<enums::MinerMediaType>>,
    #[field(read_only)]
    pub message: Field<String>,
    pub miner_type: Field<Open<enums::MinerMinerType>>,
    #[field(read_only)]
    pub participant_type: Field<Open<enums::MinerParticipantType>>,
    #[field(read_only)]
    pub queue_ids: Field<Vec<String>>,
    pub seeding: Field<bool>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub status: Field<Open<enums::MinerStatus>>,
    #[field(read_only)]
    pub warning_info: Field<Box<models::MinerErrorInfo>>,
}

#[model]
pub struct MinerErrorInfo {
    pub code: Field<String>,
    pub message: Field<String>,
    pub message_params: Field<Map<Json>>,
    pub message_with_params: Field<String>,
}

#[model]
pub struct MinerExecuteRequest {
    #[field(format = "date")]
    pub date_end: Field<String>,
    #[field(format = "date")]
    pub date_start: Field<String>,
    pub media_type: Field<Open<enums::MinerExecuteRequestMediaType>>,
    pub participant_type: Field<Open<enums::MinerExecuteRequestParticipantType>>,
    pub queue_ids: Field<Vec<String>>,
    pub upload_key: Field<String>,
}

#[model]
pub struct MinerIntent {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub analytic_volume_percent: Field<Decimal>,
    pub miner: Field<Box<models::Miner>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub utterances: Field<Vec<models::Utterance>>,
}

#[model]
pub struct MinerListing {
    pub entities: Field<Vec<models::Miner>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct MinerTopic {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub conversation_count: Field<i64>,
    #[field(read_only)]
    pub conversation_percent: Field<Decimal>,
    #[field(read_only)]
    pub miner: Field<Box<models::Miner>>,
    #[field(read_only)]
    pub phrase_count: Field<i64>,
    pub phrases: Field<Vec<models::TopicPhrase>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(read_only)]
    pub utterance_count: Field<i64>,
}

#[model]
pub struct MinerTopicPhrase {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub topic: Field<Box<models::MinerTopic>>,
    pub utterance_count: Field<i64>,
    pub utterances: Field<Vec<models::Utterance>>,
}

#[model]
pub struct MinerTopicsListing {
    pub entities: Field<Vec<models::MinerTopic>>,
    pub next_uri: Field<String>,
    pub previous_uri: Field<String>,
    pub self_uri: Field<String>,
}

#[model]
pub struct TopicPhrase {
    pub id: Field<String>,
    pub text: Field<String>,
    pub utterance_count: Field<i64>,
}

#[model]
pub struct Utterance {
    pub utterance_text: Field<String>,
}
