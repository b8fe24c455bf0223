// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit certificate details.
#[operation(
    method = POST,
    path = "/api/v2/certificate/details",
    output = models::ParsedCertificate,
    areas = ["utilities"],
    effect = read,
    resend_safe = true,
    scopes = ["user-basic-info"]
)]
#[derive(Clone)]
pub struct PostCertificateDetails {
    #[body]
    pub body: Payload<models::Certificate>,
}
