//! What a team's explorer is started with.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use cordboard_executor::Client;
use cordboard_registry::Registry;

use crate::{Connect, Describe};

/// The configuration file, and what goes with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TeamSettings {
    /// The configuration file, which `docs/team.md` describes.
    pub config: PathBuf,
    /// Replaces the file's `listen`.
    pub listen: Option<SocketAddr>,
    /// Replaces the file's `audit`.
    pub audit: Option<PathBuf>,
    /// Whether to allow only reads, whatever the policy says.
    pub read_only: bool,
    /// Whether an organisation's hosts may use plain `http` beyond loopback.
    pub allow_http: bool,
    /// The operations that a policy can allow.
    pub registry: Registry,
    /// Makes each organisation's client.
    pub connect: Connect,
    /// Makes the object that `GET /api/operations/{name}` answers with.
    pub describe: Describe,
    /// Tells whoever runs the server of a fault. The default goes to `tracing`.
    pub warn: fn(&str),
}

impl TeamSettings {
    /// Settings that leave everything to the file.
    pub fn new(config: impl Into<PathBuf>, registry: Registry) -> Self {
        let operations = registry.clone();
        let connect = move |connection| Client::builder(connection).with_registry(operations.clone()).build();
        Self {
            config: config.into(),
            listen: None,
            audit: None,
            read_only: false,
            allow_http: false,
            registry,
            connect: Connect(Arc::new(connect)),
            describe: Describe(Arc::new(Registry::describe)),
            warn: |warning| tracing::warn!("{warning}"),
        }
    }
}
