// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// Create a conversation fax.
#[operation(
    method = POST,
    path = "/api/v2/conversations/faxes",
    output = models::FaxSendResponse,
    areas = ["conversations"],
    scopes = ["conversations"],
    upload(headers = "headers", url = "uploadDestinationUri")
)]
#[derive(Clone)]
pub struct PostConversationsFaxes {
    #[body]
    pub body: Payload<models::FaxSendRequest>,
}
