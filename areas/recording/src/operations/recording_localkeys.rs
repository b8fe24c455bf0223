// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, Map, Payload, operation};

use crate::models;

/// Create a recording local key.
#[operation(
    method = POST,
    path = "/api/v2/recording/localkeys",
    output = models::EncryptionKey,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:encryptionKey:edit"]
)]
#[derive(Clone)]
pub struct PostRecordingLocalkeys {
    #[body]
    pub body: Payload<models::LocalEncryptionKeyRequest>,
}

/// Get recording local key settings.
#[operation(
    method = GET,
    path = "/api/v2/recording/localkeys/settings",
    output = Json,
    areas = ["recording"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetRecordingLocalkeysSettings {}

/// Submit recording local key settings.
#[operation(
    method = POST,
    path = "/api/v2/recording/localkeys/settings",
    output = Json,
    areas = ["recording"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PostRecordingLocalkeysSettings {
    #[body]
    pub body: Payload<Map<Json>>,
}

/// Get recording local key settings.
#[operation(
    method = GET,
    path = "/api/v2/recording/localkeys/settings/{settingsId}",
    output = Json,
    areas = ["recording"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetRecordingLocalkeysSetting {
    #[path]
    pub settings_id: String,
}

/// Replace recording local key settings.
#[operation(
    method = PUT,
    path = "/api/v2/recording/localkeys/settings/{settingsId}",
    output = Json,
    areas = ["recording"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct PutRecordingLocalkeysSetting {
    #[path]
    pub settings_id: String,
    #[body]
    pub body: Payload<Map<Json>>,
}
