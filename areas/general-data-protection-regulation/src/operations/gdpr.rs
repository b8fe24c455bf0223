// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List GDPR requests.
#[operation(
    method = GET,
    path = "/api/v2/gdpr/requests",
    output = models::GDPRRequestEntityListing,
    areas = ["general-data-protection-regulation"],
    scopes = ["gdpr", "gdpr:readonly"],
    any_permission = ["gdpr:request:view"],
    paging(
        item = models::GDPRRequest,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGdprRequests {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Create a GDPR request.
#[operation(
    method = POST,
    path = "/api/v2/gdpr/requests",
    output = models::GDPRRequest,
    areas = ["general-data-protection-regulation"],
    effect_when(effect = delete, param = "deleteConfirmed"),
    scopes = ["gdpr"],
    any_permission = ["gdpr:request:add"],
    job(
        failure = ["ERROR"],
        id = ["id"],
        item = models::GDPRRequest,
        poll = "/api/v2/gdpr/requests/{id}",
        state = ["status"],
        success = ["COMPLETED"]
    ),
    inverse(none = "it starts work that cannot be called back")
)]
#[derive(Clone)]
pub struct PostGdprRequests {
    #[body]
    pub body: Payload<models::GDPRRequest>,
    #[query(default = false)]
    pub delete_confirmed: Option<bool>,
}

/// Get a GDPR request.
#[operation(
    method = GET,
    path = "/api/v2/gdpr/requests/{requestId}",
    output = models::GDPRRequest,
    areas = ["general-data-protection-regulation"],
    scopes = ["gdpr", "gdpr:readonly"],
    any_permission = ["gdpr:request:view"]
)]
#[derive(Clone)]
pub struct GetGdprRequest {
    #[path]
    pub request_id: String,
}

/// List GDPR subjects.
#[operation(
    method = GET,
    path = "/api/v2/gdpr/subjects",
    output = models::GDPRSubjectEntityListing,
    areas = ["general-data-protection-regulation"],
    scopes = ["gdpr", "gdpr:readonly"],
    any_permission = ["gdpr:subject:view"]
)]
#[derive(Clone)]
pub struct GetGdprSubjects {
    #[query(
        values = ["NAME", "ADDRESS", "PHONE", "EMAIL", "TWITTER", "INSTAGRAM", "FACEBOOK", "APPLE_MESSAGES",
            "EXTERNAL_ID"]
    )]
    pub search_type: String,
    #[query]
    pub search_value: String,
}
