// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Search voicemail.
#[operation(
    method = GET,
    path = "/api/v2/voicemail/search",
    output = models::VoicemailsSearchResponse,
    areas = ["search", "voicemail"],
    scopes = ["voicemail", "voicemail:readonly"],
    paging(
        item = models::VoicemailMessage,
        items = "results",
        next_uri = "nextPage",
        page_count = "pageCount",
        param = "q64",
        style = cursor
    )
)]
#[derive(Clone)]
pub struct GetVoicemailSearch {
    #[query]
    pub q64: String,
    #[query]
    pub expand: Option<Vec<String>>,
}

/// Search voicemail.
#[operation(
    method = POST,
    path = "/api/v2/voicemail/search",
    output = models::VoicemailsSearchResponse,
    areas = ["search", "voicemail"],
    effect = read,
    resend_safe = true,
    scopes = ["voicemail", "voicemail:readonly"],
    paging(
        item = models::VoicemailMessage,
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostVoicemailSearch {
    #[body]
    pub body: Payload<models::VoicemailSearchRequest>,
}
