// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List language understanding domains.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/domains",
    output = models::NluDomainListing,
    areas = ["language-understanding"],
    scopes = ["dialog", "dialog:readonly", "language-understanding", "language-understanding:readonly"],
    any_permission = ["languageUnderstanding:nluDomain:view", "dialog:bot:view"],
    paging(
        item = models::NluDomain,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingDomains {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Create a language understanding domain.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/domains",
    output = models::NluDomain,
    areas = ["language-understanding"],
    scopes = ["dialog", "language-understanding"],
    any_permission = ["languageUnderstanding:nluDomain:add", "dialog:bot:add"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingDomains {
    #[body]
    pub body: Payload<models::NluDomain>,
}

/// Delete a language understanding domain.
#[operation(
    method = DELETE,
    path = "/api/v2/languageunderstanding/domains/{domainId}",
    status = 204,
    areas = ["language-understanding"],
    scopes = ["dialog", "language-understanding"],
    any_permission = ["languageUnderstanding:nluDomain:delete", "dialog:bot:delete"]
)]
#[derive(Clone)]
pub struct DeleteLanguageunderstandingDomain {
    #[path]
    pub domain_id: String,
}

/// Get a language understanding domain.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/domains/{domainId}",
    output = models::NluDomain,
    areas = ["language-understanding"],
    scopes = ["dialog", "dialog:readonly", "language-understanding", "language-understanding:readonly"],
    any_permission = ["languageUnderstanding:nluDomain:view", "dialog:bot:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingDomain {
    #[path]
    pub domain_id: String,
}

/// Update a language understanding domain.
#[operation(
    method = PATCH,
    path = "/api/v2/languageunderstanding/domains/{domainId}",
    output = models::NluDomain,
    areas = ["language-understanding"],
    scopes = ["dialog", "language-understanding"],
    any_permission = ["languageUnderstanding:nluDomain:edit", "dialog:bot:edit"]
)]
#[derive(Clone)]
pub struct PatchLanguageunderstandingDomain {
    #[path]
    pub domain_id: String,
    #[body]
    pub body: Payload<models::NluDomain>,
}

/// List a language understanding domain's feedback.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/domains/{domainId}/feedback",
    output = models::NluFeedbackListing,
    areas = ["language-understanding"],
    scopes = ["dialog", "dialog:readonly", "language-understanding", "language-understanding:readonly"],
    any_permission = ["languageUnderstanding:feedback:view", "dialog:bot:view"],
    paging(
        item = models::NluFeedbackResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingDomainFeedback {
    #[path]
    pub domain_id: String,
    #[query]
    pub intent_name: Option<String>,
    #[query(values = ["Incorrect", "Correct", "Unknown", "Disabled"])]
    pub assessment: Option<String>,
    #[query(format = "date")]
    pub date_start: Option<String>,
    #[query(format = "date")]
    pub date_end: Option<String>,
    #[query]
    pub include_deleted: Option<bool>,
    #[query]
    pub language: Option<String>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = false)]
    pub enable_cursor_pagination: Option<bool>,
    #[query(default = true)]
    pub include_training_utterances: Option<bool>,
    #[query]
    pub after: Option<String>,
    #[query(values = ["version", "dateCreated", "text", "intents"])]
    pub fields: Option<Vec<String>>,
}

/// Submit a language understanding domain's feedback.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/domains/{domainId}/feedback",
    output = models::NluFeedbackResponse,
    areas = ["language-understanding"],
    scopes = ["dialog", "language-understanding"],
    any_permission = ["languageUnderstanding:feedback:add", "dialog:bot:add"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingDomainFeedback {
    #[path]
    pub domain_id: String,
    #[body]
    pub body: Payload<models::NluFeedbackRequest>,
}

/// Delete a language understanding domain's feedback.
#[operation(
    method = DELETE,
    path = "/api/v2/languageunderstanding/domains/{domainId}/feedback/{feedbackId}",
    status = 204,
    areas = ["language-understanding"],
    scopes = ["dialog", "language-understanding"],
    any_permission = ["languageUnderstanding:feedback:delete", "dialog:bot:delete"]
)]
#[derive(Clone)]
pub struct DeleteLanguageunderstandingDomainFeedbackFeedbackId {
    #[path]
    pub domain_id: String,
    #[path]
    pub feedback_id: String,
}

/// Get a language understanding domain's feedback.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/domains/{domainId}/feedback/{feedbackId}",
    output = models::NluFeedbackResponse,
    areas = ["language-understanding"],
    scopes = ["dialog", "dialog:readonly", "language-understanding", "language-understanding:readonly"],
    any_permission = ["languageUnderstanding:feedback:view", "dialog:bot:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingDomainFeedbackFeedbackId {
    #[path]
    pub domain_id: String,
    #[path]
    pub feedback_id: String,
    #[query(values = ["version", "dateCreated", "text", "intents"])]
    pub fields: Option<Vec<String>>,
}

