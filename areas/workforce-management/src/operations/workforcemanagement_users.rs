// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Submit workforce user activity.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/users/activity",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementUsersActivity {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Update workforce user work plan bid ranks in bulk.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/users/workplanbidranks/bulk",
    output = models::EntityListing,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanBid:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementUsersWorkplanbidranksBulk {
    #[body]
    pub body: Payload<Vec<models::WorkPlanBidRanks>>,
}

/// Get a workforce user's work plan bid ranks.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/users/{userId}/workplanbidranks",
    output = models::WorkPlanBidRanks,
    areas = ["workforce-management"],
    scopes = ["workforce-management", "workforce-management:readonly"],
    any_permission = ["wfm:workPlanBid:view"]
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementUserWorkplanbidranks {
    #[path]
    pub user_id: String,
}

/// Update a workforce user's work plan bid ranks.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/users/{userId}/workplanbidranks",
    output = models::WorkPlanBidRanks,
    areas = ["workforce-management"],
    scopes = ["workforce-management"],
    any_permission = ["wfm:workPlanBid:edit"]
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementUserWorkplanbidranks {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::WorkPlanBidRanks>,
}
