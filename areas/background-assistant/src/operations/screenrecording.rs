// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Submit screen recording token.
#[operation(
    method = POST,
    path = "/api/v2/screenrecording/token",
    output = models::SignedData,
    areas = ["background-assistant"],
    scopes = ["authorization", "authorization:readonly"]
)]
#[derive(Clone)]
pub struct PostScreenrecordingToken {
    #[body]
    pub body: Option<Payload<models::BackgroundAssistantUserAuthenticatedInfo>>,
}
