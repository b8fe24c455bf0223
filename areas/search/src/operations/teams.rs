// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Search teams.
#[operation(
    method = POST,
    path = "/api/v2/teams/search",
    output = models::TeamsSearchResponse,
    areas = ["search", "teams"],
    effect = read,
    resend_safe = true,
    scopes = ["groups", "groups:readonly"],
    any_permission = ["groups:team:view"],
    paging(
        item = models::Team,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostTeamsSearch {
    #[body]
    pub body: Payload<models::TeamSearchRequest>,
}
