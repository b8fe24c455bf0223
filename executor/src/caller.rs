//! The calls that a supervisor can make.

use cordboard_registry::{Json, Params, Registry};
use futures_util::future::BoxFuture;

use crate::{Error, Items, Observer, Progress, Reply};

/// Makes calls by name, as one caller. A `Client` is one.
///
/// A supervisor gets this and not a `Client`, since a client is made of a context, which holds the supervisors.
pub trait Caller: Send + Sync {
    /// The operations that it can run.
    fn registry(&self) -> &Registry;

    /// Where requests go.
    fn api_url(&self) -> &str;

    /// Where the requests of another service go.
    fn service_url(&self, service: &str) -> Result<String, Error>;

    /// Tells the caller's observer.
    fn report(&self, progress: Progress);

    /// Asks the platform about the token: its organisation, client and scopes.
    fn check_token(&self) -> BoxFuture<'_, Result<Json, Error>>;

    /// Runs an operation, and reads its whole reply.
    fn send(&self, name: &str, params: Params) -> BoxFuture<'_, Result<Reply, Error>>;

    /// Every item of a list. An `observer` gets the walk's progress in place of the caller's.
    fn pages(&self, name: &str, params: Params, observer: Option<Observer>) -> Items;
}
