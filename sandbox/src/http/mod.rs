//! The HTTP side: login, API, file and WebSocket routes.

mod api;
mod consent;
mod reply;
pub mod respond;
pub mod service;
mod socket;
mod token;
