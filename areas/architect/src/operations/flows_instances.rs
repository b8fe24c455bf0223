// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Start a flow instance job.
#[operation(
    method = POST,
    path = "/api/v2/flows/instances/jobs",
    output = models::GetFlowExecutionDataJobResult,
    areas = ["architect"],
    effect = read,
    resend_safe = false,
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flowInstance:view"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::ExecutionDataEntity,
        items = "entities",
        poll = "/api/v2/flows/instances/jobs/{id}",
        state = ["jobState"],
        success = ["Success"]
    )
)]
#[derive(Clone)]
pub struct PostFlowsInstancesJobs {
    #[body]
    pub body: Payload<models::ExecutionDataRequest>,
    #[query(values = ["bots", "dataActions"])]
    pub expand: Option<String>,
}

/// Get a flow instance job.
#[operation(
    method = GET,
    path = "/api/v2/flows/instances/jobs/{jobId}",
    output = models::GetFlowExecutionDataJobResult,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flowInstance:view"]
)]
#[derive(Clone)]
pub struct GetFlowsInstancesJob {
    #[path]
    pub job_id: String,
}

/// Query flow instances.
#[operation(
    method = POST,
    path = "/api/v2/flows/instances/query",
    output = models::FlowResultEntityListing,
    areas = ["architect"],
    effect = read,
    resend_safe = true,
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flowInstance:search"]
)]
#[derive(Clone)]
pub struct PostFlowsInstancesQuery {
    #[body]
    pub body: Payload<models::CriteriaQuery>,
    #[query]
    pub index_only: Option<bool>,
    #[query(default = 50)]
    pub page_size: Option<i64>,
}

/// Get flow instance query capabilities.
#[operation(
    method = GET,
    path = "/api/v2/flows/instances/querycapabilities",
    output = models::FlowsQueryCriteriaResponse,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flowInstance:search"]
)]
#[derive(Clone)]
pub struct GetFlowsInstancesQuerycapabilities {
    #[query(values = ["flow", "action"])]
    pub expand: Option<String>,
}

/// Get flow instance settings execution data.
#[operation(
    method = GET,
    path = "/api/v2/flows/instances/settings/executiondata",
    output = models::ExecutionDataFlowSettingsResponse,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flowinstanceexecutiondata:view"]
)]
#[derive(Clone)]
pub struct GetFlowsInstancesSettingsExecutiondata {}

/// Update flow instance settings execution data.
#[operation(
    method = PATCH,
    path = "/api/v2/flows/instances/settings/executiondata",
    output = models::ExecutionDataFlowSettingsResponse,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flowinstanceexecutiondata:edit"]
)]
#[derive(Clone)]
pub struct PatchFlowsInstancesSettingsExecutiondata {
    #[body]
    pub body: Payload<models::ExecutionDataSettingsRequest>,
}

/// List flow instance settings log levels.
#[operation(
    method = GET,
    path = "/api/v2/flows/instances/settings/loglevels",
    output = models::FlowSettingsResponseEntityListing,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:flowLogLevel:view", "architect:flow:search"],
    paging(
        item = models::FlowSettingsResponse,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetFlowsInstancesSettingsLoglevels {
    #[query(values = ["name", "type", "logLevelCharacteristics.characteristics"])]
    pub expand: Option<Vec<String>>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Get flow instance settings log level characteristics.
#[operation(
    method = GET,
    path = "/api/v2/flows/instances/settings/loglevels/characteristics",
    output = models::FlowLogLevelCharacteristicsDefinitions,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flowLogLevel:view", "architect:flowLogLevelDefault:view"]
)]
#[derive(Clone)]
pub struct GetFlowsInstancesSettingsLoglevelsCharacteristics {}

/// Delete flow instance settings log level default.
#[operation(
    method = DELETE,
    path = "/api/v2/flows/instances/settings/loglevels/default",
    status = 204,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flowLogLevelDefault:delete"]
)]
#[derive(Clone)]
pub struct DeleteFlowsInstancesSettingsLoglevelsDefault {}

