//! The explorer's server: an HTTP API over the registry and the executor, and the embedded page.
//!
//! An [`Explorer`] is for one person: it listens on loopback only, behind a token made at launch. A [`Team`] is for
//! many, who each sign in. Platform tokens never reach the browser.
//!
//! Only the `cordboard` command is meant to use this crate.

#![warn(missing_docs)]

mod access;
mod advice;
mod api;
mod blocking;
mod bundle;
mod explorer;
mod files;
mod graceful_stop;
mod guard;
mod lines;
mod login_callback;
mod mcp;
mod mutex;
mod name_cache;
mod orgs;
mod random;
mod records;
mod request_scope;
mod respond;
mod saved_state;
mod settings;
mod team;

pub use crate::explorer::Explorer;
pub use crate::login_callback::LoginCallback;
pub use crate::settings::{Connect, Describe, Settings, Switching};
pub use crate::team::{Operator, Team, TeamSettings, Verdict};
