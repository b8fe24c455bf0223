// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a task management worktype.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/worktypes",
    output = models::Worktype,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:worktype:add"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorktypes {
    #[body]
    pub body: Payload<models::WorktypeCreate>,
}

/// Query task management worktypes.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/worktypes/query",
    output = models::WorktypeQueryEntityListing,
    areas = ["task-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workitems", "workitems:readonly"],
    all_permissions = ["workitems:worktype:view"],
    paging(
        cursors = ["after"],
        item = models::Worktype,
        items = "entities",
        next_uri = "nextUri",
        param = "body.after",
        size = "body.pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorktypesQuery {
    #[body]
    pub body: Payload<models::WorktypeQueryRequest>,
}

/// Delete a task management worktype.
#[operation(
    method = DELETE,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:worktype:delete"]
)]
#[derive(Clone)]
pub struct DeleteTaskmanagementWorktype {
    #[path]
    pub worktype_id: String,
}

/// Get a task management worktype.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}",
    output = models::Worktype,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:worktype:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktype {
    #[path]
    pub worktype_id: String,
    #[query(values = ["defaultQueue", "defaultSkills", "defaultLanguage", "schema", "flow", "defaultScript"])]
    pub expands: Option<Vec<String>>,
}

/// Update a task management worktype.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}",
    output = models::Worktype,
    areas = ["task-management"],
    scopes = ["workitems"],
    all_permissions = ["workitems:worktype:edit"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorktype {
    #[path]
    pub worktype_id: String,
    #[body]
    pub body: Payload<models::WorktypeUpdate>,
}

/// List a task management worktype's flow date based rules.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/datebased/rules",
    output = models::WorkitemDateBasedRuleListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:flowRuleDateBased:view"],
    paging(
        cursors = ["after"],
        item = models::WorkitemDateBasedRule,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeFlowsDatebasedRules {
    #[path]
    pub worktype_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Add to a task management worktype's flow date based rules.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/datebased/rules",
    output = models::WorkitemDateBasedRule,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:flowRuleDateBased:add"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorktypeFlowsDatebasedRules {
    #[path]
    pub worktype_id: String,
    #[body]
    pub body: Payload<models::WorkitemDateBasedRuleCreate>,
}

/// Delete a task management worktype's flow date based rule.
#[operation(
    method = DELETE,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/datebased/rules/{ruleId}",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:flowRuleDateBased:delete"]
)]
#[derive(Clone)]
pub struct DeleteTaskmanagementWorktypeFlowsDatebasedRule {
    #[path]
    pub worktype_id: String,
    #[path]
    pub rule_id: String,
}

/// Get a task management worktype's flow date based rule.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/datebased/rules/{ruleId}",
    output = models::WorkitemDateBasedRule,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:flowRuleDateBased:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeFlowsDatebasedRule {
    #[path]
    pub worktype_id: String,
    #[path]
    pub rule_id: String,
}

/// Update a task management worktype's flow date based rule.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/datebased/rules/{ruleId}",
    output = models::WorkitemDateBasedRule,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:flowRuleDateBased:edit"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorktypeFlowsDatebasedRule {
    #[path]
    pub worktype_id: String,
    #[path]
    pub rule_id: String,
    #[body]
    pub body: Payload<models::WorkitemDateBasedRuleUpdate>,
}

/// List a task management worktype's flow onattributechange rules.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/onattributechange/rules",
    output = models::WorkitemOnAttributeChangeRuleListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:flowRuleOnAttributeChange:view"],
    paging(
        cursors = ["after"],
        item = models::WorkitemOnAttributeChangeRule,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeFlowsOnattributechangeRules {
    #[path]
    pub worktype_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Add to a task management worktype's flow onattributechange rules.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/onattributechange/rules",
    output = models::WorkitemOnAttributeChangeRule,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:flowRuleOnAttributeChange:add"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorktypeFlowsOnattributechangeRules {
    #[path]
    pub worktype_id: String,
    #[body]
    pub body: Payload<models::WorkitemOnAttributeChangeRuleCreate>,
}

/// Delete a task management worktype's flow onattributechange rule.
#[operation(
    method = DELETE,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/onattributechange/rules/{ruleId}",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:flowRuleOnAttributeChange:delete"]
)]
#[derive(Clone)]
pub struct DeleteTaskmanagementWorktypeFlowsOnattributechangeRule {
    #[path]
    pub worktype_id: String,
    #[path]
    pub rule_id: String,
}

/// Get a task management worktype's flow onattributechange rule.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/onattributechange/rules/{ruleId}",
    output = models::WorkitemOnAttributeChangeRule,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:flowRuleOnAttributeChange:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeFlowsOnattributechangeRule {
    #[path]
    pub worktype_id: String,
    #[path]
    pub rule_id: String,
}

/// Update a task management worktype's flow onattributechange rule.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/onattributechange/rules/{ruleId}",
    output = models::WorkitemOnAttributeChangeRule,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:flowRuleOnAttributeChange:edit"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorktypeFlowsOnattributechangeRule {
    #[path]
    pub worktype_id: String,
    #[path]
    pub rule_id: String,
    #[body]
    pub body: Payload<models::WorkitemOnAttributeChangeRuleUpdate>,
}

