// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete routing skill expressions.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/skillexpressions",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:skillExpressions:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingSkillexpressions {
    #[query]
    pub id: Vec<String>,
}

/// List routing skill expressions.
#[operation(
    method = GET,
    path = "/api/v2/routing/skillexpressions",
    output = models::SkillExpressionEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:skillExpressions:view"]
)]
#[derive(Clone)]
pub struct GetRoutingSkillexpressions {
    #[query(default = "Raw", values = ["Raw", "Normalized"])]
    pub format: Option<String>,
    #[query(default = false)]
    pub include_archived: Option<bool>,
    #[query]
    pub id: Option<Vec<String>>,
}

/// Get a routing skill expression queue.
#[operation(
    method = GET,
    path = "/api/v2/routing/skillexpressions/queue/{queueId}",
    output = models::SkillExpressionEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:skillExpressions:view"]
)]
#[derive(Clone)]
pub struct GetRoutingSkillexpressionsQueueQueueId {
    #[path]
    pub queue_id: String,
    #[query(default = "Raw", values = ["Raw", "Normalized"])]
    pub format: Option<String>,
    #[query(default = false)]
    pub include_archived: Option<bool>,
}

/// Validate routing skill expressions.
#[operation(
    method = POST,
    path = "/api/v2/routing/skillexpressions/validate",
    output = models::SkillExpressionValidationResult,
    areas = ["routing"],
    effect = read,
    resend_safe = true,
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:skillExpressions:add"]
)]
#[derive(Clone)]
pub struct PostRoutingSkillexpressionsValidate {
    #[body]
    pub body: Payload<models::SkillExpressionData>,
}

/// Delete a routing skill expression.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/skillexpressions/{expressionId}",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:skillExpressions:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingSkillexpression {
    #[path]
    pub expression_id: String,
}

/// Get a routing skill expression.
#[operation(
    method = GET,
    path = "/api/v2/routing/skillexpressions/{expressionId}",
    output = models::SkillExpression,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:skillExpressions:view"]
)]
#[derive(Clone)]
pub struct GetRoutingSkillexpression {
    #[path]
    pub expression_id: String,
    #[query(default = false)]
    pub include_archived: Option<bool>,
    #[query(default = "Raw", values = ["Raw", "Normalized"])]
    pub format: Option<String>,
}
