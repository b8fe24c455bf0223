// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete speech and text analytics sentiment feedback.
#[operation(
    method = DELETE,
    path = "/api/v2/speechandtextanalytics/sentimentfeedback",
    status = 204,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:feedback:delete"]
)]
#[derive(Clone)]
pub struct DeleteSpeechandtextanalyticsSentimentfeedback {}

/// List speech and text analytics sentiment feedback.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/sentimentfeedback",
    output = models::SentimentFeedbackEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:feedback:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsSentimentfeedback {
    #[query]
    pub dialect: Option<String>,
}

/// Submit speech and text analytics sentiment feedback.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/sentimentfeedback",
    output = models::SentimentFeedback,
    status = 201,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:feedback:add"]
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsSentimentfeedback {
    #[body]
    pub body: Payload<models::SentimentFeedback>,
}

/// Delete a speech and text analytics sentiment feedback.
#[operation(
    method = DELETE,
    path = "/api/v2/speechandtextanalytics/sentimentfeedback/{sentimentFeedbackId}",
    status = 204,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:feedback:delete"]
)]
#[derive(Clone)]
pub struct DeleteSpeechandtextanalyticsSentimentfeedbackSentimentFeedbackId {
    #[path]
    pub sentiment_feedback_id: String,
}
