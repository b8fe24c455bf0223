// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Query workforce time off limit available.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/timeofflimits/available/query",
    output = models::AvailableTimeOffResponse,
    areas = ["workforce-management"],
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:agentTimeOffRequest:submit"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementTimeofflimitsAvailableQuery {
    #[body]
    pub body: Payload<models::AvailableTimeOffRequest>,
}
