// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Payload, operation};

use crate::models;

/// Replace user presences in bulk.
#[operation(
    method = PUT,
    path = "/api/v2/users/presences/bulk",
    output = Vec<models::UserPresence>,
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"],
    any_permission = ["presence:userPresence:edit"]
)]
#[derive(Clone)]
pub struct PutUsersPresencesBulk {
    #[body]
    pub body: Payload<Vec<models::MutableUserPresence>>,
}

/// List user presence purecloud in bulk.
#[operation(
    method = GET,
    path = "/api/v2/users/presences/purecloud/bulk",
    output = Vec<models::UcUserPresence>,
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"]
)]
#[derive(Clone)]
pub struct GetUsersPresencesPurecloudBulk {
    #[query]
    pub id: Option<Vec<String>>,
}

/// Get a user presence in bulk.
#[operation(
    method = GET,
    path = "/api/v2/users/presences/{sourceId}/bulk",
    output = Vec<models::UcUserPresence>,
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"]
)]
#[derive(Clone)]
pub struct GetUsersPresenceBulk {
    #[path]
    pub source_id: String,
    #[query]
    pub id: Option<Vec<String>>,
}

/// Get a user's presence Microsoft Teams.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/presences/microsoftteams",
    output = Json,
    areas = ["presence"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetUserPresencesMicrosoftteams {
    #[path]
    pub user_id: String,
}

/// Get a user's presence purecloud.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/presences/purecloud",
    output = models::UserPresence,
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"]
)]
#[derive(Clone)]
pub struct GetUserPresencesPurecloud {
    #[path]
    pub user_id: String,
}

/// Update a user's presence purecloud.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/presences/purecloud",
    output = models::UserPresence,
    areas = ["presence"],
    scopes = ["presence"]
)]
#[derive(Clone)]
pub struct PatchUserPresencesPurecloud {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::UserPresence>,
}

/// Get a user's presence.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/presences/{sourceId}",
    output = models::UserPresence,
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"]
)]
#[derive(Clone)]
pub struct GetUserPresence {
    #[path]
    pub user_id: String,
    #[path]
    pub source_id: String,
}

/// Update a user's presence.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/presences/{sourceId}",
    output = models::UserPresence,
    areas = ["presence"],
    scopes = ["presence"]
)]
#[derive(Clone)]
pub struct PatchUserPresence {
    #[path]
    pub user_id: String,
    #[path]
    pub source_id: String,
    #[body]
    pub body: Payload<models::UserPresence>,
}
