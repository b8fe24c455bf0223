// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Search users.
#[operation(
    method = GET,
    path = "/api/v2/users/search",
    output = models::UsersSearchResponse,
    areas = ["search", "users"],
    scopes = ["users", "users:readonly"],
    any_permission = ["directory:user:view"],
    paging(
        item = models::User,
        items = "results",
        next_uri = "nextPage",
        page_count = "pageCount",
        param = "q64",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetUsersSearch {
    #[query]
    pub q64: String,
    #[query]
    pub expand: Option<Vec<String>>,
    #[query(values = ["MicrosoftTeams", "ZoomPhone", "EightByEight"])]
    pub integration_presence_source: Option<String>,
}

/// Search users.
#[operation(
    method = POST,
    path = "/api/v2/users/search",
    output = models::UsersSearchResponse,
    areas = ["search", "users"],
    effect = read,
    resend_safe = true,
    scopes = ["users", "users:readonly"],
    any_permission = ["directory:user:view"],
    paging(
        item = models::User,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostUsersSearch {
    #[body]
    pub body: Payload<models::UserSearchRequest>,
}

/// Submit user search conversation target.
#[operation(
    method = POST,
    path = "/api/v2/users/search/conversation/target",
    output = Json,
    areas = ["search", "users"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostUsersSearchConversationTarget {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Submit user search queue member manage.
#[operation(
    method = POST,
    path = "/api/v2/users/search/queuemembers/manage",
    output = Json,
    areas = ["search", "users"],
    lifecycle = preview,
    effect = read,
    resend_safe = true
)]
#[derive(Clone)]
pub struct PostUsersSearchQueuemembersManage {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Assign user search teams.
#[operation(
    method = POST,
    path = "/api/v2/users/search/teams/assign",
    output = models::UsersSearchResponse,
    areas = ["search", "users"],
    effect = read,
    resend_safe = true,
    scopes = ["groups", "groups:readonly"],
    any_permission = ["groups:team:assign"],
    paging(
        item = models::User,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostUsersSearchTeamsAssign {
    #[body]
    pub body: Payload<models::UserSearchRequest>,
}
