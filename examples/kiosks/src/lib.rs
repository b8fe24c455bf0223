//! An example plugin: the self-service kiosks of a chain of stores.
//!
//! The platform has no such routes. The sandbox serves them, from these declarations alone.
//!
//! The chain's helpdesk is a service of its own, with its own address and token.

#![warn(missing_docs)]

mod hand_over;
mod helpdesk;
mod leaver;
mod routes;
mod ticket;

pub use crate::hand_over::{HandOver, HandOverKiosks};
pub use crate::helpdesk::{DeleteTicket, GetTicket, GetTickets, HelpdeskTicket, PatchTicket, PostTickets};
pub use crate::leaver::{Leaver, OffboardLeaver};
pub use crate::routes::{DeleteKiosk, GetKiosk, GetKiosks, Kiosk, KioskPage, PatchKiosk, PostKiosks, State};
pub use crate::ticket::{Ticket, TicketLayer};

cordboard_registry::area!("kiosks", "Kiosks");
