// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List routing assessments.
#[operation(
    method = GET,
    path = "/api/v2/routing/assessments",
    output = models::AssessmentListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:queue:view", "routing:assessment:view"],
    paging(
        item = models::BenefitAssessment,
        items = "entities",
        next_uri = "nextUri",
        param = "after",
        size = "pageSize",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetRoutingAssessments {
    #[query]
    pub before: Option<String>,
    #[query]
    pub after: Option<String>,
    #[query]
    pub limit: Option<String>,
    #[query]
    pub page_size: Option<String>,
    #[query]
    pub queue_id: Option<Vec<String>>,
}

/// Create a routing assessment.
#[operation(
    method = POST,
    path = "/api/v2/routing/assessments",
    output = models::BenefitAssessment,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:assessment:add", "routing:queue:view"]
)]
#[derive(Clone)]
pub struct PostRoutingAssessments {
    #[body]
    pub body: Option<Payload<models::CreateBenefitAssessmentRequest>>,
}

/// List routing assessment jobs.
#[operation(
    method = GET,
    path = "/api/v2/routing/assessments/jobs",
    output = models::AssessmentJobListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:queue:view"]
)]
#[derive(Clone)]
pub struct GetRoutingAssessmentsJobs {
    #[query]
    pub division_id: Option<Vec<String>>,
}

/// Start a routing assessment job.
#[operation(
    method = POST,
    path = "/api/v2/routing/assessments/jobs",
    output = models::BenefitAssessmentJob,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:assessment:add"],
    job(
        id = ["id"],
        item = models::BenefitAssessmentJob,
        poll = "/api/v2/routing/assessments/jobs/{id}",
        state = ["state"],
        success = ["Finished"]
    )
)]
#[derive(Clone)]
pub struct PostRoutingAssessmentsJobs {
    #[body]
    pub body: Option<Payload<models::CreateBenefitAssessmentJobRequest>>,
}

/// Get a routing assessment job.
#[operation(
    method = GET,
    path = "/api/v2/routing/assessments/jobs/{jobId}",
    output = models::BenefitAssessmentJob,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:assessment:view"]
)]
#[derive(Clone)]
pub struct GetRoutingAssessmentsJob {
    #[path]
    pub job_id: String,
}

/// Delete a routing assessment.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/assessments/{assessmentId}",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:assessment:delete"]
)]
#[derive(Clone)]
pub struct DeleteRoutingAssessment {
    #[path]
    pub assessment_id: String,
}

/// Get a routing assessment.
#[operation(
    method = GET,
    path = "/api/v2/routing/assessments/{assessmentId}",
    output = models::BenefitAssessment,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:assessment:view"]
)]
#[derive(Clone)]
pub struct GetRoutingAssessment {
    #[path]
    pub assessment_id: String,
}
