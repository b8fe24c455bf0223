// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Get my carrier service integration emergency locations.
#[operation(
    method = GET,
    path = "/api/v2/carrierservices/integrations/emergencylocations/me",
    output = models::EmergencyLocation,
    areas = ["carrier-services"]
)]
#[derive(Clone)]
pub struct GetCarrierservicesIntegrationsEmergencylocationsMe {
    #[query]
    pub phone_number: String,
}

/// Create a carrier service integration emergency location.
#[operation(
    method = POST,
    path = "/api/v2/carrierservices/integrations/emergencylocations/me",
    output = models::EmergencyLocation,
    areas = ["carrier-services"]
)]
#[derive(Clone)]
pub struct PostCarrierservicesIntegrationsEmergencylocationsMe {
    #[body]
    pub body: Option<Payload<models::EmergencyLocation>>,
}
