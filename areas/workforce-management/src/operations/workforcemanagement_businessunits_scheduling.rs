// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce business unit's scheduling runs.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/scheduling/runs",
    output = models::BuScheduleRunListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:generate", "wfm:schedule:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitSchedulingRuns {
    #[path]
    pub business_unit_id: String,
}

/// Delete a workforce business unit's scheduling run.
#[operation(
    method = DELETE,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/scheduling/runs/{runId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:generate"]
)]
#[derive(Clone)]
pub struct DeleteWorkforcemanagementBusinessunitSchedulingRun {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub run_id: String,
}

/// Get a workforce business unit's scheduling run.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/scheduling/runs/{runId}",
    output = models::BuScheduleRun,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:generate", "wfm:schedule:edit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitSchedulingRun {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub run_id: String,
}

/// Update a workforce business unit's scheduling run.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/scheduling/runs/{runId}",
    status = 204,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:schedule:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementBusinessunitSchedulingRun {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub run_id: String,
    #[body]
    pub body: Payload<models::PatchBuScheduleRunRequest>,
}

/// Get a scheduling run's result.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/businessunits/{businessUnitId}/scheduling/runs/{runId}/result",
    output = models::BuRescheduleResult,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:schedule:edit", "wfm:schedule:generate"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementBusinessunitSchedulingRunResult {
    #[path]
    pub business_unit_id: String,
    #[path]
    pub run_id: String,
    #[query]
    pub management_unit_ids: Vec<String>,
    #[query(values = ["headcountForecast", "generationResults", "agentSchedules"])]
    pub expand: Vec<String>,
}
