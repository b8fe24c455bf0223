//! Everything that changes while a sandbox runs.

pub mod audit;
pub mod channels;
pub mod faults;
pub mod live;
pub mod sessions;
pub mod usage;

use std::collections::HashMap;

use tokio::time::Instant;

use self::channels::Channels;
use self::faults::FaultInjector;
use self::live::Live;
use self::sessions::Sessions;
use self::usage::Usage;
use crate::store::Org;

/// Only the org outlives the process.
pub struct State {
    pub org: Org,
    pub sessions: Sessions,
    pub channels: Channels,
    pub usage: Usage,
    pub faults: FaultInjector,
    pub live: Option<Live>,
    /// When each slow job ends, by its path.
    pub job_ends: HashMap<String, Instant>,
}

impl State {
    pub fn new(org: Org, seed: u64, is_live: bool) -> Self {
        Self {
            org,
            sessions: Sessions::new(),
            channels: Channels::default(),
            usage: Usage::default(),
            faults: FaultInjector::new(seed),
            live: is_live.then(|| Live { clock: None, random: fastrand::Rng::new() }),
            job_ends: HashMap::new(),
        }
    }
}
