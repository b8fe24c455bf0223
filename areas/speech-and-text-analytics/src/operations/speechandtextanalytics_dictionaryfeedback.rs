// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List speech and text analytics dictionary feedback.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/dictionaryfeedback",
    output = models::DictionaryFeedbackEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:dictionaryterm:view"],
    paging(
        item = models::ListedDictionaryFeedback,
        items = "entities",
        next_uri = "nextUri",
        param = "nextPage",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsDictionaryfeedback {
    #[query]
    pub dialect: Option<String>,
    #[query(values = ["Genesys", "GenesysExtended"])]
    pub transcription_engine: Option<String>,
    #[query]
    pub next_page: Option<String>,
    #[query(default = 500)]
    pub page_size: Option<i64>,
}

/// Submit speech and text analytics dictionary feedback.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/dictionaryfeedback",
    output = models::DictionaryFeedback,
    status = 201,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:dictionaryterm:add"]
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsDictionaryfeedback {
    #[body]
    pub body: Payload<models::DictionaryFeedback>,
}

/// Delete a speech and text analytics dictionary feedback.
#[operation(
    method = DELETE,
    path = "/api/v2/speechandtextanalytics/dictionaryfeedback/{dictionaryFeedbackId}",
    status = 204,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:dictionaryterm:delete"]
)]
#[derive(Clone)]
pub struct DeleteSpeechandtextanalyticsDictionaryfeedbackDictionaryFeedbackId {
    #[path]
    pub dictionary_feedback_id: String,
}

/// Get a speech and text analytics dictionary feedback.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/dictionaryfeedback/{dictionaryFeedbackId}",
    output = models::DictionaryFeedback,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:dictionaryterm:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsDictionaryfeedbackDictionaryFeedbackId {
    #[path]
    pub dictionary_feedback_id: String,
}

/// Replace a speech and text analytics dictionary feedback.
#[operation(
    method = PUT,
    path = "/api/v2/speechandtextanalytics/dictionaryfeedback/{dictionaryFeedbackId}",
    output = models::DictionaryFeedback,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:dictionaryterm:edit"]
)]
#[derive(Clone)]
pub struct PutSpeechandtextanalyticsDictionaryfeedbackDictionaryFeedbackId {
    #[path]
    pub dictionary_feedback_id: String,
    #[body]
    pub body: Option<Payload<models::DictionaryFeedback>>,
}
