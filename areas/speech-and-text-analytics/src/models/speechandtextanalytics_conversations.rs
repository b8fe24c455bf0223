// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ConversationCategoriesEntityListing {
    pub entities: Field<Vec<models::ConversationCategory>>,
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
pub struct ConversationCategory {
    pub id: Field<String>,
    pub name: Field<String>,
    pub criteria: Field<Box<models::Operand>>,
    pub description: Field<String>,
    pub interaction_type: Field<Open<enums::ConversationCategoryInteractionType>>,
}

#[model]
pub struct ConversationInsight {
    pub description: Field<String>,
    pub outcome: Field<String>,
    pub title: Field<String>,
    pub r#type: Field<Open<enums::ConversationInsightType>>,
}

#[model]
pub struct ConversationMetrics {
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    pub empathy_scores: Field<Vec<models::EmpathyScore>>,
    pub participant_metrics: Field<Box<models::ParticipantMetrics>>,
    pub sentiment_score: Field<Decimal>,
    pub sentiment_trend: Field<Decimal>,
    pub sentiment_trend_class: Field<Open<enums::ConversationMetricsSentimentTrendClass>>,
}

#[model]
pub struct EmpathyScore {
    pub score: Field<Decimal>,
    pub user_id: Field<String>,
}

#[model]
pub struct ParticipantMetrics {
    pub acd_duration_percentage: Field<Decimal>,
    pub agent_duration_percentage: Field<Decimal>,
    pub customer_duration_percentage: Field<Decimal>,
    pub ivr_duration_percentage: Field<Decimal>,
    pub other_duration_percentage: Field<Decimal>,
    pub overtalk_count: Field<i64>,
    pub overtalk_duration_percentage: Field<Decimal>,
    pub silence_duration_percentage: Field<Decimal>,
}

#[model]
pub struct SegmentUrl {
    pub recording: Field<Box<models::AddressableEntityRef>>,
    pub url: Field<String>,
}

#[model]
pub struct SentimentData {
    pub insights: Field<Box<models::SentimentInsights>>,
}

#[model]
pub struct SentimentInsightEntry {
    #[field(required)]
    pub description: Field<String>,
    #[field(required)]
    pub title: Field<String>,
}

#[model]
pub struct SentimentInsights {
    pub negative_sentiment_reasons: Field<Vec<models::SentimentInsightEntry>>,
    pub positive_sentiment_reasons: Field<Vec<models::SentimentInsightEntry>>,
}

#[model]
pub struct SpeechTextAnalyticsConversationSummary {
    pub agent_id: Field<String>,
    pub date_created: Field<Timestamp>,
    pub generated: Field<bool>,
    pub insights: Field<Vec<models::ConversationInsight>>,
    pub language: Field<String>,
    pub media_type: Field<Open<enums::SpeechTextAnalyticsConversationSummaryMediaType>>,
    pub source_id: Field<String>,
    pub summary: Field<String>,
    pub summary_id: Field<String>,
    pub summary_type: Field<Open<enums::SpeechTextAnalyticsConversationSummarySummaryType>>,
}

#[model]
pub struct SpeechTextAnalyticsConversationSummaryListing {
    pub entities: Field<Vec<models::SpeechTextAnalyticsConversationSummary>>,
}

#[model]
pub struct TranscriptUrl {
    pub url: Field<String>,
}

#[model]
pub struct TranscriptUrls {
    pub communication_id: Field<String>,
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    pub urls: Field<Vec<models::SegmentUrl>>,
}
