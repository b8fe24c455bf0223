// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List infrastructure as code accelerators.
#[operation(
    method = GET,
    path = "/api/v2/infrastructureascode/accelerators",
    output = models::AcceleratorList,
    areas = ["infrastructure-as-code"],
    scopes = ["infrastructureascode", "infrastructureascode:readonly"],
    any_permission = ["infrastructureascode:accelerator:view"],
    paging(
        item = models::AcceleratorMetadata,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetInfrastructureascodeAccelerators {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query]
    pub sort_by: Option<String>,
    #[query(default = "asc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query]
    pub description: Option<String>,
    #[query(values = ["community", "partner", "genesys"])]
    pub origin: Option<String>,
    #[query(values = ["module", "accelerator", "blueprint"])]
    pub r#type: Option<String>,
    #[query]
    pub classification: Option<String>,
    #[query]
    pub tags: Option<String>,
}

/// Get an infrastructure as code accelerator.
#[operation(
    method = GET,
    path = "/api/v2/infrastructureascode/accelerators/{acceleratorId}",
    output = models::AcceleratorSpecification,
    areas = ["infrastructure-as-code"],
    scopes = ["infrastructureascode", "infrastructureascode:readonly"],
    any_permission = ["infrastructureascode:accelerator:view"]
)]
#[derive(Clone)]
pub struct GetInfrastructureascodeAccelerator {
    #[path]
    pub accelerator_id: String,
    #[query(
        default = "en-US",
        values = ["ar", "cs", "da", "de", "en-US", "es", "fi", "fr", "it", "iw", "ko", "ja", "nl", "no", "pl",
            "pt-BR", "pt-PT", "sv", "th", "tr", "zh-CN", "zh-TW"]
    )]
    pub preferred_language: Option<String>,
}

/// Get infrastructure as code jobs.
#[operation(
    method = GET,
    path = "/api/v2/infrastructureascode/jobs",
    output = models::InfrastructureascodeJob,
    areas = ["infrastructure-as-code"],
    scopes = ["infrastructureascode", "infrastructureascode:readonly"],
    any_permission = ["infrastructureascode:job:view"]
)]
#[derive(Clone)]
pub struct GetInfrastructureascodeJobs {
    #[query(default = 1)]
    pub max_results: Option<i64>,
    #[query(default = false)]
    pub include_errors: Option<bool>,
    #[query(default = "dateSubmitted", values = ["id", "dateSubmitted", "submittedBy", "acceleratorId", "status"])]
    pub sort_by: Option<String>,
    #[query(default = "desc", values = ["asc", "desc"])]
    pub sort_order: Option<String>,
    #[query]
    pub accelerator_id: Option<String>,
    #[query]
    pub submitted_by: Option<String>,
    #[query(values = ["Created", "Queued", "Running", "Complete", "Failed", "Incomplete"])]
    pub status: Option<String>,
}

/// Start an infrastructure as code job.
#[operation(
    method = POST,
    path = "/api/v2/infrastructureascode/jobs",
    output = models::InfrastructureascodeJob,
    areas = ["infrastructure-as-code"],
    scopes = ["infrastructureascode"],
    any_permission = ["infrastructureascode:job:add"],
    job(
        failure = ["InternalError", "Incomplete", "Failed", "RollbackFailed", "RollbackComplete"],
        id = ["id"],
        item = models::InfrastructureascodeJob,
        poll = "/api/v2/infrastructureascode/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostInfrastructureascodeJobs {
    #[body]
    pub body: Payload<models::AcceleratorInput>,
}

/// Get an infrastructure as code job.
#[operation(
    method = GET,
    path = "/api/v2/infrastructureascode/jobs/{jobId}",
    output = models::InfrastructureascodeJob,
    areas = ["infrastructure-as-code"],
    scopes = ["infrastructureascode", "infrastructureascode:readonly"],
    all_permissions = ["infrastructureascode:job:view"]
)]
#[derive(Clone)]
pub struct GetInfrastructureascodeJob {
    #[path]
    pub job_id: String,
    #[query(default = false)]
    pub details: Option<bool>,
}
