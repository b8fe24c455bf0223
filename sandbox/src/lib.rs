//! A local stand-in for the Genesys Cloud Platform API.
//!
//! It answers every operation of the [`Registry`](cordboard_registry::Registry) that it is given, over a socket
//! ([`Sandbox::router`]) or in process ([`Sandbox::service`]).
//!
//! ```
//! # use cordboard as _;
//! use cordboard_registry::Registry;
//! use cordboard_sandbox::{ACCESS_TOKEN, Options, Sandbox};
//! use tower::ServiceExt;
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let sandbox = Sandbox::new(Registry::linked()?, Options::default())?;
//! let request = http::Request::get("/api/v2/users").header("authorization", format!("Bearer {ACCESS_TOKEN}"));
//! let reply = sandbox.service().oneshot(request.body(String::new())?).await?;
//! assert_eq!(reply.status(), 200);
//! # Ok(())
//! # }
//! ```
//!
//! `docs/sandbox.md` describes the org, and where the sandbox differs from the platform.

#![warn(missing_docs)]

mod auth;
mod call;
mod dispatch;
mod error;
mod generic;
mod http;
mod options;
mod plan;
mod platform;
mod routes;
mod sample;
mod sandbox;
mod seed;
mod store;
mod time;
mod value;

pub use crate::error::SandboxError;
pub use crate::http::service::{ConnectionDropped, SandboxService};
pub use crate::options::{Faults, Options};
pub use crate::sandbox::Sandbox;

/// The id of the OAuth client that may do everything.
pub const CLIENT_ID: &str = "sandbox";
/// The secret of [`CLIENT_ID`].
pub const CLIENT_SECRET: &str = "sandbox";
/// The id of the OAuth client that may only view users, queues and skills.
pub const LIMITED_CLIENT_ID: &str = "limited";
/// The secret of [`LIMITED_CLIENT_ID`].
pub const LIMITED_CLIENT_SECRET: &str = "limited";
/// A token of [`CLIENT_ID`] that needs no login and never expires.
pub const ACCESS_TOKEN: &str = "sandbox";
/// The reply header that is `true` when the body is an example, and not the org's data.
pub const EXAMPLE_HEADER: &str = "x-sandbox-example";
