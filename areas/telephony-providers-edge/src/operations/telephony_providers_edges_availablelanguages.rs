// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Json, operation};

/// Get telephony provider edge available languages.
#[operation(
    method = GET,
    path = "/api/v2/telephony/providers/edges/availablelanguages",
    output = Json,
    areas = ["telephony-providers-edge"],
    lifecycle = retired
)]
#[derive(Clone)]
pub struct GetTelephonyProvidersEdgesAvailablelanguages {}
