// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get geolocation settings.
#[operation(
    method = GET,
    path = "/api/v2/geolocations/settings",
    output = models::GeolocationSettings,
    areas = ["geolocation"],
    scopes = ["geolocation", "geolocation:readonly"]
)]
#[derive(Clone)]
pub struct GetGeolocationsSettings {}

/// Update geolocation settings.
#[operation(
    method = PATCH,
    path = "/api/v2/geolocations/settings",
    output = models::GeolocationSettings,
    areas = ["geolocation"],
    scopes = ["geolocation"],
    any_permission = ["geolocation:settings:edit"]
)]
#[derive(Clone)]
pub struct PatchGeolocationsSettings {
    #[body]
    pub body: Payload<models::GeolocationSettings>,
}
