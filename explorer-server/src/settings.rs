//! What an explorer is started with.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use cordboard_executor::internal::Selection;
use cordboard_executor::{Client, Connection, Error};
use cordboard_registry::{Descriptor, Json, Registry};

/// What the explorer runs against.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The client of the organisation that the page opens on.
    pub client: Client,
    /// Whether writes to it are allowed. The server enforces it, not the page.
    pub allow_writes: bool,
    /// Whether the client talks to the sandbox, which the page then says.
    pub is_sandbox: bool,
    /// The folder in which favourites and recent runs are kept. Without one, none are.
    pub home: Option<PathBuf>,
    /// The folder in which writes are journaled. Without one, none can be undone.
    pub journals: Option<PathBuf>,
    /// The profiles that the page may switch to, if any.
    pub switching: Option<Switching>,
    /// Makes the client for another profile, or for someone who has signed in.
    pub connect: Connect,
    /// Makes the object that `GET /api/operations/{name}` answers with.
    pub describe: Describe,
}

impl Settings {
    /// A read-only explorer of one real organisation.
    pub fn new(client: Client) -> Self {
        let registry = client.registry().clone();
        let connect = move |connection| Client::builder(connection).with_registry(registry.clone()).build();
        Self {
            client,
            allow_writes: false,
            is_sandbox: false,
            home: None,
            journals: None,
            switching: None,
            connect: Connect(Arc::new(connect)),
            describe: Describe(Arc::new(Registry::describe)),
        }
    }
}

/// Permission to switch profiles in the page.
#[derive(Clone, Debug)]
pub struct Switching {
    pub(crate) selection: Selection,
    pub(crate) allow_writes: bool,
}

impl Switching {
    /// Offers every profile that `selection` can find, and says whether they may be written to.
    pub fn new(selection: Selection, allow_writes: bool) -> Self {
        Self { selection, allow_writes }
    }
}

/// A function that makes a client for a connection.
#[derive(Clone)]
pub struct Connect(pub Arc<dyn Fn(Connection) -> Result<Client, Error> + Send + Sync>);

impl fmt::Debug for Connect {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Connect")
    }
}

/// A function that describes an operation, as `cordboard describe --json` does.
#[derive(Clone)]
pub struct Describe(pub Arc<Describer>);

type Describer = dyn Fn(&Registry, &Descriptor) -> Json + Send + Sync;

impl fmt::Debug for Describe {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Describe")
    }
}
