// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct SummarySetting {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(required)]
    pub name: Field<String>,
    #[field(min_items = 0, max_items = 10)]
    pub custom_entities: Field<Vec<models::SummarySettingCustomEntity>>,
    #[field(read_only)]
    pub date_created: Field<Timestamp>,
    #[field(read_only)]
    pub date_modified: Field<Timestamp>,
    pub format: Field<Open<enums::SummarySettingFormat>>,
    pub integration_id: Field<String>,
    #[field(read_only)]
    pub interaction_type: Field<Open<enums::SummarySettingInteractionType>>,
    #[field(required)]
    pub language: Field<String>,
    #[field(name = "maskPII")]
    pub mask_pii: Field<Box<models::SummarySettingPII>>,
    pub participant_labels: Field<Box<models::SummarySettingParticipantLabels>>,
    pub predefined_insights: Field<Vec<Open<enums::SummarySettingPredefinedInsights>>>,
    pub prompt: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    pub service_type: Field<Open<enums::SummarySettingServiceType>>,
    pub setting_type: Field<Open<enums::SummarySettingSettingType>>,
    pub summary_type: Field<Open<enums::SummarySettingSummaryType>>,
    pub timeout_duration: Field<i64>,
}

#[model]
pub struct SummarySettingCustomEntity {
    pub description: Field<String>,
    pub label: Field<String>,
}

#[model]
pub struct SummarySettingEntityListing {
    pub entities: Field<Vec<models::SummarySetting>>,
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
pub struct SummarySettingPII {
    #[field(required)]
    pub all: Field<bool>,
}

#[model]
pub struct SummarySettingParticipantLabels {
    pub external: Field<String>,
    pub internal: Field<String>,
}

#[model]
pub struct SummarySettingWithTranscript {
    #[field(
        required,
        pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-4[a-fA-F0-9]{3}-[89abAB][a-fA-F0-9]{3}-[a-fA-F0-9]{12}"
    )]
    pub summary_preview_session_id: Field<String>,
    #[field(required)]
    pub summary_setting: Field<Box<models::SummarySetting>>,
    #[field(required)]
    pub transcript: Field<String>,
}
