// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get chat settings.
#[operation(
    method = GET,
    path = "/api/v2/chats/settings",
    output = models::ChatSettings,
    areas = ["chat"],
    scopes = ["organization", "organization:readonly"],
    any_permission = ["chat:setting:view", "chat:setting:edit"]
)]
#[derive(Clone)]
pub struct GetChatsSettings {}

/// Update chat settings.
#[operation(
    method = PATCH,
    path = "/api/v2/chats/settings",
    output = models::ChatSettings,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:setting:edit"]
)]
#[derive(Clone)]
pub struct PatchChatsSettings {
    #[body]
    pub body: Payload<models::ChatSettings>,
}

/// Replace chat settings.
#[operation(
    method = PUT,
    path = "/api/v2/chats/settings",
    output = models::ChatSettings,
    areas = ["chat"],
    scopes = ["organization"],
    any_permission = ["chat:setting:edit"]
)]
#[derive(Clone)]
pub struct PutChatsSettings {
    #[body]
    pub body: Payload<models::ChatSettings>,
}
