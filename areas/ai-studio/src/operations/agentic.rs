// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// List agentic virtual agents.
#[operation(
    method = GET,
    path = "/api/v2/agentic/virtualagents",
    output = Json,
    areas = ["ai-studio", "virtualagents"],
    lifecycle = preview,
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
pub struct GetAgenticVirtualagents {
    #[query]
    pub name: Option<String>,
    #[query]
    pub name_contains: Option<String>,
    #[query]
    pub status: Option<String>,
    #[query]
    pub sort_by: Option<String>,
    #[query]
    pub sort_order: Option<String>,
    #[query]
    pub page_number: Option<i64>,
    #[query]
    pub page_size: Option<i64>,
}

/// Create an agentic virtual agent.
#[operation(
    method = POST,
    path = "/api/v2/agentic/virtualagents",
    output = Json,
    areas = ["ai-studio", "virtualagents"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostAgenticVirtualagents {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get an agentic virtual agent.
#[operation(
    method = GET,
    path = "/api/v2/agentic/virtualagents/{virtualAgentId}",
    output = Json,
    areas = ["ai-studio", "virtualagents"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetAgenticVirtualagent {
    #[path]
    pub virtual_agent_id: String,
}

/// Update an agentic virtual agent.
#[operation(
    method = PATCH,
    path = "/api/v2/agentic/virtualagents/{virtualAgentId}",
    output = Json,
    areas = ["ai-studio", "virtualagents"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PatchAgenticVirtualagent {
    #[path]
    pub virtual_agent_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Delete an agentic virtual agent's jobs.
#[operation(
    method = DELETE,
    path = "/api/v2/agentic/virtualagents/{virtualAgentId}/jobs",
    output = Json,
    areas = ["ai-studio", "virtualagents"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct DeleteAgenticVirtualagentJobs {
    #[path]
    pub virtual_agent_id: String,
}

/// Get an agentic virtual agent's job.
#[operation(
    method = GET,
    path = "/api/v2/agentic/virtualagents/{virtualAgentId}/jobs/{jobId}",
    output = Json,
    areas = ["ai-studio", "virtualagents"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetAgenticVirtualagentJob {
    #[path]
    pub virtual_agent_id: String,
    #[path]
    pub job_id: String,
}

/// Start a job for a version.
#[operation(
    method = POST,
    path = "/api/v2/agentic/virtualagents/{virtualAgentId}/versions/{versionId}/jobs",
    output = Json,
    areas = ["ai-studio", "virtualagents"],
    lifecycle = preview,
    job(
        failure = ["Failed", "Failure", "Error", "Cancelled", "Canceled", "Expired", "Aborted", "Terminated",
            "ValidationFailed", "InternalError", "Incomplete", "RollbackFailed", "RollbackComplete", "ImportFailed"],
        id = ["jobId", "id"],
        poll = "/api/v2/agentic/virtualagents/{virtualAgentId}/jobs/{id}",
        state = ["state", "status"],
        success = ["Fulfilled", "Succeeded", "Success", "Complete", "Completed", "Finished", "PartialCompleted"]
    )
)]
#[derive(Clone)]
pub struct PostAgenticVirtualagentVersionJobs {
    #[path]
    pub virtual_agent_id: String,
    #[path]
    pub version_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
