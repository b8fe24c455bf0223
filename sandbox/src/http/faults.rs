//! The rate limit, and errors and dropped connections on request.

use std::collections::HashMap;
use std::time::Duration;

use axum::body::Body;
use axum::response::Response;
use bytes::Bytes;
use fastrand::Rng;
use http::StatusCode;
use tokio::time::Instant;

use super::reply;
use crate::error::{Answer, ApiError};
use crate::{ConnectionDropped, Faults};

const WINDOW: Duration = Duration::from_secs(60);
/// What the headers announce with no limit set: enough that a client which paces by them never waits.
const AMPLE_ALLOWANCE: u32 = 10_000_000;

pub struct Trouble {
    random: Rng,
    /// Each token's count, and when its window ends.
    windows: HashMap<String, (u32, Instant)>,
}

pub struct Rate {
    count: u32,
    limit: Option<u32>,
    seconds_left: u64,
}

/// What chance has in store for one call.
#[derive(Clone, Copy, PartialEq)]
pub enum Luck {
    Fine,
    Error(StatusCode, &'static str),
    DroppedBefore,
    DroppedAfter,
}

impl Trouble {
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

    pub fn draw(&mut self, faults: &Faults) -> Luck {
        let errors = [
            Luck::Error(StatusCode::INTERNAL_SERVER_ERROR, "internal.server.error"),
            Luck::Error(StatusCode::SERVICE_UNAVAILABLE, "service.unavailable"),
            Luck::Error(StatusCode::GATEWAY_TIMEOUT, "request.timeout"),
        ];
        let choices: &[Luck] = match (self.random.f64() < faults.drop_rate, self.random.f64() < faults.error_rate) {
            (true, _) => &[Luck::DroppedBefore, Luck::DroppedAfter],
            (_, true) => &errors,
            _ => &[Luck::Fine],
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

    pub fn show(&self, response: &mut Response) {
        let seconds_left = self.seconds_left.to_string();
        reply::set_header(response, "inin-ratelimit-count", &self.count.to_string());
        reply::set_header(response, "inin-ratelimit-allowed", &self.limit.unwrap_or(AMPLE_ALLOWANCE).to_string());
        reply::set_header(response, "inin-ratelimit-reset", &seconds_left);
        if response.status() == StatusCode::TOO_MANY_REQUESTS {
            reply::set_header(response, "retry-after", &seconds_left);
        }
    }
}

impl Luck {
    /// Fails if the call is not to be carried out.
    pub fn check(self) -> Answer<()> {
        let (status, code) = match self {
            Self::Fine | Self::DroppedAfter => return Ok(()),
            Self::DroppedBefore => (StatusCode::SERVICE_UNAVAILABLE, "service.unavailable"),
            Self::Error(status, code) => (status, code),
        };
        Err(ApiError::new(status, code, "The sandbox failed this call on purpose, as its error rate asks."))
    }

    pub fn drops_connection(self) -> bool {
        matches!(self, Self::DroppedBefore | Self::DroppedAfter)
    }
}

/// A body that fails at once makes the server close the connection before it has sent anything.
pub fn dropped() -> Response {
    let mut response =
        Response::new(Body::from_stream(futures_util::stream::iter([Err::<Bytes, _>(ConnectionDropped)])));
    response.extensions_mut().insert(ConnectionDropped);
    response
}
