// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List speech and text analytics topics.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/topics",
    output = models::TopicsEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:topic:view"],
    paging(
        item = models::ListedTopic,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsTopics {
    #[query]
    pub next_page: Option<String>,
    #[query(default = 20)]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query(values = ["latest", "published"])]
    pub state: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub ids: Option<Vec<String>>,
    #[query(
        values = ["en-US", "es-US", "en-AU", "en-GB", "en-ZA", "es-ES", "en-IN", "fr-FR", "fr-CA", "it-IT",
            "de-DE", "pt-BR", "pl-PL", "pt-PT", "nl-NL", "ko-KR"]
    )]
    pub dialects: Option<Vec<String>>,
    #[query(values = ["name", "matchingType"])]
    pub sort_by: Option<String>,
    #[query(values = ["asc", "desc"])]
    pub sort_order: Option<String>,
}

/// Create a speech and text analytics topic.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/topics",
    output = models::Topic,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:topic:add"]
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsTopics {
    #[body]
    pub body: Payload<models::TopicRequest>,
}

/// List speech and text analytics topic dialects.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/topics/dialects",
    output = models::EntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsTopicsDialects {}

/// List speech and text analytics topic general.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/topics/general",
    output = models::GeneralTopicsEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:topic:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsTopicsGeneral {
    #[query(
        values = ["ar-001", "ar-AE", "ar-BH", "ar-EG", "ar-IL", "ar-SA", "ar-TN", "da-DK", "de-CH", "de-DE",
            "en-AU", "en-GB", "en-HK", "en-IE", "en-IN", "en-NZ", "en-SG", "en-US", "en-ZA", "es-ES", "es-US",
            "fi-FI", "fr-CA", "fr-FR", "he-IL", "hi-IN", "it-IT", "ja-JP", "ko-KR", "nb-NO", "nl-NL", "pl-PL",
            "pt-BR", "pt-PT", "sv-SE", "tr-TR", "zh-CN", "zh-HK", "zh-TW", "zu-ZA"]
    )]
    pub dialect: Option<String>,
}

/// List speech and text analytics topic general status.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/topics/general/status",
    output = models::UnifiedGeneralTopicEntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:topic:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsTopicsGeneralStatus {
    #[query(
        values = ["ar-001", "ar-AE", "ar-BH", "ar-EG", "ar-IL", "ar-SA", "ar-TN", "da-DK", "de-CH", "de-DE",
            "en-AU", "en-GB", "en-HK", "en-IE", "en-IN", "en-NZ", "en-SG", "en-US", "en-ZA", "es-ES", "es-US",
            "fi-FI", "fr-CA", "fr-FR", "he-IL", "hi-IN", "it-IT", "ja-JP", "ko-KR", "nb-NO", "nl-NL", "pl-PL",
            "pt-BR", "pt-PT", "sv-SE", "tr-TR", "zh-CN", "zh-HK", "zh-TW", "zu-ZA"]
    )]
    pub dialect: Option<String>,
}

/// Start a speech and text analytics topic generated phrase job.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/topics/generatedphrases/jobs",
    output = Json,
    areas = ["speech-and-text-analytics"],
    lifecycle = preview,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/speechandtextanalytics/topics/generatedphrases/jobs/{id}",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsTopicsGeneratedphrasesJobs {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get a speech and text analytics topic generated phrase job.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/topics/generatedphrases/jobs/{jobId}",
    output = Json,
    areas = ["speech-and-text-analytics"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsTopicsGeneratedphrasesJob {
    #[path]
    pub job_id: String,
}

/// Start a speech and text analytics topic publish job.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/topics/publishjobs",
    output = models::TopicJob,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:topic:publish"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::TopicJob,
        poll = "/api/v2/speechandtextanalytics/topics/publishjobs/{id}",
        state = ["state"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsTopicsPublishjobs {
    #[body]
    pub body: Payload<models::TopicJobRequest>,
}

/// Get a speech and text analytics topic publish job.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/topics/publishjobs/{jobId}",
    output = models::TopicJob,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:topic:publish"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsTopicsPublishjob {
    #[path]
    pub job_id: String,
}

/// Start a speech and text analytics topic test phrase job.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/topics/testphrase/jobs",
    output = models::TestTopicPhraseJobs,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:topic:testPhrase"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::TestTopicPhraseJob,
        poll = "/api/v2/speechandtextanalytics/topics/testphrase/jobs/{id}",
        state = ["state"],
        success = ["Completed"]
    )
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsTopicsTestphraseJobs {
    #[body]
    pub body: Payload<models::TestTopicPhraseJobRequest>,
}

/// Get a speech and text analytics topic test phrase job.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/topics/testphrase/jobs/{jobId}",
    output = models::TestTopicPhraseJob,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:topic:testPhrase"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsTopicsTestphraseJob {
    #[path]
    pub job_id: String,
}

/// Delete a speech and text analytics topic.
#[operation(
    method = DELETE,
    path = "/api/v2/speechandtextanalytics/topics/{topicId}",
    status = 204,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:topic:delete"]
)]
#[derive(Clone)]
pub struct DeleteSpeechandtextanalyticsTopic {
    #[path]
    pub topic_id: String,
}

/// Get a speech and text analytics topic.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/topics/{topicId}",
    output = models::Topic,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:topic:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsTopic {
    #[path]
    pub topic_id: String,
}

/// Replace a speech and text analytics topic.
#[operation(
    method = PUT,
    path = "/api/v2/speechandtextanalytics/topics/{topicId}",
    output = models::Topic,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:topic:edit"]
)]
#[derive(Clone)]
pub struct PutSpeechandtextanalyticsTopic {
    #[path]
    pub topic_id: String,
    #[body]
    pub body: Payload<models::TopicRequest>,
}
