// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List presence definitions.
#[operation(
    method = GET,
    path = "/api/v2/presence/definitions",
    output = models::OrganizationPresenceDefinitionEntityListing,
    aliases = ["getPresenceDefinitions0"],
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"],
    all_permissions = ["presence:presenceDefinition:view"]
)]
#[derive(Clone)]
pub struct GetPresenceDefinitions {
    #[query(default = "false")]
    pub deactivated: Option<String>,
    #[query]
    pub division_id: Option<Vec<String>>,
    #[query(
        values = ["ALL", "he", "fr", "en_US", "da", "de", "it", "cs", "es", "fi", "ar", "ja", "ko", "nl", "no",
            "pl", "pt_BR", "pt_PT", "ru", "sv", "th", "tr", "uk", "zh_CN", "zh_TW"]
    )]
    pub locale_code: Option<String>,
}

/// Create a presence definition.
#[operation(
    method = POST,
    path = "/api/v2/presence/definitions",
    output = models::OrganizationPresenceDefinition,
    aliases = ["postPresenceDefinitions0"],
    areas = ["presence"],
    scopes = ["presence"],
    all_permissions = ["presence:presenceDefinition:add"]
)]
#[derive(Clone)]
pub struct PostPresenceDefinitions {
    #[body]
    pub body: Payload<models::OrganizationPresenceDefinition>,
}

/// Delete a presence definition.
#[operation(
    method = DELETE,
    path = "/api/v2/presence/definitions/{definitionId}",
    status = 204,
    aliases = ["deletePresenceDefinition0"],
    areas = ["presence"],
    scopes = ["presence"],
    any_permission = ["presence:presenceDefinition:delete", "presence:presenceDefinition:edit"]
)]
#[derive(Clone)]
pub struct DeletePresenceDefinition {
    #[path]
    pub definition_id: String,
}

/// Get a presence definition.
#[operation(
    method = GET,
    path = "/api/v2/presence/definitions/{definitionId}",
    output = models::OrganizationPresenceDefinition,
    aliases = ["getPresenceDefinition0"],
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"],
    all_permissions = ["presence:presenceDefinition:view"]
)]
#[derive(Clone)]
pub struct GetPresenceDefinition {
    #[path]
    pub definition_id: String,
    #[query(
        values = ["ALL", "he", "fr", "en_US", "da", "de", "it", "cs", "es", "fi", "ar", "ja", "ko", "nl", "no",
            "pl", "pt_BR", "pt_PT", "ru", "sv", "th", "tr", "uk", "zh_CN", "zh_TW"]
    )]
    pub locale_code: Option<String>,
}

/// Replace a presence definition.
#[operation(
    method = PUT,
    path = "/api/v2/presence/definitions/{definitionId}",
    output = models::OrganizationPresenceDefinition,
    aliases = ["putPresenceDefinition0"],
    areas = ["presence"],
    scopes = ["presence"],
    all_permissions = ["presence:presenceDefinition:edit"]
)]
#[derive(Clone)]
pub struct PutPresenceDefinition {
    #[path]
    pub definition_id: String,
    #[body]
    pub body: Payload<models::OrganizationPresenceDefinition>,
}

/// Get presence settings.
#[operation(
    method = GET,
    path = "/api/v2/presence/settings",
    output = models::PresenceSettings,
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"],
    all_permissions = ["presence:settings:view"]
)]
#[derive(Clone)]
pub struct GetPresenceSettings {}

/// Replace presence settings.
#[operation(
    method = PUT,
    path = "/api/v2/presence/settings",
    output = models::PresenceSettings,
    areas = ["presence"],
    scopes = ["presence"],
    all_permissions = ["presence:settings:edit"]
)]
#[derive(Clone)]
pub struct PutPresenceSettings {
    #[body]
    pub body: Payload<models::PresenceSettings>,
}

/// List presence sources.
#[operation(
    method = GET,
    path = "/api/v2/presence/sources",
    output = models::SourceEntityListing,
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"],
    all_permissions = ["presence:source:view"]
)]
#[derive(Clone)]
pub struct GetPresenceSources {
    #[query(default = "false")]
    pub deactivated: Option<String>,
}

/// Create a presence source.
#[operation(
    method = POST,
    path = "/api/v2/presence/sources",
    output = models::Source,
    areas = ["presence"],
    scopes = ["presence"],
    all_permissions = ["presence:source:add"]
)]
#[derive(Clone)]
pub struct PostPresenceSources {
    #[body]
    pub body: Payload<models::Source>,
}

/// Delete a presence source.
#[operation(
    method = DELETE,
    path = "/api/v2/presence/sources/{sourceId}",
    status = 204,
    areas = ["presence"],
    scopes = ["presence"],
    any_permission = ["presence:source:delete", "presence:source:edit"]
)]
#[derive(Clone)]
pub struct DeletePresenceSource {
    #[path]
    pub source_id: String,
}

/// Get a presence source.
#[operation(
    method = GET,
    path = "/api/v2/presence/sources/{sourceId}",
    output = models::Source,
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"],
    all_permissions = ["presence:source:view"]
)]
#[derive(Clone)]
pub struct GetPresenceSource {
    #[path]
    pub source_id: String,
}

/// Replace a presence source.
#[operation(
    method = PUT,
    path = "/api/v2/presence/sources/{sourceId}",
    output = models::Source,
    areas = ["presence"],
    scopes = ["presence"],
    all_permissions = ["presence:source:edit"]
)]
#[derive(Clone)]
pub struct PutPresenceSource {
    #[path]
    pub source_id: String,
    #[body]
    pub body: Payload<models::Source>,
}

/// Get a presence user's primary source.
#[operation(
    method = GET,
    path = "/api/v2/presence/users/{userId}/primarysource",
    output = models::UserPrimarySource,
    areas = ["presence"],
    scopes = ["presence", "presence:readonly"],
    all_permissions = ["presence:userPrimarySource:view"]
)]
#[derive(Clone)]
pub struct GetPresenceUserPrimarysource {
    #[path]
    pub user_id: String,
}

/// Replace a presence user's primary source.
#[operation(
    method = PUT,
    path = "/api/v2/presence/users/{userId}/primarysource",
    output = models::UserPrimarySource,
    areas = ["presence"],
    scopes = ["presence"],
    all_permissions = ["presence:userPrimarySource:edit"]
)]
#[derive(Clone)]
pub struct PutPresenceUserPrimarysource {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::UserPrimarySource>,
}
