// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List greetings.
#[operation(
    method = GET,
    path = "/api/v2/greetings",
    output = models::DomainEntityListing,
    areas = ["greetings"],
    scopes = ["greetings", "greetings:readonly"],
    paging(
        item = models::DomainEntity,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGreetings {
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Create a greeting.
#[operation(
    method = POST,
    path = "/api/v2/greetings",
    output = models::Greeting,
    areas = ["greetings"],
    scopes = ["greetings"]
)]
#[derive(Clone)]
pub struct PostGreetings {
    #[body]
    pub body: Payload<models::Greeting>,
}

/// Get greeting defaults.
#[operation(
    method = GET,
    path = "/api/v2/greetings/defaults",
    output = models::DefaultGreetingList,
    areas = ["greetings"],
    scopes = ["greetings", "greetings:readonly"]
)]
#[derive(Clone)]
pub struct GetGreetingsDefaults {}

/// Replace greeting defaults.
#[operation(
    method = PUT,
    path = "/api/v2/greetings/defaults",
    output = models::DefaultGreetingList,
    areas = ["greetings"],
    scopes = ["greetings"]
)]
#[derive(Clone)]
pub struct PutGreetingsDefaults {
    #[body]
    pub body: Payload<models::DefaultGreetingList>,
}

/// Delete a greeting.
#[operation(method = DELETE, path = "/api/v2/greetings/{greetingId}", areas = ["greetings"], scopes = ["greetings"])]
#[derive(Clone)]
pub struct DeleteGreeting {
    #[path]
    pub greeting_id: String,
}

/// Get a greeting.
#[operation(
    method = GET,
    path = "/api/v2/greetings/{greetingId}",
    output = models::Greeting,
    areas = ["greetings"],
    scopes = ["greetings", "greetings:readonly"]
)]
#[derive(Clone)]
pub struct GetGreeting {
    #[path]
    pub greeting_id: String,
}

/// Replace a greeting.
#[operation(
    method = PUT,
    path = "/api/v2/greetings/{greetingId}",
    output = models::Greeting,
    areas = ["greetings"],
    scopes = ["greetings"]
)]
#[derive(Clone)]
pub struct PutGreeting {
    #[path]
    pub greeting_id: String,
    #[body]
    pub body: Payload<models::Greeting>,
}

/// Get a greeting's downloads.
#[operation(
    method = GET,
    path = "/api/v2/greetings/{greetingId}/downloads",
    output = models::GreetingMediaInfo,
    areas = ["greetings"],
    scopes = ["greetings", "greetings:readonly"],
    any_permission = ["greetings:greeting:download"]
)]
#[derive(Clone)]
pub struct GetGreetingDownloads {
    #[path]
    pub greeting_id: String,
    #[query(default = "WAV", values = ["WAV", "WEBM", "WAV_ULAW", "OGG_VORBIS", "OGG_OPUS", "MP3", "NONE"])]
    pub format_id: Option<String>,
}

/// Get a greeting's group downloads.
#[operation(
    method = GET,
    path = "/api/v2/greetings/{greetingId}/groups/downloads",
    output = models::GreetingMediaInfo,
    areas = ["greetings"],
    scopes = ["greetings", "greetings:readonly"],
    any_permission = ["greetings:groupGreeting:download"]
)]
#[derive(Clone)]
pub struct GetGreetingGroupsDownloads {
    #[path]
    pub greeting_id: String,
    #[query(default = "WAV", values = ["WAV", "WEBM", "WAV_ULAW", "OGG_VORBIS", "OGG_OPUS", "MP3", "NONE"])]
    pub format_id: Option<String>,
}

/// Get a greeting's media.
#[operation(
    method = GET,
    path = "/api/v2/greetings/{greetingId}/media",
    output = models::GreetingMediaInfo,
    areas = ["greetings"],
    scopes = ["greetings", "greetings:readonly"]
)]
#[derive(Clone)]
pub struct GetGreetingMedia {
    #[path]
    pub greeting_id: String,
    #[query(default = "WAV", values = ["WAV", "WEBM", "WAV_ULAW", "OGG_VORBIS", "OGG_OPUS", "MP3", "NONE"])]
    pub format_id: Option<String>,
}

/// Get a greeting's user downloads.
#[operation(
    method = GET,
    path = "/api/v2/greetings/{greetingId}/users/downloads",
    output = models::GreetingMediaInfo,
    areas = ["greetings"],
    scopes = ["greetings", "greetings:readonly"],
    any_permission = ["greetings:greeting:download"]
)]
#[derive(Clone)]
pub struct GetGreetingUsersDownloads {
    #[path]
    pub greeting_id: String,
    #[query(default = "WAV", values = ["WAV", "WEBM", "WAV_ULAW", "OGG_VORBIS", "OGG_OPUS", "MP3", "NONE"])]
    pub format_id: Option<String>,
}
