// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a workforce schedule.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/schedules",
    output = models::UserScheduleContainer,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management"],
    any_permission = ["wfm:agentSchedule:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementSchedules {
    #[body]
    pub body: Option<Payload<models::CurrentUserScheduleRequestBody>>,
}
