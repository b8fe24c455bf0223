// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// Query quality conversation audits.
#[operation(
    method = POST,
    path = "/api/v2/quality/conversations/audits/query",
    output = models::QualityAuditQueryExecutionStatusResponse,
    areas = ["quality"],
    effect = read,
    resend_safe = false,
    scopes = ["quality", "quality:readonly"],
    all_permissions = ["audits:interactionDetails:view"],
    job(
        failure = ["Failed", "Cancelled"],
        id = ["id"],
        item = models::QualityAuditLogMessage,
        items = "entities",
        poll = "/api/v2/quality/conversations/audits/query/{id}",
        results = "/api/v2/quality/conversations/audits/query/{id}/results",
        state = ["state"],
        success = ["Succeeded"]
    )
)]
#[derive(Clone)]
pub struct PostQualityConversationsAuditsQuery {
    #[body]
    pub body: Payload<models::QMAuditQueryRequest>,
}

/// Get a quality conversation audit query.
#[operation(
    method = GET,
    path = "/api/v2/quality/conversations/audits/query/{transactionId}",
    output = models::QualityAuditQueryExecutionStatusResponse,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    all_permissions = ["audits:interactionDetails:view"]
)]
#[derive(Clone)]
pub struct GetQualityConversationsAuditsQueryTransactionId {
    #[path]
    pub transaction_id: String,
}

/// List a quality conversation audit query's results.
#[operation(
    method = GET,
    path = "/api/v2/quality/conversations/audits/query/{transactionId}/results",
    output = models::QualityAuditQueryExecutionResultsResponse,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    all_permissions = ["audits:interactionDetails:view"],
    paging(
        cursors = ["cursor"],
        item = models::QualityAuditLogMessage,
        items = "entities",
        param = "cursor",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetQualityConversationsAuditsQueryTransactionIdResults {
    #[path]
    pub transaction_id: String,
    #[query]
    pub cursor: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(values = ["user"])]
    pub expand: Option<Vec<String>>,
}

/// List a quality conversation's audits.
#[operation(
    method = GET,
    path = "/api/v2/quality/conversations/{conversationId}/audits",
    output = Json,
    areas = ["quality"],
    lifecycle = retired,
    paging(
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetQualityConversationAudits {
    #[path]
    pub conversation_id: String,
    #[query]
    pub page_size: Option<i64>,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query]
    pub next_page: Option<String>,
    #[query]
    pub previous_page: Option<String>,
    #[query]
    pub recording_id: Option<String>,
    #[query]
    pub entity_type: Option<String>,
}

/// Add to a quality conversation's evaluations.
#[operation(
    method = POST,
    path = "/api/v2/quality/conversations/{conversationId}/evaluations",
    output = models::Evaluation,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:evaluation:add"]
)]
#[derive(Clone)]
pub struct PostQualityConversationEvaluations {
    #[path]
    pub conversation_id: String,
    #[body]
    pub body: Payload<models::EvaluationCreateBody>,
    #[header(
        name = "Idempotency-Key",
        aliases = ["idempotencyKey"],
        pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
    )]
    pub idempotency_key: Option<String>,
    #[query]
    pub expand: Option<String>,
}

/// Delete a quality conversation's evaluation.
#[operation(
    method = DELETE,
    path = "/api/v2/quality/conversations/{conversationId}/evaluations/{evaluationId}",
    output = models::EvaluationResponse,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:evaluation:delete"]
)]
#[derive(Clone)]
pub struct DeleteQualityConversationEvaluation {
    #[path]
    pub conversation_id: String,
    #[path]
    pub evaluation_id: String,
    #[query]
    pub expand: Option<String>,
}

/// Get a quality conversation's evaluation.
#[operation(
    method = GET,
    path = "/api/v2/quality/conversations/{conversationId}/evaluations/{evaluationId}",
    output = models::EvaluationResponse,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:evaluation:view", "quality:evaluation:assign", "quality:evaluation:release"]
)]
#[derive(Clone)]
pub struct GetQualityConversationEvaluation {
    #[path]
    pub conversation_id: String,
    #[path]
    pub evaluation_id: String,
    #[query]
    pub expand: Option<String>,
}

/// Replace a quality conversation's evaluation.
#[operation(
    method = PUT,
    path = "/api/v2/quality/conversations/{conversationId}/evaluations/{evaluationId}",
    output = models::EvaluationResponse,
    areas = ["quality"],
    scopes = ["quality"],
    any_permission = ["quality:evaluation:edit", "quality:evaluation:editScore",
        "quality:evaluation:editAgentSignoff"]
)]
#[derive(Clone)]
pub struct PutQualityConversationEvaluation {
    #[path]
    pub conversation_id: String,
    #[path]
    pub evaluation_id: String,
    #[body]
    pub body: Payload<models::Evaluation>,
    #[query]
    pub expand: Option<String>,
}

/// List a quality conversation's surveys.
#[operation(
    method = GET,
    path = "/api/v2/quality/conversations/{conversationId}/surveys",
    output = Vec<models::Survey>,
    areas = ["quality"],
    scopes = ["quality", "quality:readonly"],
    any_permission = ["quality:survey:view"]
)]
#[derive(Clone)]
pub struct GetQualityConversationSurveys {
    #[path]
    pub conversation_id: String,
}
