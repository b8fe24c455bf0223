// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List recording key configurations.
#[operation(
    method = GET,
    path = "/api/v2/recording/keyconfigurations",
    output = models::RecordingEncryptionConfigurationListing,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:encryptionKey:view"]
)]
#[derive(Clone)]
pub struct GetRecordingKeyconfigurations {}

/// Create a recording key configuration.
#[operation(
    method = POST,
    path = "/api/v2/recording/keyconfigurations",
    output = models::RecordingEncryptionConfiguration,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:encryptionKey:edit"]
)]
#[derive(Clone)]
pub struct PostRecordingKeyconfigurations {
    #[body]
    pub body: Payload<models::RecordingEncryptionConfiguration>,
}

/// Validate recording key configurations.
#[operation(
    method = POST,
    path = "/api/v2/recording/keyconfigurations/validate",
    output = models::RecordingEncryptionConfiguration,
    areas = ["recording"],
    effect = read,
    resend_safe = true,
    scopes = ["recordings"],
    any_permission = ["recording:encryptionKey:edit"]
)]
#[derive(Clone)]
pub struct PostRecordingKeyconfigurationsValidate {
    #[body]
    pub body: Payload<models::RecordingEncryptionConfiguration>,
}

/// Get a recording key configuration.
#[operation(
    method = GET,
    path = "/api/v2/recording/keyconfigurations/{keyConfigurationId}",
    output = models::RecordingEncryptionConfiguration,
    areas = ["recording"],
    scopes = ["recordings", "recordings:readonly"],
    any_permission = ["recording:encryptionKey:view"]
)]
#[derive(Clone)]
pub struct GetRecordingKeyconfiguration {
    #[path]
    pub key_configuration_id: String,
}

/// Replace a recording key configuration.
#[operation(
    method = PUT,
    path = "/api/v2/recording/keyconfigurations/{keyConfigurationId}",
    output = models::RecordingEncryptionConfiguration,
    areas = ["recording"],
    scopes = ["recordings"],
    any_permission = ["recording:encryptionKey:edit"]
)]
#[derive(Clone)]
pub struct PutRecordingKeyconfiguration {
    #[path]
    pub key_configuration_id: String,
    #[body]
    pub body: Payload<models::RecordingEncryptionConfiguration>,
}
