//! What every command starts from: the registry, and the way to a client.

use std::time::Duration;

use anyhow::Result;
use cordboard::registry::Descriptor;
use cordboard::{
    CallContext, CancellationToken, Client, ClientBuilder, Connection, Credentials, Json, Mode, Observer, Registry,
    Selection,
};
use cordboard_sandbox::{CLIENT_ID, CLIENT_SECRET, Options, Sandbox};

use crate::arguments::Global;
use crate::console;

/// How long a command has after Ctrl-C to say what it had done.
const GRACE: Duration = Duration::from_secs(2);
const INTERRUPTED: i32 = 130;

pub struct Session {
    pub global: Global,
    pub registry: Registry,
    pub cancellation: CancellationToken,
}

impl Session {
    pub fn new(global: Global) -> Result<Self> {
        Ok(Self { global, registry: Registry::linked()?, cancellation: CancellationToken::new() })
    }

    pub fn selection(&self) -> Selection {
        let mut selection = Selection::from_env();
        selection.profile.clone_from(&self.global.profile);
        selection.region.clone_from(&self.global.region);
        selection.allow_http = self.global.allow_http;
        selection
    }

    pub fn connection(&self) -> Result<Connection> {
        let connection = self.selection().connection()?;
        connection.notes.iter().for_each(|note| console::warn(note));
        Ok(connection)
    }

    /// A client for the sandbox if that was asked for, and never otherwise.
    pub fn client(&self, mode: Mode) -> Result<Client> {
        if self.global.sandbox {
            self.sandbox_client(&self.sandbox()?, mode)
        } else {
            self.client_for(self.connection()?, mode)
        }
    }

    pub fn client_for(&self, connection: Connection, mode: Mode) -> Result<Client> {
        Ok(self.builder(connection, mode).build()?)
    }

    pub fn sandbox(&self) -> Result<Sandbox> {
        Ok(Sandbox::new(self.registry.clone(), Options::default())?)
    }

    pub fn sandbox_client(&self, sandbox: &Sandbox, mode: Mode) -> Result<Client> {
        let mut connection = Connection::at("http://sandbox.invalid", Credentials::client(CLIENT_ID, CLIENT_SECRET));
        connection.allow_http = true;
        Ok(self.builder(connection.with_guest_token("sandbox"), mode).with_transport(sandbox.service()).build()?)
    }

    /// From now on Ctrl-C cancels the calls, so that the command can say what was done. A second one, or a
    /// command that does not end in time, exits at once.
    pub fn catch_interrupt(&self) {
        let cancellation = self.cancellation.clone();
        tokio::spawn(async move {
            if tokio::signal::ctrl_c().await.is_ok() {
                cancellation.cancel();
                let _ = tokio::time::timeout(GRACE, tokio::signal::ctrl_c()).await;
                console::say("interrupted");
                std::process::exit(INTERRUPTED);
            }
        });
    }

    fn builder(&self, connection: Connection, mode: Mode) -> ClientBuilder {
        let mut context = CallContext::default();
        context.mode = mode;
        context.mode.read_only |= self.global.read_only;
        context.org = connection.profile.clone();
        context.cancellation = Some(self.cancellation.clone());
        context.progress = Some(Observer::new(console::observe));
        Client::builder(connection)
            .with_registry(self.registry.clone())
            .with_context(context)
            .with_timeout(Duration::from_millis(self.global.timeout.into()))
    }
}

/// An operation's description, with whether the sandbox keeps state for it or answers with an example.
pub fn describe(descriptor: &Descriptor, sandbox: &Sandbox) -> Json {
    let described = descriptor.describe();
    described.with_member(&["sandbox"], sandbox_behaviour(descriptor, sandbox).into()).unwrap_or(described)
}

pub fn sandbox_behaviour(descriptor: &Descriptor, sandbox: &Sandbox) -> &'static str {
    if sandbox.is_stateful(&descriptor.name) { "stateful" } else { "example" }
}
