// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List speech and text analytics sentiment dialects.
#[operation(
    method = GET,
    path = "/api/v2/speechandtextanalytics/sentiment/dialects",
    output = models::EntityListing,
    areas = ["speech-and-text-analytics"],
    scopes = ["speech-and-text-analytics", "speech-and-text-analytics:readonly"]
)]
#[derive(Clone)]
pub struct GetSpeechandtextanalyticsSentimentDialects {}
