// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Delete routing settings.
#[operation(
    method = DELETE,
    path = "/api/v2/routing/settings",
    status = 204,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:settings:edit"]
)]
#[derive(Clone)]
pub struct DeleteRoutingSettings {}

/// Get routing settings.
#[operation(
    method = GET,
    path = "/api/v2/routing/settings",
    output = models::RoutingSettings,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"]
)]
#[derive(Clone)]
pub struct GetRoutingSettings {}

/// Replace routing settings.
#[operation(
    method = PUT,
    path = "/api/v2/routing/settings",
    output = models::RoutingSettings,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:settings:edit"]
)]
#[derive(Clone)]
pub struct PutRoutingSettings {
    #[body]
    pub body: Payload<models::RoutingSettings>,
}

/// Get routing settings contact center.
#[operation(
    method = GET,
    path = "/api/v2/routing/settings/contactcenter",
    output = models::ContactCenterSettings,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"]
)]
#[derive(Clone)]
pub struct GetRoutingSettingsContactcenter {}

/// Update routing settings contact center.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/settings/contactcenter",
    status = 202,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:settings:edit"]
)]
#[derive(Clone)]
pub struct PatchRoutingSettingsContactcenter {
    #[body]
    pub body: Payload<models::ContactCenterSettings>,
}

/// Get routing settings transcription.
#[operation(
    method = GET,
    path = "/api/v2/routing/settings/transcription",
    output = models::TranscriptionSettings,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    any_permission = ["routing:transcriptionSettings:view"]
)]
#[derive(Clone)]
pub struct GetRoutingSettingsTranscription {}

/// Update routing settings transcription.
#[operation(
    method = PATCH,
    path = "/api/v2/routing/settings/transcription",
    output = models::TranscriptionSettings,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:transcriptionSettings:edit"]
)]
#[derive(Clone)]
pub struct PatchRoutingSettingsTranscription {
    #[body]
    pub body: Payload<models::TranscriptionSettings>,
}

/// Replace routing settings transcription.
#[operation(
    method = PUT,
    path = "/api/v2/routing/settings/transcription",
    output = models::TranscriptionSettings,
    areas = ["routing"],
    scopes = ["routing"],
    any_permission = ["routing:transcriptionSettings:edit"]
)]
#[derive(Clone)]
pub struct PutRoutingSettingsTranscription {
    #[body]
    pub body: Payload<models::TranscriptionSettings>,
}
