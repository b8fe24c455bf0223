// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Search speech and text analytics transcripts.
#[operation(
    method = POST,
    path = "/api/v2/speechandtextanalytics/transcripts/search",
    output = models::JsonSearchResponse,
    areas = ["search", "speech-and-text-analytics"],
    effect = read,
    resend_safe = true,
    scopes = ["analytics", "analytics:readonly", "speech-and-text-analytics",
        "speech-and-text-analytics:readonly"],
    any_permission = ["analytics:conversationDetail:view", "recording:recording:view",
        "recording:recordingSegment:view"],
    paging(
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostSpeechandtextanalyticsTranscriptsSearch {
    #[body]
    pub body: Payload<models::TranscriptSearchRequest>,
}
