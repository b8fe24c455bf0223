// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// List case management case plans.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/caseplans",
    output = models::CaseplanListing,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseplan:view"],
    paging(
        item = models::Caseplan,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseplans {
    #[query]
    pub after: Option<String>,
    #[query(maximum = 200)]
    pub page_size: Option<i64>,
    #[query]
    pub customer_intent_id: Option<String>,
    #[query]
    pub division_ids: Option<String>,
}

/// Create a case management case plan.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/caseplans",
    output = models::CaseplanCreateResponse,
    areas = ["case-management"],
    scopes = ["case-management"],
    any_permission = ["caseManagement:caseplan:add"]
)]
#[derive(Clone)]
pub struct PostCasemanagementCaseplans {
    #[body]
    pub body: Payload<models::CaseplanCreate>,
}

/// Query case management case plans.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/caseplans/query",
    output = models::CaseplanQueryEntityListing,
    areas = ["case-management"],
    effect = read,
    resend_safe = true,
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseplan:view"],
    paging(
        cursors = ["after"],
        item = models::Caseplan,
        items = "entities",
        next_uri = "nextUri",
        param = "body.after",
        size = "body.pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct PostCasemanagementCaseplansQuery {
    #[body]
    pub body: Payload<models::CaseplanQueryRequest>,
}

/// Delete a case management case plan.
#[operation(
    method = DELETE,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}",
    output = Option<models::Empty>,
    areas = ["case-management"],
    scopes = ["case-management"],
    all_permissions = ["caseManagement:caseplan:delete"]
)]
#[derive(Clone)]
pub struct DeleteCasemanagementCaseplan {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
}

/// Get a case management case plan.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}",
    output = models::Caseplan,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseplan:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseplan {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
}

/// Update a case management case plan.
#[operation(
    method = PATCH,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}",
    output = models::Caseplan,
    areas = ["case-management"],
    scopes = ["case-management"],
    all_permissions = ["caseManagement:caseplan:edit"]
)]
#[derive(Clone)]
pub struct PatchCasemanagementCaseplan {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[body]
    pub body: Payload<models::CaseplanUpdate>,
}

/// Add to a case management case plan's data schemas.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/dataschemas",
    output = models::CaseplanDataSchema,
    areas = ["case-management"],
    scopes = ["case-management"],
    all_permissions = ["caseManagement:caseplanDataSchemas:add"]
)]
#[derive(Clone)]
pub struct PostCasemanagementCaseplanDataschemas {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[body]
    pub body: Payload<models::CaseplanDataSchemaRequest>,
}

/// Delete a case management case plan's data schema.
#[operation(
    method = DELETE,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/dataschemas/{schemaKeyName}",
    output = Option<models::Empty>,
    areas = ["case-management"],
    scopes = ["case-management"],
    all_permissions = ["caseManagement:caseplanDataSchemas:delete"]
)]
#[derive(Clone)]
pub struct DeleteCasemanagementCaseplanDataschema {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path]
    pub schema_key_name: String,
}

/// Replace a case management case plan's data schema.
#[operation(
    method = PUT,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/dataschemas/{schemaKeyName}",
    output = models::CaseplanDataSchema,
    areas = ["case-management"],
    scopes = ["case-management"],
    all_permissions = ["caseManagement:caseplanDataSchemas:edit"]
)]
#[derive(Clone)]
pub struct PutCasemanagementCaseplanDataschema {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path]
    pub schema_key_name: String,
    #[body]
    pub body: Payload<models::CaseplanDataSchemaRequest>,
}

/// Replace a case management case plan's intake settings.
#[operation(
    method = PUT,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/intakesettings",
    output = models::IntakeSettingsListing,
    areas = ["case-management"],
    scopes = ["case-management"],
    any_permission = ["caseManagement:caseplanIntakeSettings:edit"]
)]
#[derive(Clone)]
pub struct PutCasemanagementCaseplanIntakesettings {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[body]
    pub body: Payload<models::IntakeSettingsUpdate>,
}

/// Publish a case management case plan.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/publish",
    output = models::Caseplan,
    areas = ["case-management"],
    scopes = ["case-management"],
    any_permission = ["caseManagement:caseplan:publish"]
)]
#[derive(Clone)]
pub struct PostCasemanagementCaseplanPublish {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
}

/// Add to a case management case plan's stageplans.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/stageplans",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostCasemanagementCaseplanStageplans {
    #[path]
    pub caseplan_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete a case management case plan's stageplan.
