// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List a user's trustors.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/trustors",
    output = models::TrustorEntityListing,
    areas = ["users"],
    scopes = ["users", "users:readonly"],
    all_permissions = ["authorization:orgTrustor:view"],
    paging(
        item = models::Trustor,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetUserTrustors {
    #[path]
    pub user_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}
