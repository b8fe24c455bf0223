// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Decimal, Field, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct ConversationEditedInput {
    pub date_modified: Field<Timestamp>,
    pub text: Field<String>,
}

#[model]
pub struct ConversationSessionSummary {
    pub id: Field<String>,
    pub communication: Field<Box<models::Entity>>,
    pub confidence: Field<Decimal>,
    pub date_created: Field<Timestamp>,
    pub edited_summary: Field<Box<models::ConversationEditedInput>>,
    pub followup: Field<Box<models::ConversationSummaryFollowup>>,
    pub language: Field<String>,
    pub media_type: Field<Open<enums::ConversationSessionSummaryMediaType>>,
    pub participants: Field<Vec<models::AddressableEntityRef>>,
    pub predicted_wrapup_codes: Field<Vec<models::ConversationSummaryWrapupCode>>,
    pub reason: Field<Box<models::ConversationSummaryReason>>,
    pub resolution: Field<Box<models::ConversationSummaryResolution>>,
    pub status: Field<Open<enums::ConversationSessionSummaryStatus>>,
    pub text: Field<String>,
}

#[model]
pub struct ConversationSummariesGetResponse {
    pub conversation: Field<Box<models::AddressableEntityRef>>,
    pub session_summaries: Field<Vec<models::ConversationSessionSummary>>,
    pub summary: Field<Box<models::ConversationSummary>>,
}

#[model]
pub struct ConversationSummary {
    pub id: Field<String>,
    pub confidence: Field<Decimal>,
    pub date_created: Field<Timestamp>,
    pub edited_summary: Field<Box<models::ConversationEditedInput>>,
    pub followup: Field<Box<models::ConversationSummaryFollowup>>,
    pub language: Field<String>,
    pub media_type: Field<Open<enums::ConversationSummaryMediaType>>,
    pub participants: Field<Vec<models::AddressableEntityRef>>,
    pub predicted_wrapup_codes: Field<Vec<models::ConversationSummaryWrapupCode>>,
    pub reason: Field<Box<models::ConversationSummaryReason>>,
    pub resolution: Field<Box<models::ConversationSummaryResolution>>,
    pub status: Field<Open<enums::ConversationSummaryStatus>>,
    pub text: Field<String>,
}

#[model]
pub struct ConversationSummaryFollowup {
    pub confidence: Field<Decimal>,
    pub description: Field<String>,
    pub text: Field<String>,
}

#[model]
pub struct ConversationSummaryReason {
    pub confidence: Field<Decimal>,
    pub description: Field<String>,
    pub text: Field<String>,
}

#[model]
pub struct ConversationSummaryResolution {
    pub confidence: Field<Decimal>,
    pub description: Field<String>,
    pub outcome: Field<String>,
    pub text: Field<String>,
}

#[model]
pub struct ConversationSummaryWrapupCode {
    pub id: Field<String>,
    pub name: Field<String>,
    pub confidence: Field<Decimal>,
    pub description: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct EngagementRequest {
    pub status: Field<Open<enums::EngagementRequestStatus>>,
    pub visibility: Field<Open<enums::EngagementRequestVisibility>>,
}

#[model]
pub struct FeedbackAddRequest {
    pub rating: Field<Open<enums::FeedbackAddRequestRating>>,
    #[field(required)]
    pub summary: Field<String>,
}

#[model]
pub struct FeedbackUpdateRequest {
    pub rating: Field<Open<enums::FeedbackUpdateRequestRating>>,
    pub summary: Field<String>,
}
