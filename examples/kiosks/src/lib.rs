//! An example plugin: the self-service kiosks of a chain of stores.
//!
//! The platform has no such routes. The sandbox serves them, from these declarations alone.

#![warn(missing_docs)]

mod hand_over;
mod routes;
mod ticket;

pub use crate::hand_over::{HandOver, HandOverKiosks};
pub use crate::routes::{DeleteKiosk, GetKiosk, GetKiosks, Kiosk, KioskPage, PatchKiosk, PostKiosks, State};
pub use crate::ticket::{Ticket, TicketLayer};

cordboard_registry::area!("kiosks", "Kiosks");
