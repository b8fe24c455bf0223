// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a group's greetings.
#[operation(
    method = GET,
    path = "/api/v2/groups/{groupId}/greetings",
    output = models::GreetingListing,
    areas = ["greetings"],
    scopes = ["greetings", "greetings:readonly"],
    paging(
        item = models::Greeting,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetGroupGreetings {
    #[path]
    pub group_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Add to a group's greetings.
#[operation(
    method = POST,
    path = "/api/v2/groups/{groupId}/greetings",
    output = models::Greeting,
    areas = ["greetings"],
    scopes = ["greetings"]
)]
#[derive(Clone)]
pub struct PostGroupGreetings {
    #[path]
    pub group_id: String,
    #[body]
    pub body: Payload<models::Greeting>,
}

/// Get a group's greeting defaults.
#[operation(
    method = GET,
    path = "/api/v2/groups/{groupId}/greetings/defaults",
    output = models::DefaultGreetingList,
    areas = ["greetings"],
    scopes = ["greetings", "greetings:readonly"]
)]
#[derive(Clone)]
pub struct GetGroupGreetingsDefaults {
    #[path]
    pub group_id: String,
}

/// Replace a group's greeting defaults.
#[operation(
    method = PUT,
    path = "/api/v2/groups/{groupId}/greetings/defaults",
    output = models::DefaultGreetingList,
    areas = ["greetings"],
    scopes = ["greetings"]
)]
#[derive(Clone)]
pub struct PutGroupGreetingsDefaults {
    #[path]
    pub group_id: String,
    #[body]
    pub body: Payload<models::DefaultGreetingList>,
}
