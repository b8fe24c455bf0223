// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Get alerting alert active.
#[operation(
    method = GET,
    path = "/api/v2/alerting/alerts/active",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAlertingAlertsActive {}

/// Delete alerting alert all.
#[operation(
    method = DELETE,
    path = "/api/v2/alerting/alerts/all",
    output = Option<models::Empty>,
    areas = ["alerting"],
    scopes = ["alerting"],
    all_permissions = ["alerting:alert:edit"]
)]
#[derive(Clone)]
pub struct DeleteAlertingAlertsAll {}

/// Update alerting alert all.
#[operation(
    method = PATCH,
    path = "/api/v2/alerting/alerts/all",
    output = Option<models::Empty>,
    areas = ["alerting"],
    scopes = ["alerting"],
    all_permissions = ["alerting:alert:edit"]
)]
#[derive(Clone)]
pub struct PatchAlertingAlertsAll {
    #[body]
    pub body: Option<Payload<models::CommonAllAlertUpdateRequest>>,
}

/// Update alerting alerts in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/alerting/alerts/bulk",
    output = models::BulkResponse,
    areas = ["alerting"],
    scopes = ["alerting"],
    all_permissions = ["alerting:alert:edit"]
)]
#[derive(Clone)]
pub struct PatchAlertingAlertsBulk {
    #[body]
    pub body: Payload<models::CommonAlertBulkUpdateRequest>,
}

/// Query alerting alerts.
#[operation(
    method = POST,
    path = "/api/v2/alerting/alerts/query",
    output = models::AlertListing,
    areas = ["alerting"],
    effect = read,
    resend_safe = true,
    scopes = ["alerting", "alerting:readonly"],
    all_permissions = ["alerting:alert:view"],
    paging(
        item = models::CommonAlert,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostAlertingAlertsQuery {
    #[body]
    pub body: Option<Payload<models::GetAlertQuery>>,
}

/// Delete an alerting alert.
#[operation(
    method = DELETE,
    path = "/api/v2/alerting/alerts/{alertId}",
    status = 204,
    areas = ["alerting"],
    scopes = ["alerting"],
    all_permissions = ["alerting:alert:delete"]
)]
#[derive(Clone)]
pub struct DeleteAlertingAlert {
    #[path]
    pub alert_id: String,
}

/// Get an alerting alert.
#[operation(
    method = GET,
    path = "/api/v2/alerting/alerts/{alertId}",
    output = models::CommonAlert,
    areas = ["alerting"],
    scopes = ["alerting", "alerting:readonly"],
    all_permissions = ["alerting:alert:view"]
)]
#[derive(Clone)]
pub struct GetAlertingAlert {
    #[path]
    pub alert_id: String,
}

/// Update an alerting alert.
#[operation(
    method = PATCH,
    path = "/api/v2/alerting/alerts/{alertId}",
    output = models::CommonAlert,
    areas = ["alerting"],
    scopes = ["alerting"],
    all_permissions = ["alerting:alert:edit"]
)]
#[derive(Clone)]
pub struct PatchAlertingAlert {
    #[path]
    pub alert_id: String,
    #[body]
    pub body: Option<Payload<models::AlertRequest>>,
}

/// Replace an alerting alert.
#[operation(
    method = PUT,
    path = "/api/v2/alerting/alerts/{alertId}",
    output = models::AlertingUnreadStatus,
    areas = ["alerting"],
    scopes = ["alerting"],
    all_permissions = ["alerting:alert:edit"]
)]
#[derive(Clone)]
pub struct PutAlertingAlert {
    #[path]
    pub alert_id: String,
    #[body]
    pub body: Option<Payload<models::AlertingUnreadStatus>>,
}

