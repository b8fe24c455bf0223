//! Call any operation of the Genesys Cloud Platform API, typed or by name.
//!
//! Each area is a Cargo feature and a module, such as `users` or `workforce-management`; `full` is all of them.
//!
//! ```no_run
//! # #[cfg(feature = "users")]
//! # async fn example() -> Result<(), cordboard::Error> {
//! use cordboard::Client;
//! use cordboard::users::{GetUser, GetUsers};
//!
//! let client = Client::from_env()?;
//! let user = client.send(GetUser::new("email:ana@example.com")).await?;
//! println!("{:?}", user.title.get());
//!
//! let mut users = client.list(GetUsers::new());
//! while let Some(user) = users.try_next().await? {
//!     println!("{:?}", user.email.get());
//! }
//! # Ok(())
//! # }
//! ```
//!
//! [`examples`] has whole programs for signing in, calls, pages, jobs, events, changes and tests.

#![warn(missing_docs)]

mod areas;
#[cfg(doc)]
pub mod examples;
#[cfg(feature = "testing")]
pub mod testing;

pub use cordboard_executor::{
    Body, Call, CallContext, CallService, CancellationToken, Client, ClientBuilder, Connection, Credentials, Download,
    Error, ErrorKind, Event, FinishedJob, HttpService, Identity, Items, MaxChanges, Mode, Notification, Notifications,
    OAuthClient, Observer, OfferedFile, Progress, Region, Reply, ReplyBody, ServiceConnection, StoredToken, TokenStore,
};
// Naming it links it, and so declares the platform's kinds.
use cordboard_kinds as _;
/// Descriptors, shapes and schemas, for programs that read the registry.
pub use cordboard_registry as registry;
pub use cordboard_registry::{
    Decimal, Field, Json, JsonRef, Map, Open, Operation, Paged, Params, Payload, Refusal, Registry, Remedy, StartsJob,
    Tap, Timestamp, Words,
};

#[cfg(feature = "changes")]
pub use cordboard_runs::{Applied, Change, Changes, NotApplied, Plan, RowOutcome, RowReport, Step};

// With no feature on there is nothing to import.
#[allow(unused_imports)]
pub use crate::areas::*;
