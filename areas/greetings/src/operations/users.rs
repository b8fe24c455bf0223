// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List a user's greetings.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/greetings",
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
pub struct GetUserGreetings {
    #[path]
    pub user_id: String,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Add to a user's greetings.
#[operation(
    method = POST,
    path = "/api/v2/users/{userId}/greetings",
    output = models::Greeting,
    areas = ["greetings"],
    scopes = ["greetings"]
)]
#[derive(Clone)]
pub struct PostUserGreetings {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::Greeting>,
}

/// Get a user's greeting defaults.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/greetings/defaults",
    output = models::DefaultGreetingList,
    areas = ["greetings"],
    scopes = ["greetings", "greetings:readonly"]
)]
#[derive(Clone)]
pub struct GetUserGreetingsDefaults {
    #[path]
    pub user_id: String,
}

/// Replace a user's greeting defaults.
#[operation(
    method = PUT,
    path = "/api/v2/users/{userId}/greetings/defaults",
    output = models::DefaultGreetingList,
    areas = ["greetings"],
    scopes = ["greetings"]
)]
#[derive(Clone)]
pub struct PutUserGreetingsDefaults {
    #[path]
    pub user_id: String,
    #[body]
    pub body: Payload<models::DefaultGreetingList>,
}
