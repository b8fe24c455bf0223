// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce business unit's activity plans.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activityplans",
    output = models::ActivityPlanListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:activityPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitActivityplans {
    #[path]
    pub business_unit_id: String,
    #[query(values = ["Active", "Inactive"])]
    pub state: Option<String>,
}

/// Add to a workforce business unit's activity plans.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activityplans",
    output = models::ActivityPlanResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:activityPlan:add"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitActivityplans {
    #[path]
    pub business_unit_id: String,
    #[body]
    pub body: Payload<models::CreateActivityPlanRequest>,
}

/// List a workforce business unit's activity plan jobs.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activityplans/jobs",
    output = models::ActivityPlanJobListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:activityPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitActivityplansJobs {
    #[path]
    pub business_unit_id: String,
}

/// Get a workforce business unit's activity plan.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activityplans/{activityPlanId}",
    output = models::ActivityPlanResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:activityPlan:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitActivityplan {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub activity_plan_id: String,
}

/// Update a workforce business unit's activity plan.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activityplans/{activityPlanId}",
    output = models::ActivityPlanResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:activityPlan:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitActivityplan {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub activity_plan_id: String,
    #[body]
    pub body: Payload<models::UpdateActivityPlanRequest>,
}

/// Start a run job for an activity plan.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activityplans/{activityPlanId}/runs/jobs",
    output = models::ActivityPlanRunJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:activityPlanRunJob:add"],
    job(
        failure = ["Error"],
        id = ["id"],
        item = models::ActivityPlanJobResponse,
        poll = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activityplans/{activityPlanId}/runs/jobs/{id}",
        state = ["status"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementBusinessunitActivityplanRunsJobs {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub activity_plan_id: String,
}

/// Get an activity plan's run job.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/activityplans/{activityPlanId}/runs/jobs/{jobId}",
    output = models::ActivityPlanJobResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:activityPlanRunJob:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitActivityplanRunsJob {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub activity_plan_id: String,
    #[path]
    pub job_id: String,
}
