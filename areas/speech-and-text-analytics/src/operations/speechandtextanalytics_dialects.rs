// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// Get speech and text analytics dialects.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/dialects",
    output = Json,
    areas = ["speech-and-text-analytics"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsDialects {}
