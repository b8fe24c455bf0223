//! Runs any registered operation, typed or by name, through two tower stacks:
//!
//! ```text
//! Service<Call>:                 your layers ► validate ► policy ► names ► supervise ► handler ► preview ► upload ► bind
//! Service<http::Request<Body>>:  redirect ► retry ► pace ► auth ► hook ► your layers ► attempt ► transport
//! ```
//!
//! Pages, jobs and events are streams over the top of the first, so each of their calls gets all of it.

#![warn(missing_docs)]

mod auth;
mod body;
mod builder;
mod call;
mod call_layers;
mod caller;
mod client;
mod connection;
mod context;
mod delay;
mod download;
mod error;
mod events;
mod exchange;
mod flatten;
#[cfg(feature = "redis")]
mod fleet;
mod http_layers;
mod items;
mod job;
mod layer;
mod lookup;
mod max_changes;
mod multipart;
mod one_page;
mod pacing;
mod paging;
mod person;
mod platform_error;
mod progress;
mod reply;
mod reply_depth;
mod reply_limits;
mod send_hook;
mod services;
mod sheet_read;
mod slips;
mod supervisor;
mod task;
mod transport;
mod upload;
mod webhook;

pub use tokio_util::sync::CancellationToken;

pub use crate::auth::{Credentials, Identity, OAuthClient, StoredToken, TokenStore};
pub use crate::body::{Body, ReplyBody};
pub use crate::builder::ClientBuilder;
pub use crate::call::{Call, CallService};
pub use crate::client::Client;
pub use crate::connection::{Connection, Region, ServiceConnection};
pub use crate::context::{CallContext, Mode};
pub use crate::download::Download;
pub use crate::error::{Error, ErrorKind};
pub use crate::events::{Event, Notification, Notifications};
pub use crate::exchange::HttpService;
pub use crate::items::Items;
pub use crate::job::FinishedJob;
pub use crate::max_changes::MaxChanges;
pub use crate::progress::{Observer, Progress};
pub use crate::reply::{OfferedFile, Reply};

/// What only Cordboard's own crates use. It is no part of the public API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::auth::{Authorization, PendingSignIn};
    pub use crate::call_layers::carries_file;
    pub use crate::caller::Caller;
    pub use crate::connection::{
        Grant, Profile, ProfileService, Profiles, Selection, credential_variables, service_address, service_variable,
    };
    pub use crate::flatten::can_flatten;
    pub use crate::lookup::{Candidate, LookupCache};
    pub use crate::max_changes::Scope;
    pub use crate::one_page::{one_page_warning, unwalkable_rest};
    pub use crate::person::check_person;
    pub use crate::send_hook::SendHook;
    pub use crate::sheet_read::{for_columns, hiding_defaults, names_a_page, takes_every_page};
    pub use crate::slips::{refuse_misspellings, refuse_times_without_zone};
    pub use crate::supervisor::{Intent, Next, Step, Supervisor};
    pub use crate::task::safe_file_name;
}
