// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, Timestamp, operation};

use crate::models;

/// List employee engagement celebrations.
#[operation(
    method = GET,
    path = "/api/v2/employeeengagement/celebrations",
    output = models::GetCelebrationListing,
    areas = ["employee-engagement"],
    scopes = ["employee-engagement", "employee-engagement:readonly"],
    any_permission = ["engagement:celebration:view"],
    paging(
        item = models::Celebration,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetEmployeeengagementCelebrations {
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
}

/// Delete an employee engagement celebration.
#[operation(
    method = DELETE,
    path = "/api/v2/employeeengagement/celebrations/{celebrationId}",
    status = 204,
    areas = ["employee-engagement"],
    scopes = ["employee-engagement"],
    any_permission = ["engagement:celebration:delete"]
)]
#[derive(Clone)]
pub struct DeleteEmployeeengagementCelebration {
    #[path]
    pub celebration_id: String,
}

/// Update an employee engagement celebration.
#[operation(
    method = PATCH,
    path = "/api/v2/employeeengagement/celebrations/{celebrationId}",
    status = 204,
    areas = ["employee-engagement"],
    scopes = ["employee-engagement"],
    any_permission = ["engagement:celebration:edit"]
)]
#[derive(Clone)]
pub struct PatchEmployeeengagementCelebration {
    #[path]
    pub celebration_id: String,
    #[body]
    pub body: Payload<models::CelebrationStateParam>,
}

/// List employee engagement recognitions.
#[operation(
    method = GET,
    path = "/api/v2/employeeengagement/recognitions",
    output = models::Recognitions,
    areas = ["employee-engagement"],
    scopes = ["employee-engagement", "employee-engagement:readonly"],
    any_permission = ["engagement:recognition:view"],
    paging(
        item = models::Recognition,
        items = "entities",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetEmployeeengagementRecognitions {
    #[query(default = "received", values = ["sent", "received"])]
    pub direction: Option<String>,
    #[query]
    pub recipient: Option<String>,
    #[query]
    pub date_start: Option<Timestamp>,
    #[query]
    pub date_end: Option<Timestamp>,
    #[query(default = 100)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Create an employee engagement recognition.
#[operation(
    method = POST,
    path = "/api/v2/employeeengagement/recognitions",
    output = models::RecognitionBase,
    areas = ["employee-engagement"],
    scopes = ["employee-engagement"],
    any_permission = ["engagement:recognition:add"]
)]
#[derive(Clone)]
pub struct PostEmployeeengagementRecognitions {
    #[body]
    pub body: Payload<models::CreateRecognition>,
}

/// Get an employee engagement recognition.
#[operation(
    method = GET,
    path = "/api/v2/employeeengagement/recognitions/{recognitionId}",
    output = models::Recognition,
    areas = ["employee-engagement"],
    scopes = ["employee-engagement", "employee-engagement:readonly"],
    any_permission = ["engagement:recognition:view"]
)]
#[derive(Clone)]
pub struct GetEmployeeengagementRecognition {
    #[path]
    pub recognition_id: String,
}
