//! A second service. Its operations are sent to its own host, with its own token, and never with the platform's.

use cordboard_registry::{Scheme, Service, area, operation};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

// Each chain has its own, so there is no usual address: CORDBOARD_SERVICE_HELPDESK_URL or a profile gives it.
area!("helpdesk", "Helpdesk", Service::new(Scheme::Bearer).with_rate_limit(600));

/// A ticket. What is `None` is left out, so the same type serves as a change to one.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct HelpdeskTicket {
    /// Set by the helpdesk.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("readOnly" = true))]
    pub id: Option<String>,
    /// What people call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    /// What is to be done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// List helpdesk tickets.
#[operation(
    areas = ["helpdesk"],
    method = GET,
    path = "/v1/tickets",
    output = Vec<HelpdeskTicket>,
    paging(style = link, items = ".", item = HelpdeskTicket)
)]
pub struct GetTickets {}

/// Get a helpdesk ticket.
#[operation(areas = ["helpdesk"], method = GET, path = "/v1/tickets/{ticketId}", output = HelpdeskTicket)]
pub struct GetTicket {
    /// The ticket's id, or `name:` and its subject.
    #[path]
    pub ticket_id: String,
}

/// Open a helpdesk ticket.
#[operation(areas = ["helpdesk"], method = POST, path = "/v1/tickets", output = HelpdeskTicket, status = 201)]
pub struct PostTickets {
    /// The new ticket.
    #[body]
    pub body: HelpdeskTicket,
}

/// Update a helpdesk ticket.
#[operation(areas = ["helpdesk"], method = PATCH, path = "/v1/tickets/{ticketId}", output = HelpdeskTicket)]
pub struct PatchTicket {
    /// The ticket.
    #[path]
    pub ticket_id: String,
    /// The fields to change.
    #[body]
    pub body: HelpdeskTicket,
}

/// Delete a helpdesk ticket.
#[operation(areas = ["helpdesk"], method = DELETE, path = "/v1/tickets/{ticketId}", status = 204)]
pub struct DeleteTicket {
    /// The ticket.
    #[path]
    pub ticket_id: String,
}