/// List a task management worktype's flow oncreate rules.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/oncreate/rules",
    output = models::WorkitemOnCreateRuleListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:flowRuleOnCreate:view"],
    paging(
        cursors = ["after"],
        item = models::WorkitemOnCreateRule,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeFlowsOncreateRules {
    #[path]
    pub worktype_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Add to a task management worktype's flow oncreate rules.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/oncreate/rules",
    output = models::WorkitemOnCreateRule,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:flowRuleOnCreate:add"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorktypeFlowsOncreateRules {
    #[path]
    pub worktype_id: String,
    #[body]
    pub body: Payload<models::WorkitemOnCreateRuleCreate>,
}

/// Delete a task management worktype's flow oncreate rule.
#[operation(
    method = DELETE,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/oncreate/rules/{ruleId}",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:flowRuleOnCreate:delete"]
)]
#[derive(Clone)]
pub struct DeleteTaskmanagementWorktypeFlowsOncreateRule {
    #[path]
    pub worktype_id: String,
    #[path]
    pub rule_id: String,
}

/// Get a task management worktype's flow oncreate rule.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/oncreate/rules/{ruleId}",
    output = models::WorkitemOnCreateRule,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:flowRuleOnCreate:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeFlowsOncreateRule {
    #[path]
    pub worktype_id: String,
    #[path]
    pub rule_id: String,
}

/// Update a task management worktype's flow oncreate rule.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/flows/oncreate/rules/{ruleId}",
    output = models::WorkitemOnCreateRule,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:flowRuleOnCreate:edit"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorktypeFlowsOncreateRule {
    #[path]
    pub worktype_id: String,
    #[path]
    pub rule_id: String,
    #[body]
    pub body: Payload<models::WorkitemOnCreateRuleUpdate>,
}

/// List a task management worktype's history.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/history",
    output = models::WorktypeChangeListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:worktype:view"],
    paging(
        cursors = ["after"],
        item = models::WorkitemsChangeWorktypeDelta,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeHistory {
    #[path]
    pub worktype_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "descending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
    #[query(
        values = ["name", "serviceLevelTarget", "defaultWorkbinId", "defaultDueDurationSeconds",
            "defaultExpirationSeconds", "defaultPriority", "defaultLanguageId", "defaultSkillIds",
            "defaultQueueId", "assignmentEnabled", "defaultStatusId", "statuses"]
    )]
    pub fields: Option<Vec<String>>,
}

/// List a task management worktype's statuses.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/statuses",
    output = models::WorkitemStatusListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:status:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeStatuses {
    #[path]
    pub worktype_id: String,
}

/// Add to a task management worktype's statuses.
#[operation(
    method = POST,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/statuses",
    output = models::WorkitemStatus,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:status:add"]
)]
#[derive(Clone)]
pub struct PostTaskmanagementWorktypeStatuses {
    #[path]
    pub worktype_id: String,
    #[body]
    pub body: Payload<models::WorkitemStatusCreate>,
}

/// Delete a task management worktype's status.
#[operation(
    method = DELETE,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/statuses/{statusId}",
    status = 204,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:status:delete"]
)]
#[derive(Clone)]
pub struct DeleteTaskmanagementWorktypeStatus {
    #[path]
    pub worktype_id: String,
    #[path]
    pub status_id: String,
}

/// Get a task management worktype's status.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/statuses/{statusId}",
    output = models::WorkitemStatus,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:status:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeStatus {
    #[path]
    pub worktype_id: String,
    #[path]
    pub status_id: String,
}

/// Update a task management worktype's status.
#[operation(
    method = PATCH,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/statuses/{statusId}",
    output = models::WorkitemStatus,
    areas = ["task-management"],
    scopes = ["workitems"],
    any_permission = ["workitems:status:edit"]
)]
#[derive(Clone)]
pub struct PatchTaskmanagementWorktypeStatus {
    #[path]
    pub worktype_id: String,
    #[path]
    pub status_id: String,
    #[body]
    pub body: Payload<models::WorkitemStatusUpdate>,
}

/// List a task management worktype's versions.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/versions",
    output = models::WorktypeVersionListing,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:worktype:view"],
    paging(
        cursors = ["after"],
        item = models::WorktypeVersion,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeVersions {
    #[path]
    pub worktype_id: String,
    #[query]
    pub after: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = "descending", values = ["ascending", "descending"])]
    pub sort_order: Option<String>,
}

/// Get a task management worktype's version.
#[operation(
    method = GET,
    path = "/api/v2/taskmanagement/worktypes/{worktypeId}/versions/{entityVersion}",
    output = models::WorktypeVersion,
    areas = ["task-management"],
    scopes = ["workitems", "workitems:readonly"],
    any_permission = ["workitems:worktype:view"]
)]
#[derive(Clone)]
pub struct GetTaskmanagementWorktypeVersion {
    #[path]
    pub worktype_id: String,
    #[path(minimum = 1)]
    pub entity_version: i64,
}
