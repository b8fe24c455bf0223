//! What every command starts from: the registry, and the way to a client.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use cordboard::registry::Descriptor;
use cordboard::{
    CallContext, CancellationToken, Client, ClientBuilder, Connection, Credentials, Json, Mode, Observer, Progress,
    Registry,
};
use cordboard_executor::internal::Selection;
use cordboard_runs::Journals;
use cordboard_sandbox::{CLIENT_ID, CLIENT_SECRET, Options, Sandbox};
use cordboard_spec::synced::{AddedServices, FileError, SyncedDescription};
use tempfile::TempDir;

use crate::console;
use crate::global::Global;
use crate::{in_flight, signals};

/// How long a command has after Ctrl-C to say what it had done.
const GRACE: Duration = Duration::from_secs(2);

pub type Customise = Arc<dyn Fn(ClientBuilder) -> ClientBuilder + Send + Sync>;

pub struct Session {
    pub global: Global,
    pub registry: Registry,
    pub description: SyncedDescription,
    pub cancellation: CancellationToken,
    customise: Customise,
    scratch: Arc<OnceLock<TempDir>>,
}

impl Session {
    pub fn new(global: Global, customise: Customise) -> Result<Self> {
        let description = synced_description();
        let registry = with_added_services(description.added_to(Registry::linked()?));
        Ok(Self {
            global,
            registry,
            description,
            customise,
            scratch: Arc::default(),
            cancellation: CancellationToken::new(),
        })
    }

