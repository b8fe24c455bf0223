// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get workforce schedule bids.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/schedulebids",
    output = models::AgentScheduleBids,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentScheduleBid:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementSchedulebids {}

/// Get a workforce schedule bid's preference.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/schedulebids/{bidId}/preference",
    output = models::AgentScheduleBiddingPreferenceResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentScheduleBid:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementSchedulebidPreference {
    #[path]
    pub bid_id: String,
}

/// Replace a workforce schedule bid's preference.
#[operation(
    method = PUT,
    path = "/api/v2/workforcemanagement/schedulebids/{bidId}/preference",
    output = models::AgentScheduleBiddingPreferenceResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentScheduleBid:submit"]
)]
#[derive(Clone)]
pub struct PutWorkforcemanagementSchedulebidPreference {
    #[path]
    pub bid_id: String,
    #[body]
    pub body: Payload<models::UpdateAgentScheduleBiddingPreference>,
}

/// Get a workforce schedule bid's schedule sets.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/schedulebids/{bidId}/schedulesets",
    output = models::AgentScheduleBidScheduleSetResponse,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentScheduleBid:submit"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementSchedulebidSchedulesets {
    #[path]
    pub bid_id: String,
}
