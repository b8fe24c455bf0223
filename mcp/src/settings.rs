//! What a server is started with.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use cordboard_executor::{CancellationToken, Client, Error};
use cordboard_registry::{Descriptor, Json, Registry};

use crate::AllowedWrites;

pub type Connect = Box<dyn Fn() -> Result<Client, Error> + Send + Sync>;
pub type Describe = Box<dyn Fn(&Registry, &Descriptor) -> Json + Send + Sync>;

/// What the server runs against, and its limits.
pub struct Settings {
    /// The operations to offer.
    pub registry: Registry,
    /// Makes the client. It is tried at each call until it gives one that has credentials.
    pub connect: Connect,
    /// Whether that client talks to the sandbox, which the model is then told.
    pub is_sandbox: bool,
    /// The folder in which plans and tasks are journaled, or why there is none.
    pub journals: Result<PathBuf, Error>,
    /// Which writes may be sent.
    pub writes: AllowedWrites,
    /// Makes the object that `describe_operation` answers with.
    pub describe: Describe,
    /// Whether replies keep their secrets. One that is issued by the call is kept in any case.
    pub shows_secrets: bool,
    /// The most that one result may hold.
    pub max_bytes: usize,
    /// The time allowed for one call, with its retries, pages and polls.
    pub deadline: Duration,
    /// How the server's user can give it credentials. Only the program that starts it knows.
    pub sign_in_hint: &'static str,
    /// How they can allow the write of this name, likewise.
    pub allow_write_hint: fn(&str) -> String,
    /// Whether whatever supervises the client could let this operation through.
    pub offers: Box<dyn Fn(&Descriptor) -> bool + Send + Sync>,
    /// Tells the server's user of something that no client will show.
    pub warn: fn(&str),
    /// Ends the server, which starts nothing new and finishes the writes under way.
    pub stop: CancellationToken,
}

impl fmt::Debug for Settings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Settings").field("writes", &self.writes).finish_non_exhaustive()
    }
}
