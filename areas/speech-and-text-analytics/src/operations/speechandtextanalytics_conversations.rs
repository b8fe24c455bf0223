// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// Get a speech and text analytics conversation.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/conversations/{conversationId}",
    output = models::ConversationMetrics,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["recording:recording:view", "speechAndTextAnalytics:data:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsConversation {
    #[path]
    pub conversation_id: String,
}

/// List a speech and text analytics conversation's categories.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/conversations/{conversationId}/categories",
    output = models::ConversationCategoriesEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:data:view"],
    paging(
        item = models::ConversationCategory,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsConversationCategories {
    #[path]
    pub conversation_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Get a communication's transcript URL.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/conversations/{conversationId}/communications/{communicationId}/transcripturl",
    output = models::TranscriptUrl,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["recording:recording:view", "speechAndTextAnalytics:data:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsConversationCommunicationTranscripturl {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
}

/// Get a communication's transcript URLs.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/conversations/{conversationId}/communications/{communicationId}/transcripturls",
    output = models::TranscriptUrls,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    any_permission = ["recording:recording:view", "recording:recordingSegment:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsConversationCommunicationTranscripturls {
    #[path]
    pub conversation_id: String,
    #[path]
    pub communication_id: String,
}

/// Get a speech and text analytics conversation's sentiments.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/conversations/{conversationId}/sentiments",
    output = models::SentimentData,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:sentimentData:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsConversationSentiments {
    #[path]
    pub conversation_id: String,
}

/// List a speech and text analytics conversation's summaries.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/conversations/{conversationId}/summaries",
    output = models::SpeechTextAnalyticsConversationSummaryListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:aiSummary:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsConversationSummaries {
    #[path]
    pub conversation_id: String,
}
