//! The rate limit, and errors and dropped connections on request.

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;
use http::StatusCode;
use tokio::time::Instant;

use crate::error::{Answer, ApiError};
use crate::options::Faults;

const WINDOW: Duration = Duration::from_secs(60);
/// What the headers announce with no limit set: enough that a client which paces by them never waits.
const AMPLE_ALLOWANCE: u32 = 10_000_000;

pub struct FaultInjector {
    random: Rng,
    /// Each token's count, and when its window ends.
    windows: HashMap<String, (u32, Instant)>,
}

/// Where a token stands against the rate limit.
pub struct Rate {
    count: u32,
    limit: Option<u32>,
    seconds_left: u64,
}

/// The fault drawn for one call.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    None,
    Error(StatusCode, &'static str),
    DroppedBefore,
    DroppedAfter,
}

impl FaultInjector {
    pub fn new(seed: u64) -> Self {
        Self { random: Rng::with_seed(seed), windows: HashMap::new() }
    }

    pub fn count(&mut self, token: &str, limit: Option<u32>) -> Rate {
        let now = Instant::now();
        if self.windows.get(token).is_none_or(|(_, end)| *end <= now) {
            self.windows.retain(|_, (_, end)| now < *end);
        }
        let (count, end) = self.windows.entry(token.to_owned()).or_insert((0, now + WINDOW));
        *count = count.saturating_add(1);
        Rate { count: *count, limit, seconds_left: (*end - now).as_secs_f64().ceil() as u64 }
    }

    pub fn draw(&mut self, faults: &Faults) -> Fault {
        let errors = [
            Fault::Error(StatusCode::INTERNAL_SERVER_ERROR, "internal.server.error"),
            Fault::Error(StatusCode::SERVICE_UNAVAILABLE, "service.unavailable"),
            Fault::Error(StatusCode::GATEWAY_TIMEOUT, "request.timeout"),
        ];
        let choices: &[Fault] = match (self.random.f64() < faults.drop_rate, self.random.f64() < faults.error_rate) {
            (true, _) => &[Fault::DroppedBefore, Fault::DroppedAfter],
            (_, true) => &errors,
            _ => &[Fault::None],
        };
        choices[self.random.usize(..choices.len())]
    }
}

impl Rate {
    pub fn check(&self) -> Answer<()> {
        let Some(limit) = self.limit.filter(|limit| self.count > *limit) else { return Ok(()) };
        let message = format!("Over the limit of {limit} requests a minute. Retry in {} seconds.", self.seconds_left);
        Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too.many.requests.retry.after", message))
    }

    pub fn headers(&self) -> Vec<(&'static str, String)> {
        let mut headers = vec![
            ("inin-ratelimit-count", self.count.to_string()),
            ("inin-ratelimit-allowed", self.limit.unwrap_or(AMPLE_ALLOWANCE).to_string()),
            ("inin-ratelimit-reset", self.seconds_left.to_string()),
        ];
        headers.extend(self.check().is_err().then(|| ("retry-after", self.seconds_left.to_string())));
        headers
    }
}

impl Fault {
    /// Fails if the call is not to be carried out.
    pub fn check(self) -> Answer<()> {
        let (status, code) = match self {
            Self::None | Self::DroppedAfter => return Ok(()),
            Self::DroppedBefore => (StatusCode::SERVICE_UNAVAILABLE, "service.unavailable"),
            Self::Error(status, code) => (status, code),
        };
        Err(ApiError::new(status, code, "The sandbox failed this call on purpose, as its error rate asks."))
    }

    pub fn drops_connection(self) -> bool {
        matches!(self, Self::DroppedBefore | Self::DroppedAfter)
    }
}
