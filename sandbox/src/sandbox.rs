//! The sandbox itself: its routes, its options and everything that changes while it runs.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cordboard_registry::Registry;
use tokio::time::Instant;

use crate::auth::Sessions;
use crate::http::faults::Trouble;
use crate::platform::notifications::Channels;
use crate::platform::usage::Usage;
use crate::routes::Routes;
use crate::store::Org;
use crate::store::file::{self, DataFile};
use crate::{Options, SandboxError, SandboxService, seed};

/// One org and the API over it. Clones share the org.
#[derive(Clone)]
pub struct Sandbox(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub routes: Routes,
    pub options: Options,
    state: Mutex<State>,
    file: Option<Mutex<DataFile>>,
}

/// Only the org outlives the process.
pub(crate) struct State {
    pub org: Org,
    pub sessions: Sessions,
    pub channels: Channels,
    pub usage: Usage,
    pub trouble: Trouble,
    /// When each slow job ends, by its path.
    pub job_ends: HashMap<String, Instant>,
}

impl Sandbox {
    /// Makes an org, or reads it from [`Options::data`], and serves the registry's operations over it.
    pub fn new(registry: Registry, options: Options) -> Result<Self, SandboxError> {
        options.check()?;
        let (file, saved) = options.data.as_deref().map(DataFile::open).transpose()?.unzip();
        let state = State {
            org: saved.flatten().unwrap_or_else(|| seed::org(options.seed, options.users)),
            sessions: Sessions::new(),
            channels: Channels::default(),
            usage: Usage::default(),
            trouble: Trouble::new(options.seed),
            job_ends: HashMap::new(),
        };
        let routes = Routes::new(registry);
        let shared = Shared { routes, options, state: Mutex::new(state), file: file.map(Mutex::new) };
        shared.save()?;
        Ok(Self(Arc::new(shared)))
    }

    /// The login and API routes, for `axum::serve`.
    pub fn router(&self) -> axum::Router {
        let sandbox = self.clone();
        axum::Router::new().fallback(move |request| crate::http::respond(sandbox.clone(), request))
    }

    /// The same routes as a tower service that needs no socket, even for WebSockets.
    pub fn service(&self) -> SandboxService {
        SandboxService::new(self.clone())
    }

    /// Whether the operation reads or changes the org. If not, it answers with an example.
    pub fn is_stateful(&self, operation_name: &str) -> bool {
        let routes = &self.0.routes;
        routes.named(operation_name).is_some_and(|operation| routes.plan(&operation).is_stateful(&operation))
    }
}

impl Shared {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Brings the data file up to date. Writes that arrive during one save share the next.
    pub fn save(&self) -> Result<(), SandboxError> {
        let Some(file) = &self.file else { return Ok(()) };
        let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
        let state = self.state();
        let revision = state.org.revision;
        if revision == file.saved_revision {
            return Ok(());
        }
        let encoded = file::encode(&state.org);
        drop(state);
        file.write(&encoded, revision)
    }
}

impl fmt::Debug for Sandbox {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Sandbox").field("options", &self.0.options).finish_non_exhaustive()
    }
}
