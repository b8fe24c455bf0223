// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Map, Open, model};

use crate::{enums, models};

#[model]
pub struct SystemPrompt {
    pub id: Field<String>,
    pub name: Field<String>,
    pub description: Field<String>,
    pub resources: Field<Vec<models::SystemPromptAsset>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct SystemPromptAsset {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only)]
    pub audio_format: Field<Box<models::AudioFormat>>,
    pub duration_seconds: Field<Decimal>,
    pub has_default: Field<bool>,
    #[field(required)]
    pub language: Field<String>,
    pub language_default: Field<bool>,
    pub media_uri: Field<String>,
    pub prompt_id: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub tags: Field<Map<Vec<String>>>,
    pub text: Field<String>,
    pub tts_string: Field<String>,
    pub upload_status: Field<Open<enums::SystemPromptAssetUploadStatus>>,
    #[field(read_only)]
    pub upload_uri: Field<String>,
}

#[model]
pub struct SystemPromptAssetEntityListing {
    pub entities: Field<Vec<models::SystemPromptAsset>>,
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
pub struct SystemPromptEntityListing {
    pub entities: Field<Vec<models::SystemPrompt>>,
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
