// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get a user's geolocation.
#[operation(
    method = GET,
    path = "/api/v2/users/{userId}/geolocations/{clientId}",
    output = models::Geolocation,
    areas = ["geolocation", "users"],
    scopes = ["geolocation", "geolocation:readonly"]
)]
#[derive(Clone)]
pub struct GetUserGeolocation {
    #[path]
    pub user_id: String,
    #[path]
    pub client_id: String,
}

/// Update a user's geolocation.
#[operation(
    method = PATCH,
    path = "/api/v2/users/{userId}/geolocations/{clientId}",
    output = models::Geolocation,
    areas = ["geolocation", "users"],
    scopes = ["geolocation"]
)]
#[derive(Clone)]
pub struct PatchUserGeolocation {
    #[path]
    pub user_id: String,
    #[path]
    pub client_id: String,
    #[body]
    pub body: Payload<models::Geolocation>,
}
