// Generated: change the generator or its overrides, never this file.

use cordboard_registry::operation;

use crate::models;

/// List routing available media types.
#[operation(
    method = GET,
    path = "/api/v2/routing/availablemediatypes",
    output = models::AvailableMediaTypeEntityListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"]
)]
#[derive(Clone)]
pub struct GetRoutingAvailablemediatypes {}