/// Get flow instance settings log level default.
#[operation(
    method = GET,
    path = "/api/v2/flows/instances/settings/loglevels/default",
    output = models::FlowSettingsResponse,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flowLogLevelDefault:view"]
)]
#[derive(Clone)]
pub struct GetFlowsInstancesSettingsLoglevelsDefault {
    #[query(values = ["logLevelCharacteristics.characteristics"])]
    pub expand: Option<Vec<String>>,
}

/// Replace flow instance settings log level default.
#[operation(
    method = PUT,
    path = "/api/v2/flows/instances/settings/loglevels/default",
    output = models::FlowSettingsResponse,
    areas = ["architect"],
    scopes = ["architect"],
    any_permission = ["architect:flowLogLevelDefault:edit"]
)]
#[derive(Clone)]
pub struct PutFlowsInstancesSettingsLoglevelsDefault {
    #[body]
    pub body: Payload<models::FlowLogLevelRequest>,
    #[query(values = ["logLevelCharacteristics.characteristics"])]
    pub expand: Option<Vec<String>>,
}

/// Get a flow instance.
#[operation(
    method = GET,
    path = "/api/v2/flows/instances/{instanceId}",
    output = models::GetFlowExecutionDataJobResult,
    areas = ["architect"],
    effect = read,
    resend_safe = false,
    scopes = ["architect", "architect:readonly"],
    any_permission = ["architect:flowInstance:view"],
    job(
        failure = ["Failed"],
        id = ["id"],
        item = models::ExecutionDataEntity,
        items = "entities",
        poll = "/api/v2/flows/instances/jobs/{id}",
        state = ["jobState"],
        success = ["Success"]
    )
)]
#[derive(Clone)]
pub struct GetFlowsInstance {
    #[path]
    pub instance_id: String,
    #[query(values = ["bots", "dataActions"])]
    pub expand: Option<String>,
}

/// Delete a flow's instance settings log levels.
#[operation(
    method = DELETE,
    path = "/api/v2/flows/{flowId}/instances/settings/loglevels",
    status = 204,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:flowLogLevel:delete"]
)]
#[derive(Clone)]
pub struct DeleteFlowInstancesSettingsLoglevels {
    #[path]
    pub flow_id: String,
}

/// Get a flow's instance settings log levels.
#[operation(
    method = GET,
    path = "/api/v2/flows/{flowId}/instances/settings/loglevels",
    output = models::FlowSettingsResponse,
    areas = ["architect"],
    scopes = ["architect", "architect:readonly"],
    all_permissions = ["architect:flowLogLevel:view"]
)]
#[derive(Clone)]
pub struct GetFlowInstancesSettingsLoglevels {
    #[path]
    pub flow_id: String,
    #[query(values = ["name", "type", "logLevelCharacteristics.characteristics"])]
    pub expand: Option<Vec<String>>,
}

/// Add to a flow's instance settings log levels.
#[operation(
    method = POST,
    path = "/api/v2/flows/{flowId}/instances/settings/loglevels",
    output = models::FlowSettingsResponse,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:flowLogLevel:add"]
)]
#[derive(Clone)]
pub struct PostFlowInstancesSettingsLoglevels {
    #[path]
    pub flow_id: String,
    #[body]
    pub body: Payload<models::FlowLogLevelRequest>,
    #[query(values = ["name", "type", "logLevelCharacteristics.characteristics"])]
    pub expand: Option<Vec<String>>,
}

/// Replace a flow's instance settings log levels.
#[operation(
    method = PUT,
    path = "/api/v2/flows/{flowId}/instances/settings/loglevels",
    output = models::FlowSettingsResponse,
    areas = ["architect"],
    scopes = ["architect"],
    all_permissions = ["architect:flowLogLevel:edit"]
)]
#[derive(Clone)]
pub struct PutFlowInstancesSettingsLoglevels {
    #[path]
    pub flow_id: String,
    #[body]
    pub body: Payload<models::FlowLogLevelRequest>,
    #[query(values = ["name", "type", "logLevelCharacteristics.characteristics"])]
    pub expand: Option<Vec<String>>,
}
