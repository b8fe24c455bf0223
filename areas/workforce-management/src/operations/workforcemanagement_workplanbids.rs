// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get workforce work plan bids.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/workplanbids",
    output = models::AgentWorkPlanBids,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentWorkPlanBid:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementWorkplanbids {}

/// Get a workforce work plan bid's preferences.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/workplanbids/{bidId}/preferences",
    output = models::AgentWorkPlanBiddingPreferenceResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentWorkPlanBid:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementWorkplanbidPreferences {
    #[path]
    pub bid_id: String,
}

/// Update a workforce work plan bid's preferences.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/workplanbids/{bidId}/preferences",
    output = models::AgentWorkPlanBiddingPreferenceResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentWorkPlanBid:submit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementWorkplanbidPreferences {
    #[path]
    pub bid_id: String,
    #[body]
    pub body: Payload<models::UpdateAgentWorkPlanBiddingPreference>,
}

/// List a workforce work plan bid's work plans.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/workplanbids/{bidId}/workplans",
    output = models::AgentWorkPlanListResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentWorkPlanBid:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementWorkplanbidWorkplans {
    #[path]
    pub bid_id: String,
}
