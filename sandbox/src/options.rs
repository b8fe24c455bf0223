//! What a sandbox is started with.

use std::path::PathBuf;
use std::time::Duration;

use crate::error::SandboxError;

const MOST_USERS: usize = 1_000_000;
const LONGEST_WAIT: Duration = Duration::from_secs(366 * 24 * 60 * 60);

/// The org to make and how to serve it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// How many users a new org has, of any state. The default is 60.
    pub users: usize,
    /// The same seed gives the same org and the same run of faults. The default is 1.
    pub seed: u64,
    /// Whether a new org has only what every org does, and the client to sign in as. `users` then has no effect.
    pub empty: bool,
    /// The file that keeps the org across restarts. If it exists, `users` and `seed` do not shape the org.
    pub data: Option<PathBuf>,
    /// The largest request body, uploads included. The default is 32 MiB. An API call's body is also held to 512 KiB.
    pub max_body_bytes: usize,
    /// Whether calls arrive and presences change as time passes. The default is an org that only requests change.
    pub live: bool,
    /// What should go wrong. The default is nothing.
    pub faults: Faults,
}

/// Faults to inject. Waits run on tokio's clock, so a test can pause it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Faults {
    /// Requests a minute for each token, after which the answer is 429.
    pub rate_limit: Option<u32>,
    /// Added to every request.
    pub latency: Duration,
    /// The share of API calls, from 0 to 1, that get a 500, 503 or 504 and are not carried out.
    pub error_rate: f64,
    /// The share of API calls, from 0 to 1, that lose their connection. Half of them are carried out first.
    pub drop_rate: f64,
    /// How long an access token lasts. The default is a day.
    pub token_lifetime: Duration,
    /// How long a job runs, and a recording transcodes.
    pub job_duration: Duration,
    /// How long a write takes to show in gets, lists and searches. Writes are always checked against the true state.
    pub lag: Duration,
    /// Numbered lists end after this many items, while their `total` still counts all.
    pub list_cap: Option<usize>,
    /// Lists include the objects that a get still serves with the state `deleted`.
    pub list_deleted: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            users: 60,
            seed: 1,
            empty: false,
            data: None,
            max_body_bytes: 32 << 20,
            live: false,
            faults: Faults::default(),
        }
    }
}

impl Default for Faults {
    fn default() -> Self {
        Self {
            rate_limit: None,
            latency: Duration::ZERO,
            error_rate: 0.0,
            drop_rate: 0.0,
            token_lifetime: Duration::from_secs(86_400),
            job_duration: Duration::ZERO,
            lag: Duration::ZERO,
            list_cap: None,
            list_deleted: false,
        }
    }
}

impl Options {
    pub(crate) fn check(&self) -> Result<(), SandboxError> {
        let faults = &self.faults;
        let lifetimes = Duration::from_secs(1)..=LONGEST_WAIT;
        let rules = [
            (self.users <= MOST_USERS, "the number of users", "at most 1,000,000"),
            (faults.rate_limit != Some(0), "the rate limit", "at least 1"),
            ((0.0..=1.0).contains(&faults.error_rate), "the error rate", "from 0 to 1"),
            ((0.0..=1.0).contains(&faults.drop_rate), "the drop rate", "from 0 to 1"),
            (lifetimes.contains(&faults.token_lifetime), "the token lifetime", "from a second to a year"),
            (faults.latency <= LONGEST_WAIT, "the latency", "at most a year"),
            (faults.job_duration <= LONGEST_WAIT, "the job duration", "at most a year"),
            (faults.lag <= LONGEST_WAIT, "the lag", "at most a year"),
        ];
        match rules.into_iter().find(|(holds, ..)| !holds) {
            Some((_, option, range)) => Err(SandboxError::OutOfRange { option, range }),
            None => Ok(()),
        }
    }
}
