// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List search.
#[operation(
    method = GET,
    path = "/api/v2/search",
    output = models::JsonNodeSearchResponse,
    areas = ["search", "suggest"],
    scopes = ["search:readonly"],
    any_permission = ["directory:user:view"],
    paging(items = "results", next_uri = "nextPage", page_count = "pageCount", param = "q64", style = cursor)
)]
#[derive(Clone)]
pub struct GetSearch {
    #[query]
    pub q64: String,
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization", "lasttokenissued", "authorization.unusedRoles", "team",
            "workPlanBidRanks", "externalContactsSettings", "groups", "customAttributes", "profileSkills",
            "certifications", "locations", "skills", "languages", "languagePreference", "employerInfo",
            "biography", "dateLastLogin", "dateWelcomeSent", "callerUser.routingStatus",
            "callerUser.primaryPresence", "callerUser.conversationSummary", "callerUser.outOfOffice",
            "callerUser.geolocation", "conversations", "transcription", "images", "addressVerificationDetails"]
    )]
    pub expand: Option<Vec<String>>,
    #[query(default = true)]
    pub profile: Option<bool>,
}

/// Submit search.
#[operation(
    method = POST,
    path = "/api/v2/search",
    output = models::JsonNodeSearchResponse,
    areas = ["search", "suggest"],
    effect = read,
    resend_safe = true,
    scopes = ["search:readonly"],
    any_permission = ["directory:user:view", "routing:skill:view"],
    paging(
        items = "results",
        page_count = "pageCount",
        param = "body.pageNumber",
        size = "body.pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct PostSearch {
    #[body]
    pub body: Payload<models::SearchRequest>,
    #[query(default = true)]
    pub profile: Option<bool>,
}

/// List search suggest.
#[operation(
    method = GET,
    path = "/api/v2/search/suggest",
    output = models::JsonNodeSearchResponse,
    areas = ["search", "suggest"],
    scopes = ["search:readonly"],
    any_permission = ["directory:user:view"],
    paging(items = "results", next_uri = "nextPage", page_count = "pageCount", param = "q64", style = cursor)
)]
#[derive(Clone)]
pub struct GetSearchSuggest {
    #[query]
    pub q64: String,
    #[query(
        values = ["routingStatus", "presence", "integrationPresence", "conversationSummary", "outOfOffice",
            "geolocation", "station", "authorization", "lasttokenissued", "authorization.unusedRoles", "team",
            "workPlanBidRanks", "externalContactsSettings", "groups", "customAttributes", "profileSkills",
            "certifications", "locations", "skills", "languages", "languagePreference", "employerInfo",
            "biography", "dateLastLogin", "dateWelcomeSent", "callerUser.routingStatus",
            "callerUser.primaryPresence", "callerUser.conversationSummary", "callerUser.outOfOffice",
            "callerUser.geolocation", "conversations", "transcription", "images", "addressVerificationDetails"]
    )]
    pub expand: Option<Vec<String>>,
    #[query(default = true)]
    pub profile: Option<bool>,
}

/// Submit search suggest.
#[operation(
    method = POST,
    path = "/api/v2/search/suggest",
    output = models::JsonNodeSearchResponse,
    areas = ["search", "suggest"],
    effect = read,
    resend_safe = true,
    scopes = ["search:readonly"],
    any_permission = ["directory:user:view"]
)]
#[derive(Clone)]
pub struct PostSearchSuggest {
    #[body]
    pub body: Payload<models::SuggestSearchRequest>,
    #[query(default = true)]
    pub profile: Option<bool>,
}
