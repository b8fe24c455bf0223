// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get recording settings.
#[operation(
    method = GET,
    path = "/api/v2/recording/settings",
    output = models::RecordingSettings,
    areas = ["recording"],
    effect_when(effect = write, param = "createDefault"),
    scopes = ["recordings", "recordings:readonly"]
)]
#[derive(Clone)]
pub struct GetRecordingSettings {
    #[query(default = false)]
    pub create_default: Option<bool>,
}

/// Replace recording settings.
#[operation(
    method = PUT,
    path = "/api/v2/recording/settings",
    output = models::RecordingSettings,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:settings:editScreenRecordings", "recording:settings:editRegionalStorage",
        "recording:settings:editUrlExpiration", "recording:settings:editConferenceRecording",
        "recording:settings:editHierarchyAccessControl"]
)]
#[derive(Clone)]
pub struct PutRecordingSettings {
    #[body]
    pub body: Payload<models::RecordingSettings>,
}
