//! What all requests to one sandbox share: its routes, its options and its state.

use std::sync::{Mutex, MutexGuard, PoisonError};

use cordboard_registry::Registry;

use crate::error::SandboxError;
use crate::options::Options;
use crate::plan::Plans;
use crate::platform::handlers;
use crate::routes::Routes;
use crate::seed;
use crate::state::State;
use crate::store::Org;
use crate::store::file::{self, DataFile};

pub struct Shared {
    pub routes: Routes,
    pub plans: Plans,
    pub options: Options,
    state: Mutex<State>,
    file: Option<Mutex<DataFile>>,
}

impl Shared {
    pub fn new(registry: Registry, options: Options, given: Option<Org>) -> Result<Self, SandboxError> {
        options.check()?;
        let (file, saved) = options.data.as_deref().map(DataFile::open).transpose()?.unzip();
        let new =
            || if options.empty { seed::empty::org(options.seed) } else { seed::org(options.seed, options.users) };
        let mut org = saved.flatten().or(given).unwrap_or_else(new);
        seed::built_in::add_missing(&mut org);
        org.set_lag(options.faults.lag);
        let routes = Routes::new(registry, handlers::undescribed());
        let (plans, state) = (Plans::default(), Mutex::new(State::new(org, options.seed, options.live)));
        let shared = Self { routes, plans, options, state, file: file.map(Mutex::new) };
        shared.save()?;
        Ok(shared)
    }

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