    /// The same session with other flags, which one Ctrl-C ends too.
    pub fn with(&self, global: Global) -> Self {
        Self {
            global,
            registry: self.registry.clone(),
            description: self.description.clone(),
            cancellation: self.cancellation.clone(),
            customise: self.customise.clone(),
            scratch: self.scratch.clone(),
        }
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

    /// The flag's zone, or else the profile's. Whatever is wrong with the connection is told when it is used.
    pub fn time_zone(&self) -> Option<String> {
        let of_profile = || self.selection().connection().ok().filter(|_| !self.global.sandbox)?.time_zone;
        self.global.time_zone.clone().or_else(of_profile)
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

    /// An org that ends with this process has journals that end with it too.
    pub fn journal_folder(&self, is_sandbox: bool) -> Result<PathBuf> {
        if !is_sandbox {
            return Ok(self.selection().home()?.join("journals"));
        }
        let fresh = tempfile::Builder::new().prefix("cordboard-").tempdir()?;
        Ok(self.scratch.get_or_init(|| fresh).path().join("journals"))
    }

    pub fn journals(&self) -> Result<Journals> {
        Ok(Journals::at(self.journal_folder(self.global.sandbox)?).labelling(self.global.label.clone()))
    }

    /// A client for a long run, which has its own progress, and which lets its writes finish after Ctrl-C.
    pub fn client_for_run(&self) -> Result<Client> {
        Ok(finishing_writes(&self.client(Mode::default())?))
    }

    /// A command line that reaches the same org as this one did.
    pub fn command(&self, words: &str) -> String {
        let flags = [("profile", &self.global.profile), ("region", &self.global.region)];
        let flags = flags
            .into_iter()
            .filter_map(|(flag, value)| Some(format!(" --{flag} {}", console::shell_word(value.as_ref()?))));
        format!("cordboard {words}{}", flags.collect::<String>())
    }

    pub fn sandbox(&self) -> Result<Sandbox> {
        Ok(Sandbox::new(self.registry.clone(), Options::default())?)
    }

    pub fn sandbox_client(&self, sandbox: &Sandbox, mode: Mode) -> Result<Client> {
        let mut connection = Connection::at("http://sandbox.invalid", Credentials::client(CLIENT_ID, CLIENT_SECRET));
        connection.allow_http = true;
        Ok(self
            .builder(connection.with_guest_token("sandbox").with_sandbox_services(), mode)
            .with_transport(sandbox.service())
            .build()?)
    }

    /// From now on Ctrl-C or SIGTERM cancels the calls, so that the command can say what was done. A second one, or a
    /// command that does not end in time, exits at once. That time does not run while it is finishing writes.
    pub fn catch_interrupt(&self) {
        self.catch_interrupt_of_run(false);
    }

    /// The same. A command that may be writing a journal then says how its run is finished.
    pub fn catch_interrupt_of_run(&self, is_journaled: bool) {
        let last_words = match is_journaled && !self.global.sandbox {
            true => "interrupted; if `cordboard history` lists the run, `cordboard resume RUN` finishes it",
            false => "interrupted",
        };
        let patience = async {
            if in_flight::has_written() {
                signals::say_stopping();
            }
            tokio::time::sleep(GRACE).await;
            while in_flight::is_busy() {
                tokio::time::sleep(GRACE).await;
            }
        };
        signals::watch(self.cancellation.clone(), patience, self.last_act(last_words));
    }

    /// For a server: a token that the first Ctrl-C or SIGTERM cancels. It cancels no call, and a second one exits.
    pub fn stop_of_server(&self) -> CancellationToken {
        let (stop, last_words) = (CancellationToken::new(), "interrupted; `cordboard history` lists what was sent");
        let patience = async {
            signals::say_stopping();
            std::future::pending().await
        };
        signals::watch(stop.clone(), patience, self.last_act(last_words));
        stop
    }

    /// Exiting drops nothing, so the scratch folder is removed here.
    fn last_act(&self, last_words: &'static str) -> impl FnOnce() + Send + use<> {
        let scratch = Arc::downgrade(&self.scratch);
        move || {
            if let Some(folder) = scratch.upgrade().as_deref().and_then(OnceLock::get) {
                let _ = std::fs::remove_dir_all(folder);
            }
            console::say(last_words);
        }
    }

    /// The same client, whose writes have no journal, and so keep `undo` from taking an older run for the last change.
    pub fn unjournaled(&self, client: &Client) -> Client {
        let journals = (!self.global.sandbox).then(|| self.journals().ok()).flatten();
        journals.map_or_else(|| client.clone(), |journals| journals.noting_writes(client))
    }

    fn builder(&self, connection: Connection, mode: Mode) -> ClientBuilder {
        let mut context = CallContext::default();
        context.mode = mode;
        context.mode.read_only |= self.global.read_only;
        context.mode.allow_unknown_keys |= self.global.allow_unknown_keys;
        context.time_zone.clone_from(&self.global.time_zone);
        context.org = connection.profile.clone();
        context.cancellation = Some(self.cancellation.clone());
        context.progress = Some(Observer::new(console::observe));
        self.builders()(connection).with_context(context)
    }

    /// Makes builders that have the registry, the timeout and a plugin's layers, and none of the terminal's context.
    pub fn builders(&self) -> impl Fn(Connection) -> ClientBuilder + Send + Sync + use<> {
        let (registry, customise) = (self.registry.clone(), self.customise.clone());
        let timeout = Duration::from_millis(self.global.timeout.into());
        move |connection| customise(Client::builder(connection).with_registry(registry.clone()).with_timeout(timeout))
    }
}

pub fn with_added_services(registry: Registry) -> Registry {
    let warn = |path: &Path, cause: &FileError| {
        console::warn(&format!("{} is passed over, since {cause}; run `cordboard spec add` again", path.display()));
    };
    match Selection::from_env().home() {
        Ok(home) => AddedServices::in_home(&home).added_to(registry, warn),
        Err(_) => registry,
    }
}

pub fn synced_description() -> SyncedDescription {
    let warn = |path: &Path, cause: &FileError| {
        console::warn(&format!("{} is passed over, since {cause}; run `cordboard spec sync`", path.display()));
    };
    Selection::from_env().home().map(|home| SyncedDescription::open(&home, warn)).unwrap_or_default()
}

/// The same client, which shows no progress of single calls, and which Ctrl-C does not cut off.
pub fn finishing_writes(client: &Client) -> Client {
    let mut context = CallContext::default();
    context.cancellation = Some(CancellationToken::new());
    context.supervise(Arc::new(in_flight::Counter));
    context.progress = Some(Observer::new(|progress| {
        if matches!(progress, Progress::Warning(_) | Progress::Note(_) | Progress::Waiting { .. }) {
            console::observe(progress)
        }
    }));
    client.with_context(context)
}

/// The same client, whose tasks save their files in `folder`.
pub fn saving_to(client: &Client, folder: &Path) -> Client {
    let mut context = CallContext::default();
    context.download_folder = Some(folder.to_owned().into());
    client.with_context(context)
}

/// An operation's description, with whether the sandbox keeps state for it or answers with an example.
pub fn describe(registry: &Registry, descriptor: &Descriptor, synced: &SyncedDescription, sandbox: &Sandbox) -> Json {
    let described = synced.describe(registry, descriptor);
    described.with_member(&["sandbox"], sandbox_behaviour(descriptor, sandbox).into()).unwrap_or(described)
}

pub fn sandbox_behaviour(descriptor: &Descriptor, sandbox: &Sandbox) -> &'static str {
    if descriptor.has_logic() || sandbox.is_stateful(&descriptor.name) { "stateful" } else { "example" }
}
