// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct HistoryEntry {
    pub action: Field<Open<enums::HistoryEntryAction>>,
    pub agentic_virtual_agent_enabled: Field<bool>,
    pub client: Field<Box<models::DomainEntityRef>>,
    pub resource: Field<String>,
    pub secure: Field<bool>,
    pub timestamp: Field<Timestamp>,
    pub user: Field<Box<models::User>>,
    pub version: Field<String>,
    pub virtual_agent_enabled: Field<bool>,
}

#[model]
pub struct HistoryListing {
    pub id: Field<String>,
    pub name: Field<String>,
    pub action_name: Field<Open<enums::HistoryListingActionName>>,
    pub action_status: Field<Open<enums::HistoryListingActionStatus>>,
    pub client: Field<Box<models::DomainEntityRef>>,
    pub complete: Field<bool>,
    pub completed: Field<Timestamp>,
    pub description: Field<String>,
    pub entities: Field<Vec<models::HistoryEntry>>,
    pub error_code: Field<String>,
    pub error_details: Field<Vec<models::Detail>>,
    pub error_message: Field<String>,
    pub error_message_params: Field<Map<String>>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    pub started: Field<Timestamp>,
    pub system: Field<bool>,
    pub total: Field<i64>,
    pub user: Field<Box<models::User>>,
}

#[model]
pub struct PromptAssetCreate {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub audio_format: Field<Box<models::AudioFormat>>,
    pub duration_seconds: Field<Decimal>,
    #[field(required)]
    pub language: Field<String>,
    #[field(read_only)]
    pub language_default: Field<bool>,
    #[field(read_only)]
    pub media_uri: Field<String>,
    #[field(read_only)]
    pub prompt_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub tags: Field<Map<Vec<String>>>,
    pub text: Field<String>,
    pub tts_string: Field<String>,
    #[field(read_only)]
    pub upload_status: Field<Open<enums::PromptAssetCreateUploadStatus>>,
    #[field(read_only)]
    pub upload_uri: Field<String>,
}

#[model]
pub struct PromptAssetEntityListing {
    pub entities: Field<Vec<models::PromptAsset>>,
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
pub struct PromptEntityListing {
    pub entities: Field<Vec<models::Prompt>>,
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
