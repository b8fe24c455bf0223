//! Runs any registered operation, typed or by name, through two tower stacks:
//!
//! ```text
//! Service<Call>:                 your layers ► validate ► policy ► names ► supervise ► handler ► preview ► upload ► bind
//! Service<http::Request<Body>>:  redirect ► retry ► pace ► auth ► mark ► your layers ► attempt ► transport
//! ```
//!
//! Pages, jobs and events are streams over the top of the first, so each of their calls gets all of it.

#![warn(missing_docs)]

mod auth;
mod body;
mod builder;
mod call;
mod call_layers;
mod client;
mod connection;
mod context;
mod download;
mod error;
mod events;
mod exchange;
#[cfg(feature = "redis")]
mod fleet;
mod http_layers;
mod items;
mod job;
mod layer;
mod lookup;
mod paging;
mod platform_error;
mod reply;
mod supervisor;
mod task;
mod transport;
mod upload;

pub use tokio_util::sync::CancellationToken;

pub use crate::auth::{Authorization, Credentials, Identity, OAuthClient, PendingSignIn, StoredToken, TokenStore};
pub use crate::body::{Body, ReplyBody};
pub use crate::builder::{CallService, ClientBuilder, HttpService};
pub use crate::call::Call;
pub use crate::client::Client;
pub use crate::connection::{Connection, Grant, Profile, Profiles, Region, Selection};
pub use crate::context::{CallContext, Mode, Observer, Progress};
pub use crate::download::Download;
pub use crate::error::{Error, ErrorKind};
pub use crate::events::{Event, Notification, Notifications};
pub use crate::items::Items;
pub use crate::job::FinishedJob;
pub use crate::lookup::{Candidate, LookupCache};
pub use crate::reply::Reply;
pub use crate::supervisor::{Intent, Mark, Next, Step, Supervisor};
pub use crate::task::OfferedFile;
