// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a workforce team's adherence.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/teams/{teamId}/adherence",
    output = models::UserScheduleAdherenceListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:realtimeAdherence:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementTeamAdherence {
    #[path]
    pub team_id: String,
}

/// Submit a workforce team's adherence historical.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/teams/{teamId}/adherence/historical",
    output = models::WfmHistoricalAdherenceResponse,
    status = 202,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:historicalAdherence:view"],
    job(
        download = "downloadUrls",
        failure = ["Error"],
        id = ["id"],
        item = models::WfmHistoricalAdherenceResponse,
        poll = "/api/v2/workforcemanagement/adherence/historical/jobs/{id}",
        state = ["queryState"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementTeamAdherenceHistorical {
    #[path]
    pub team_id: String,
    #[body]
    pub body: Payload<models::WfmHistoricalAdherenceQueryForTeams>,
}

/// Start a shrinkage job for a workforce team.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/teams/{teamId}/shrinkage/jobs",
    output = models::WfmHistoricalShrinkageResponse,
    status = 202,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = false,
    scopes = ["workforce-management"],
    any_permission = ["wfm:shrinkage:view"],
    job(
        download = "downloadUrls",
        failure = ["Error"],
        id = ["operationId"],
        item = models::WfmHistoricalShrinkageResponse,
        poll = "/api/v2/workforcemanagement/shrinkage/jobs/{id}",
        state = ["state"],
        success = ["Complete"]
    )
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementTeamShrinkageJobs {
    #[path]
    pub team_id: String,
    #[body]
    pub body: Payload<models::WfmHistoricalShrinkageTeamsRequest>,
}
