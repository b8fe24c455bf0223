//! Repeats what was throttled, and what failed where a second copy is harmless.
//!
//! It sits outside pacing and auth: a retry spends the allowance too, and a token can expire during the wait.

use std::time::Duration;

use http::StatusCode;
use tower::ServiceExt;

use crate::delay::{LONGEST_WAIT, backoff, retry_after};
use crate::error::Fault;
use crate::exchange::{Exchange, GaveUp, Request, Response, is_server_fault};
use crate::layer::{Inner, layer};
use crate::{Error, Progress};

/// Only so that a call ends: a 429 was never applied, so it is always safe to repeat.
const MOST_THROTTLES: u32 = 50;

layer!(RetryLayer(u32) makes Retry: Request => Response);

async fn run(retries: u32, inner: impl Inner<Request, Response>, request: Request) -> Result<Response, Error> {
    let exchange = Exchange::of(&request);
    let (mut faults, mut throttles) = (0, 0);
    loop {
        let (reason, delay) = match inner.clone().oneshot(request.clone()).await {
            Err(error) => match error.0.fault {
                None => return Err(error),
                Some(Fault::MaybeSent) if !exchange.resend_safe => return Err(error.of_unknown_outcome()),
                Some(_) if faults == retries => return Err(error.with_fault(None)),
                Some(_) => (error.to_string(), backoff(next(&mut faults))),
            },
            Ok(response) => {
                let status = response.status();
                let (count, most) = match status {
                    StatusCode::TOO_MANY_REQUESTS => (&mut throttles, MOST_THROTTLES),
                    _ if is_server_fault(status) && exchange.resend_safe => (&mut faults, retries),
                    _ => return Ok(response),
                };
                let asked = retry_after(&response);
                if let Some(reason) = reason_to_stop(asked, *count, most) {
                    let mut response = response;
                    response.extensions_mut().insert(GaveUp(reason));
                    return Ok(response);
                }
                let usual = backoff(next(count));
                // Never early, and spread a little so that paused calls do not all return at once.
                let delay = asked.filter(|asked| !asked.is_zero()).map_or(usual, |asked| asked + backoff(0));
                (format!("HTTP {status}"), delay)
            }
        };
        tracing::info!("retrying in {delay:.1?} after {reason}");
        exchange.monitor.report(Progress::Waiting { reason, delay });
        exchange.monitor.sleep(delay).await?;
    }
}

fn next(count: &mut u32) -> u32 {
    std::mem::replace(count, *count + 1)
}

fn reason_to_stop(asked: Option<Duration>, count: u32, most: u32) -> Option<String> {
    match asked {
        Some(asked) if asked > LONGEST_WAIT => Some(format!(
            "Retry-After asks for a wait of {} s, above the limit of {} s; try again later",
            asked.as_secs(),
            LONGEST_WAIT.as_secs()
        )),
        _ => (count == most).then(|| format!("Gave up after attempt {}", count + 1)),
    }
}
