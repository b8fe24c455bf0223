//! Reads a reply's rate headers and any 429's pause.

use std::time::Duration;

use http::StatusCode;

use crate::delay::{LONGEST_WAIT, retry_after};
use crate::exchange::Response;

/// How far a set rate may catch up after lagging, which bounds its burst.
pub(crate) const CATCH_UP: Duration = Duration::from_millis(500);
const PAUSE_WITHOUT_HEADER: Duration = Duration::from_secs(1);

/// What a reply says about the pace.
pub(crate) struct Feedback {
    pub pause: Option<Duration>,
    pub allowance: Option<Allowance>,
}

#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub allowed: u64,
    pub used: u64,
    pub reset: Duration,
}

impl Feedback {
    pub fn of(response: &Response) -> Self {
        let is_throttled = response.status() == StatusCode::TOO_MANY_REQUESTS;
        let pause = is_throttled.then(|| retry_after(response).unwrap_or(PAUSE_WITHOUT_HEADER));
        let number = |name: &str| response.headers().get(name)?.to_str().ok()?.trim().parse::<u64>().ok();
        let allowance = || {
            Some(Allowance {
                allowed: number("inin-ratelimit-allowed").filter(|allowed| *allowed > 0)?,
                used: number("inin-ratelimit-count")?,
                reset: number("inin-ratelimit-reset")
                    .map(Duration::from_secs)
                    .filter(|reset| *reset <= LONGEST_WAIT)?,
            })
        };
        // A longer wait fails its own call. It may be one resource's limit, so the others go on.
        Self { pause: pause.filter(|pause| *pause <= LONGEST_WAIT), allowance: allowance() }
    }
}