/// List a language understanding domain's versions.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/domains/{domainId}/versions",
    output = models::NluDomainVersionListing,
    areas = ["language-understanding"],
    scopes = ["dialog", "dialog:readonly", "language-understanding", "language-understanding:readonly"],
    any_permission = ["languageUnderstanding:nluDomainVersion:view", "dialog:botVersion:view"],
    paging(
        item = models::NluDomainVersion,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingDomainVersions {
    #[path]
    pub domain_id: String,
    #[query]
    pub include_utterances: Option<bool>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Add to a language understanding domain's versions.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/domains/{domainId}/versions",
    output = models::NluDomainVersion,
    areas = ["language-understanding"],
    scopes = ["dialog", "language-understanding"],
    any_permission = ["languageUnderstanding:nluDomainVersion:add", "dialog:botVersion:add"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingDomainVersions {
    #[path]
    pub domain_id: String,
    #[body]
    pub body: Payload<models::NluDomainVersion>,
    #[query]
    pub include_utterances: Option<bool>,
}

/// Delete a language understanding domain's version.
#[operation(
    method = DELETE,
    path = "/api/v2/languageunderstanding/domains/{domainId}/versions/{domainVersionId}",
    status = 204,
    areas = ["language-understanding"],
    scopes = ["dialog", "language-understanding"],
    any_permission = ["languageUnderstanding:nluDomainVersion:delete", "dialog:botVersion:delete"]
)]
#[derive(Clone)]
pub struct DeleteLanguageunderstandingDomainVersion {
    #[path]
    pub domain_id: String,
    #[path]
    pub domain_version_id: String,
}

/// Get a language understanding domain's version.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/domains/{domainId}/versions/{domainVersionId}",
    output = models::NluDomainVersion,
    areas = ["language-understanding"],
    scopes = ["dialog", "dialog:readonly", "language-understanding", "language-understanding:readonly"],
    any_permission = ["languageUnderstanding:nluDomainVersion:view", "dialog:botVersion:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingDomainVersion {
    #[path]
    pub domain_id: String,
    #[path]
    pub domain_version_id: String,
    #[query]
    pub include_utterances: Option<bool>,
}

/// Replace a language understanding domain's version.
#[operation(
    method = PUT,
    path = "/api/v2/languageunderstanding/domains/{domainId}/versions/{domainVersionId}",
    output = models::NluDomainVersion,
    areas = ["language-understanding"],
    scopes = ["dialog", "language-understanding"],
    any_permission = ["languageUnderstanding:nluDomainVersion:edit", "dialog:botVersion:edit"],
    read_before(query = ["includeUtterances=true"])
)]
#[derive(Clone)]
pub struct PutLanguageunderstandingDomainVersion {
    #[path]
    pub domain_id: String,
    #[path]
    pub domain_version_id: String,
    #[body]
    pub body: Payload<models::NluDomainVersion>,
}

/// Detect a language understanding domain's version.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/domains/{domainId}/versions/{domainVersionId}/detect",
    output = models::NluDetectionResponse,
    areas = ["language-understanding"],
    effect = read,
    resend_safe = true,
    scopes = ["dialog", "dialog:readonly", "language-understanding", "language-understanding:readonly"],
    any_permission = ["languageUnderstanding:nluDomainVersion:view", "dialog:botVersion:view"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingDomainVersionDetect {
    #[path]
    pub domain_id: String,
    #[path]
    pub domain_version_id: String,
    #[body]
    pub body: Payload<models::NluDetectionRequest>,
}

/// Publish a language understanding domain's version.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/domains/{domainId}/versions/{domainVersionId}/publish",
    output = models::NluDomainVersion,
    areas = ["language-understanding"],
    scopes = ["dialog", "language-understanding"],
    any_permission = ["languageUnderstanding:nluDomainVersion:add", "dialog:botVersion:add"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingDomainVersionPublish {
    #[path]
    pub domain_id: String,
    #[path]
    pub domain_version_id: String,
}

/// Get a version's report.
#[operation(
    method = GET,
    path = "/api/v2/languageunderstanding/domains/{domainId}/versions/{domainVersionId}/report",
    output = models::NluDomainVersionQualityReport,
    areas = ["language-understanding"],
    scopes = ["dialog", "dialog:readonly", "language-understanding", "language-understanding:readonly"],
    any_permission = ["languageUnderstanding:nluDomainVersion:view", "dialog:botVersion:view"]
)]
#[derive(Clone)]
pub struct GetLanguageunderstandingDomainVersionReport {
    #[path]
    pub domain_id: String,
    #[path]
    pub domain_version_id: String,
}

/// Train a language understanding domain's version.
#[operation(
    method = POST,
    path = "/api/v2/languageunderstanding/domains/{domainId}/versions/{domainVersionId}/train",
    output = models::NluDomainVersionTrainingResponse,
    areas = ["language-understanding"],
    scopes = ["dialog", "language-understanding"],
    any_permission = ["languageUnderstanding:nluDomainVersion:edit", "dialog:botVersion:edit"]
)]
#[derive(Clone)]
pub struct PostLanguageunderstandingDomainVersionTrain {
    #[path]
    pub domain_id: String,
    #[path]
    pub domain_version_id: String,
}
