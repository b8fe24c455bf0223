// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List recording keys.
#[operation(
    method = GET,
    path = "/api/v2/recording/recordingkeys",
    output = models::EncryptionKeyEntityListing,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:encryptionKey:view"],
    paging(
        item = models::EncryptionKey,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRecordingRecordingkeys {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Create a recording key.
#[operation(
    method = POST,
    path = "/api/v2/recording/recordingkeys",
    output = models::EncryptionKey,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:encryptionKey:edit"]
)]
#[derive(Clone)]
pub struct PostRecordingRecordingkeys {}

/// Get recording key rotation schedule.
#[operation(
    method = GET,
    path = "/api/v2/recording/recordingkeys/rotationschedule",
    output = models::KeyRotationSchedule,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:encryptionKey:view"]
)]
#[derive(Clone)]
pub struct GetRecordingRecordingkeysRotationschedule {}

/// Replace recording key rotation schedule.
#[operation(
    method = PUT,
    path = "/api/v2/recording/recordingkeys/rotationschedule",
    output = models::KeyRotationSchedule,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:encryptionKey:edit"]
)]
#[derive(Clone)]
pub struct PutRecordingRecordingkeysRotationschedule {
    #[body]
    pub body: Payload<models::KeyRotationSchedule>,
}
