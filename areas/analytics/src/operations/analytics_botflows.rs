// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List an analytics bot flow's division reporting turns.
#[operation(
    method = GET,
    path = "/api/v2/analytics/botflows/{botFlowId}/divisions/reportingturns",
    output = models::ReportingTurnsResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:botFlowDivisionAwareReportingTurn:view"],
    paging(
        item = models::ReportingTurn,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsBotflowDivisionsReportingturns {
    #[path]
    pub bot_flow_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = "50")]
    pub page_size: Option<String>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query]
    pub action_id: Option<String>,
    #[query]
    pub session_id: Option<String>,
    #[query]
    pub language: Option<String>,
    #[query(
        values = ["AgentRequestedByUser", "ConfirmationRequired", "DisambiguationRequired", "Error",
            "ExpressionError", "NoInputCollection", "NoInputConfirmation", "NoInputDisambiguation",
            "NoMatchCollection", "NoMatchConfirmation", "NoMatchDisambiguation", "SuccessCollection",
            "SkippedCollection", "SuccessConfirmationNo", "SuccessConfirmationYes", "SuccessDisambiguation",
            "SuccessDisambiguationNone", "GuardrailsViolation"]
    )]
    pub ask_action_results: Option<String>,
}

/// List an analytics bot flow's reporting turns.
#[operation(
    method = GET,
    path = "/api/v2/analytics/botflows/{botFlowId}/reportingturns",
    output = models::ReportingTurnsResponse,
    areas = ["analytics"],
    lifecycle = deprecated,
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:botFlowReportingTurn:view"],
    paging(
        item = models::ReportingTurn,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsBotflowReportingturns {
    #[path]
    pub bot_flow_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = "50")]
    pub page_size: Option<String>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query]
    pub action_id: Option<String>,
    #[query]
    pub session_id: Option<String>,
    #[query]
    pub language: Option<String>,
    #[query(
        values = ["AgentRequestedByUser", "ConfirmationRequired", "DisambiguationRequired", "Error",
            "ExpressionError", "NoInputCollection", "NoInputConfirmation", "NoInputDisambiguation",
            "NoMatchCollection", "NoMatchConfirmation", "NoMatchDisambiguation", "SuccessCollection",
            "SkippedCollection", "SuccessConfirmationNo", "SuccessConfirmationYes", "SuccessDisambiguation",
            "SuccessDisambiguationNone", "GuardrailsViolation"]
    )]
    pub ask_action_results: Option<String>,
}

/// List an analytics bot flow's sessions.
#[operation(
    method = GET,
    path = "/api/v2/analytics/botflows/{botFlowId}/sessions",
    output = models::SessionsResponse,
    areas = ["analytics"],
    scopes = ["analytics", "analytics:readonly"],
    any_permission = ["analytics:botFlowSession:view"],
    paging(
        item = models::BotFlowSession,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetAnalyticsBotflowSessions {
    #[path]
    pub bot_flow_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = "50")]
    pub page_size: Option<String>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query(
        values = ["Unknown", "UserExit", "BotExit", "Error", "RecognitionFailure", "UserDisconnect",
            "BotDisconnect", "SessionExpired", "Transfer"]
    )]
    pub bot_result_categories: Option<String>,
    #[query]
    pub end_language: Option<String>,
}
