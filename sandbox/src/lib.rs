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

mod call;
mod collections;
mod credentials;
mod dispatch;
mod error;
mod generic;
mod http;
mod job_output;
mod options;
mod plan;
mod platform;
mod request;
mod routes;
mod sample;
mod sandbox;
mod seed;
mod shared;
mod state;
mod store;
mod time;
mod traffic;
mod value;

pub use crate::credentials::{ACCESS_TOKEN, CLIENT_ID, CLIENT_SECRET, LIMITED_CLIENT_ID, LIMITED_CLIENT_SECRET};
pub use crate::dispatch::EXAMPLE_HEADER;
pub use crate::error::{ConnectionDropped, SandboxError};
pub use crate::http::service::SandboxService;
pub use crate::options::{Faults, Options};
pub use crate::sandbox::Sandbox;