#[operation(
    method = DELETE,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/stageplans/{stageplanId}",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteCasemanagementCaseplanStageplan {
    #[path]
    pub caseplan_id: String,
    #[path]
    pub stageplan_id: String,
}

/// Update a case management case plan's stageplan.
#[operation(
    method = PATCH,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/stageplans/{stageplanId}",
    output = models::Stageplan,
    areas = ["case-management"],
    scopes = ["case-management"],
    any_permission = ["caseManagement:stageplan:edit"]
)]
#[derive(Clone)]
pub struct PatchCasemanagementCaseplanStageplan {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub stageplan_id: String,
    #[body]
    pub body: Payload<models::StageplanUpdate>,
}

/// Reposition a case management case plan's stageplan.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/stageplans/{stageplanId}/reposition",
    output = Json,
    areas = ["case-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostCasemanagementCaseplanStageplanReposition {
    #[path]
    pub caseplan_id: String,
    #[path]
    pub stageplan_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Update a stageplan's stepplan.
#[operation(
    method = PATCH,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/stageplans/{stageplanId}/stepplans/{stepplanId}",
    output = models::Stepplan,
    areas = ["case-management"],
    scopes = ["case-management"],
    any_permission = ["caseManagement:stepplan:edit"]
)]
#[derive(Clone)]
pub struct PatchCasemanagementCaseplanStageplanStepplan {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub stageplan_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub stepplan_id: String,
    #[body]
    pub body: Payload<models::StepplanUpdate>,
}

/// Add to a case management case plan's versions.
#[operation(
    method = POST,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/versions",
    output = models::Caseplan,
    areas = ["case-management"],
    scopes = ["case-management"],
    all_permissions = ["caseManagement:caseplan:edit"]
)]
#[derive(Clone)]
pub struct PostCasemanagementCaseplanVersions {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
}

/// Get a case management case plan's version.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/versions/{versionId}",
    output = models::Caseplan,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseplan:version"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseplanVersion {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path]
    pub version_id: String,
}

/// List a version's data schemas.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/versions/{versionId}/dataschemas",
    output = models::CaseplanDataSchemaListing,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseplanDataSchemas:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseplanVersionDataschemas {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path]
    pub version_id: String,
}

/// List a version's intake settings.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/versions/{versionId}/intakesettings",
    output = models::IntakeSettingsListing,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:caseplanIntakeSettings:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseplanVersionIntakesettings {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path]
    pub version_id: String,
}

/// List a version's stageplans.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/versions/{versionId}/stageplans",
    output = models::StageplanListing,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:stageplan:view"],
    paging(
        item = models::Stageplan,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseplanVersionStageplans {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path]
    pub version_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query(values = ["caseplan"])]
    pub expands: Option<Vec<String>>,
}

/// Get a version's stageplan.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/versions/{versionId}/stageplans/{stageplanId}",
    output = models::Stageplan,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:stageplan:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseplanVersionStageplan {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path]
    pub version_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub stageplan_id: String,
    #[query(values = ["caseplan"])]
    pub expands: Option<Vec<String>>,
}

/// List a stageplan's stepplans.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/versions/{versionId}/stageplans/{stageplanId}/stepplans",
    output = models::StepplanListing,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:stepplan:view"],
    paging(
        item = models::Stepplan,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseplanVersionStageplanStepplans {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path]
    pub version_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub stageplan_id: String,
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query(values = ["caseplan", "stageplan", "worktype"])]
    pub expands: Option<Vec<String>>,
}

/// Get a stageplan's stepplan.
#[operation(
    method = GET,
    path = "/api/v2/casemanagement/caseplans/{caseplanId}/versions/{versionId}/stageplans/{stageplanId}/stepplans/{stepplanId}",
    output = models::Stepplan,
    areas = ["case-management"],
    scopes = ["case-management", "case-management:readonly"],
    any_permission = ["caseManagement:stepplan:view"]
)]
#[derive(Clone)]
pub struct GetCasemanagementCaseplanVersionStageplanStepplan {
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub caseplan_id: String,
    #[path]
    pub version_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub stageplan_id: String,
    #[path(pattern = "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}")]
    pub stepplan_id: String,
    #[query(values = ["stageplan", "caseplan", "worktype"])]
    pub expands: Option<Vec<String>>,
}
