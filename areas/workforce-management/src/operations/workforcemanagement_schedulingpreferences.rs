// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

/// Update workforce scheduling preferences.
#[operation(
    method = PATCH,
    path = "/api/v2/workforcemanagement/schedulingpreferences",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct PatchWorkforcemanagementSchedulingpreferences {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Query workforce scheduling preferences.
#[operation(
    method = POST,
    path = "/api/v2/workforcemanagement/schedulingpreferences/query",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostWorkforcemanagementSchedulingpreferencesQuery {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get workforce scheduling preference settings.
#[operation(
    method = GET,
    path = "/api/v2/workforcemanagement/schedulingpreferences/settings",
    output = Json,
    areas = ["workforce-management"],
    lifecycle = preview
)]
#[derive(Clone)]
pub struct GetWorkforcemanagementSchedulingpreferencesSettings {}
