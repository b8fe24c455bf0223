// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Search a workforce management unit's schedules.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/managementunits/{managementUnitId}/schedules/search",
    output = models::UserScheduleContainer,
    areas = ["workforce-management"],
    lifecycle = deprecated,
    effect = read,
    resend_safe = true,
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:publishedSchedule:view", "wfm:schedule:view"]
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementManagementunitSchedulesSearch {
    #[path]
    pub management_unit_id: String,
    #[body]
    pub body: Payload<models::UserListScheduleRequestBody>,
}
