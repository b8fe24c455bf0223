// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Payload, operation};

use crate::models;

/// List routing message recipients.
#[operation(
    method = GET,
    path = "/api/v2/routing/message/recipients",
    output = models::RecipientListing,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:message:manage"],
    paging(
        item = models::Recipient,
        items = "entities",
        next_uri = "nextUri",
        page_count = "pageCount",
        param = "pageNumber",
        size = "pageSize",
        style = number
    )
)]
#[derive(Clone)]
pub struct GetRoutingMessageRecipients {
    #[query(values = ["sms", "facebook", "twitter", "whatsapp", "open", "instagram", "apple"])]
    pub messenger_type: Option<String>,
    #[query]
    pub name: Option<String>,
    #[query(default = 25)]
    pub page_size: Option<i64>,
    #[query(default = 1)]
    pub page_number: Option<i64>,
}

/// Get a routing message recipient.
#[operation(
    method = GET,
    path = "/api/v2/routing/message/recipients/{recipientId}",
    output = models::Recipient,
    areas = ["routing"],
    scopes = ["routing", "routing:readonly"],
    all_permissions = ["routing:message:manage"]
)]
#[derive(Clone)]
pub struct GetRoutingMessageRecipient {
    #[path]
    pub recipient_id: String,
}

/// Replace a routing message recipient.
#[operation(
    method = PUT,
    path = "/api/v2/routing/message/recipients/{recipientId}",
    output = models::Recipient,
    areas = ["routing"],
    scopes = ["routing"],
    all_permissions = ["routing:message:manage"]
)]
#[derive(Clone)]
pub struct PutRoutingMessageRecipient {
    #[path]
    pub recipient_id: String,
    #[body]
    pub body: Payload<models::RecipientRequest>,
}