/// Get alerting interaction stat alerts.
#[operation(
    method = GET,
    path = "/api/v2/alerting/interactionstats/alerts",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAlertingInteractionstatsAlerts {
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Get alerting interaction stat alert unread.
#[operation(
    method = GET,
    path = "/api/v2/alerting/interactionstats/alerts/unread",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAlertingInteractionstatsAlertsUnread {}

/// Delete an alerting interaction stat alert.
#[operation(
    method = DELETE,
    path = "/api/v2/alerting/interactionstats/alerts/{alertId}",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct DeleteAlertingInteractionstatsAlert {
    #[path]
    pub alert_id: String,
}

/// Get an alerting interaction stat alert.
#[operation(
    method = GET,
    path = "/api/v2/alerting/interactionstats/alerts/{alertId}",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAlertingInteractionstatsAlert {
    #[path]
    pub alert_id: String,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Replace an alerting interaction stat alert.
#[operation(
    method = PUT,
    path = "/api/v2/alerting/interactionstats/alerts/{alertId}",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutAlertingInteractionstatsAlert {
    #[path]
    pub alert_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Get alerting interaction stat rules.
#[operation(
    method = GET,
    path = "/api/v2/alerting/interactionstats/rules",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAlertingInteractionstatsRules {
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Create an alerting interaction stat rule.
#[operation(
    method = POST,
    path = "/api/v2/alerting/interactionstats/rules",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostAlertingInteractionstatsRules {
    #[body]
    pub body: Payload<Map<Json>>,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Delete an alerting interaction stat rule.
#[operation(
    method = DELETE,
    path = "/api/v2/alerting/interactionstats/rules/{ruleId}",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct DeleteAlertingInteractionstatsRule {
    #[path]
    pub rule_id: String,
}

/// Get an alerting interaction stat rule.
#[operation(
    method = GET,
    path = "/api/v2/alerting/interactionstats/rules/{ruleId}",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetAlertingInteractionstatsRule {
    #[path]
    pub rule_id: String,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Replace an alerting interaction stat rule.
#[operation(
    method = PUT,
    path = "/api/v2/alerting/interactionstats/rules/{ruleId}",
    output = Json,
    areas = ["alerting"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutAlertingInteractionstatsRule {
    #[path]
    pub rule_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Create an alerting rule.
#[operation(
    method = POST,
    path = "/api/v2/alerting/rules",
    output = models::CommonRule,
    areas = ["alerting"],
    scopes = ["alerting"],
    all_permissions = ["alerting:rule:add"]
)]
#[derive(Clone)]
pub struct PostAlertingRules {
    #[body]
    pub body: Payload<models::CommonRule>,
}

/// Update alerting rules in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/alerting/rules/bulk",
    output = models::BulkResponse,
    areas = ["alerting"],
    scopes = ["alerting"],
    all_permissions = ["alerting:rule:edit"]
)]
#[derive(Clone)]
pub struct PatchAlertingRulesBulk {
    #[body]
    pub body: Payload<models::CommonRuleBulkUpdateNotificationsRequest>,
}

/// Remove alerting rules in bulk.
#[operation(
    method = POST,
    path = "/api/v2/alerting/rules/bulk/remove",
    output = models::BulkResponse,
    areas = ["alerting"],
    effect = delete,
    resend_safe = false,
    scopes = ["alerting"],
    all_permissions = ["alerting:rule:delete"]
)]
#[derive(Clone)]
pub struct PostAlertingRulesBulkRemove {
    #[body]
    pub body: Payload<models::CommonRuleBulkDeleteRequest>,
}

/// Query alerting rules.
#[operation(
    method = POST,
    path = "/api/v2/alerting/rules/query",
    output = models::CommonRuleContainer,
    areas = ["alerting"],
    effect = read,
    resend_safe = true,
    scopes = ["alerting", "alerting:readonly"],
    all_permissions = ["alerting:rule:view"],
    paging(
        item = models::CommonRule,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostAlertingRulesQuery {
    #[body]
    pub body: Option<Payload<models::GetRulesQuery>>,
}

/// Delete an alerting rule.
#[operation(
    method = DELETE,
    path = "/api/v2/alerting/rules/{ruleId}",
    status = 204,
    areas = ["alerting"],
    scopes = ["alerting"],
    all_permissions = ["alerting:rule:delete"]
)]
#[derive(Clone)]
pub struct DeleteAlertingRule {
    #[path]
    pub rule_id: String,
}

/// Get an alerting rule.
#[operation(
    method = GET,
    path = "/api/v2/alerting/rules/{ruleId}",
    output = models::CommonRule,
    areas = ["alerting"],
    scopes = ["alerting", "alerting:readonly"],
    all_permissions = ["alerting:rule:view"]
)]
#[derive(Clone)]
pub struct GetAlertingRule {
    #[path]
    pub rule_id: String,
}

/// Replace an alerting rule.
#[operation(
    method = PUT,
    path = "/api/v2/alerting/rules/{ruleId}",
    output = models::CommonRule,
    areas = ["alerting"],
    scopes = ["alerting"],
    all_permissions = ["alerting:rule:edit"]
)]
#[derive(Clone)]
pub struct PutAlertingRule {
    #[path]
    pub rule_id: String,
    #[body]
    pub body: Payload<models::ModifiableRuleProperties>,
}
