// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get speech and text analytics settings.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/settings",
    output = models::SpeechTextAnalyticsSettingsResponse,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"],
    all_permissions = ["speechAndTextAnalytics:settings:view"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsSettings {}

/// Update speech and text analytics settings.
#[operation(
    method = PATCH,
    path = "/api/v2/speechandtextanalytics/settings",
    output = models::SpeechTextAnalyticsSettingsResponse,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:settings:edit"]
)]
#[derive(Clone)]
pub struct PatchSpeechandtextanalyticsSettings {
    #[body]
    pub body: Payload<models::SpeechTextAnalyticsSettingsRequest>,
}

/// Replace speech and text analytics settings.
#[operation(
    method = PUT,
    path = "/api/v2/speechandtextanalytics/settings",
    output = models::SpeechTextAnalyticsSettingsResponse,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics"],
    all_permissions = ["speechAndTextAnalytics:settings:edit"]
)]
#[derive(Clone)]
pub struct PutSpeechandtextanalyticsSettings {
    #[body]
    pub body: Payload<models::SpeechTextAnalyticsSettingsRequest>,
}
