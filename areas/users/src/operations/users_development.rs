// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List user development activities.
#[operation(
    method = GET,
    path = "/api/v2/users/development/activities",
    output = models::DevelopmentActivityListing,
    areas = ["users"],
    scopes = ["coaching", "coaching:readonly", "learning", "learning:readonly"],
    any_permission = ["learning:assignment:view", "coaching:appointment:view"],
    paging(
        item = models::DevelopmentActivity,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetUsersDevelopmentActivities {
    #[query]
    pub user_id: Option<Vec<String>>,
    #[query]
    pub module_id: Option<String>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query(format = "interval")]
    pub completion_interval: Option<String>,
    #[query(default = "Any", values = ["True", "False", "Any"])]
    pub overdue: Option<String>,
    #[query(default = "Any", values = ["True", "False", "Any"])]
    pub pass: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "Desc", values = ["Asc", "Desc"])]
    pub sort_order: Option<String>,
    #[query(values = ["Informational", "Coaching", "AssessedContent", "Assessment", "External", "Native"])]
    pub types: Option<Vec<String>>,
    #[query(values = ["Planned", "InProgress", "Completed", "InvalidSchedule", "NotCompleted"])]
    pub statuses: Option<Vec<String>>,
    #[query(values = ["Creator", "Facilitator", "Attendee"])]
    pub relationship: Option<Vec<String>>,
}

/// Query user development activity aggregates.
#[operation(
    method = POST,
    path = "/api/v2/users/development/activities/aggregates/query",
    output = models::DevelopmentActivityAggregateResponse,
    areas = ["users"],
    effect = read,
    resend_safe = true,
    scopes = ["coaching", "coaching:readonly", "learning", "learning:readonly"],
    any_permission = ["learning:assignment:view", "coaching:appointment:view"]
)]
#[derive(Clone)]
pub struct PostUsersDevelopmentActivitiesAggregatesQuery {
    #[body]
    pub body: Payload<models::DevelopmentActivityAggregateParam>,
}

/// List my user development activities.
#[operation(
    method = GET,
    path = "/api/v2/users/development/activities/me",
    output = models::DevelopmentActivityListing,
    areas = ["users"],
    scopes = ["coaching", "coaching:readonly", "learning", "learning:readonly"],
    paging(
        item = models::DevelopmentActivity,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetUsersDevelopmentActivitiesMe {
    #[query]
    pub module_id: Option<String>,
    #[query(format = "interval")]
    pub interval: Option<String>,
    #[query(format = "interval")]
    pub completion_interval: Option<String>,
    #[query(default = "Any", values = ["True", "False", "Any"])]
    pub overdue: Option<String>,
    #[query(default = "Any", values = ["True", "False", "Any"])]
    pub pass: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
    #[query(default = "Desc", values = ["Asc", "Desc"])]
    pub sort_order: Option<String>,
    #[query(values = ["Informational", "Coaching", "AssessedContent", "Assessment", "External", "Native"])]
    pub types: Option<Vec<String>>,
    #[query(values = ["Planned", "InProgress", "Completed", "InvalidSchedule", "NotCompleted"])]
    pub statuses: Option<Vec<String>>,
    #[query(values = ["Creator", "Facilitator", "Attendee"])]
    pub relationship: Option<Vec<String>>,
}

/// Get a user development activity.
#[operation(
    method = GET,
    path = "/api/v2/users/development/activities/{activityId}",
    output = models::DevelopmentActivity,
    areas = ["users"],
    scopes = ["coaching", "coaching:readonly", "learning", "learning:readonly"],
    any_permission = ["learning:assignment:view", "coaching:appointment:view"]
)]
#[derive(Clone)]
pub struct GetUsersDevelopmentActivity {
    #[path]
    pub activity_id: String,
    #[query(values = ["Informational", "Coaching", "AssessedContent", "Assessment", "External", "Native"])]
    pub r#type: String,
}
