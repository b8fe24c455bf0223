// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit telephony provider edge address validation.
#[operation(
    method = POST,
    path = "/api/v2/telephony/providers/edges/addressvalidation",
    output = models::ValidateAddressResponse,
    areas = ["telephony-providers-edge"],
    effect = read,
    resend_safe = true,
    scopes = ["telephony"]
)]
#[derive(Clone)]
pub struct PostTelephonyProvidersEdgesAddressvalidation {
    #[body]
    pub body: Payload<models::ValidateAddressRequest>,
}
