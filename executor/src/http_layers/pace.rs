//! Holds each identity's requests to its allowance: a set rate, the platform's rate headers, and any 429's pause.

use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use http::StatusCode;
use tokio::time::Instant;
use tower::ServiceExt;

use super::retry::{LONGEST_WAIT, retry_after};
use crate::connection::Hosts;
use crate::exchange::{Exchange, Request, Response};
#[cfg(feature = "redis")]
use crate::fleet::Budget;
use crate::layer::{Inner, layer};
use crate::{CallContext, Error};

/// How far a set rate may catch up after lagging, which bounds its burst.
pub(crate) const CATCH_UP: Duration = Duration::from_millis(500);
const PAUSE_WITHOUT_HEADER: Duration = Duration::from_secs(1);
/// The reset header is in whole seconds, so two replies of one window may differ by this much.
const SAME_WINDOW: Duration = Duration::from_secs(2);
/// A reply in flight may free some allowance, so a wait for the window is looked at again this often.
const LOOK_AGAIN: Duration = Duration::from_millis(100);

layer!(PaceLayer(Arc<Hosts>) makes Pace: Request => Response);

async fn run(hosts: Arc<Hosts>, inner: impl Inner<Request, Response>, request: Request) -> Result<Response, Error> {
    let exchange = Exchange::of(&request);
    let Some(identity) = exchange.context.identity.as_ref().filter(|_| hosts.is_api(request.uri())) else {
        return inner.oneshot(request).await;
    };
    let pacer = identity.pacer();
    let in_flight = exchange.context.unless_cancelled(pacer.admit(&exchange.context)).await?;
    let response = inner.oneshot(request).await?;
    in_flight.land(Told::by(&response)).await;
    Ok(response)
}

/// What a reply says about the pace.
pub(crate) struct Told {
    pub pause: Option<Duration>,
    pub allowance: Option<Allowance>,
}

#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub allowed: u64,
    pub used: u64,
    pub reset: Duration,
}

impl Told {
    fn by(response: &Response) -> Self {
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

#[derive(Default)]
pub(crate) struct Pacer {
    /// Calls wait here in turn, so that none starves.
    turnstile: tokio::sync::Mutex<()>,
    spacing: Option<Duration>,
    state: Mutex<State>,
    #[cfg(feature = "redis")]
    fleet: Option<Budget>,
}

#[derive(Default)]
struct State {
    next_slot: Option<Instant>,
    paused_until: Option<Instant>,
    window: Option<Window>,
    in_flight: u64,
}

#[derive(Clone, Copy)]
struct Window {
    allowed: u64,
    used: u64,
    ends: Instant,
}

struct InFlight<'a> {
    pacer: &'a Pacer,
    /// The fleet's number for the platform's window that it counts in.
    #[cfg_attr(not(feature = "redis"), allow(dead_code))]
    window: Option<u64>,
}

impl InFlight<'_> {
    async fn land(self, told: Told) {
        self.pacer.state().learn(&told, Instant::now());
        #[cfg(feature = "redis")]
        if let Some(fleet) = &self.pacer.fleet {
            Box::pin(fleet.share(&told, self.window)).await;
        }
    }
}

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        self.pacer.state().in_flight -= 1;
    }
}

impl Pacer {
    pub fn new(per_minute: Option<NonZeroU32>) -> Self {
        let spacing = per_minute.map(|limit| Duration::from_secs(60) / limit.get());
        Self { spacing, ..Self::default() }
    }

    #[cfg(feature = "redis")]
    pub fn in_fleet(budget: Budget) -> Self {
        Self { fleet: Some(budget), ..Self::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn admit(&self, context: &CallContext) -> InFlight<'_> {
        let _turn = self.turnstile.lock().await;
        loop {
            let held = self.state().held_until(Instant::now());
            if let Some(until) = held {
                tokio::time::sleep_until(until).await;
                continue;
            }
            let (spacing, window) = self.leave(context).await;
            if self.state().take_slot(Instant::now(), spacing) {
                return InFlight { pacer: self, window };
            }
        }
    }

    /// Waits for the fleet, if there is one. Gives the spacing that is left to this process, and the fleet's window.
    #[cfg_attr(not(feature = "redis"), allow(unused_variables))]
    async fn leave(&self, context: &CallContext) -> (Option<Duration>, Option<u64>) {
        #[cfg(feature = "redis")]
        if let Some(fleet) = &self.fleet {
            // Boxed, so that calls without a fleet do not carry its state.
            let admitted = Box::pin(fleet.admit(context)).await;
            return (admitted.err(), admitted.ok());
        }
        (self.spacing, None)
    }
}

impl State {
    /// When to ask again, if nothing may be sent now.
    fn held_until(&self, now: Instant) -> Option<Instant> {
        let is_spent = |window: Window| {
            let used = if now < window.ends { window.used } else { 0 };
            used.saturating_add(self.in_flight) >= window.allowed
        };
        let waiting = self.paused_until.max(self.next_slot).filter(|until| *until > now);
        waiting.or_else(|| self.window.is_some_and(is_spent).then(|| now + LOOK_AGAIN))
    }

    fn take_slot(&mut self, now: Instant, spacing: Option<Duration>) -> bool {
        if self.held_until(now).is_some() {
            return false;
        }
        let earliest = now.checked_sub(CATCH_UP).unwrap_or(now);
        self.next_slot = spacing.map(|spacing| self.next_slot.map_or(now, |slot| slot.max(earliest)) + spacing);
        self.in_flight += 1;
        true
    }

    fn learn(&mut self, told: &Told, now: Instant) {
        self.paused_until = self.paused_until.max(told.pause.map(|pause| now + pause));
        let Some(Allowance { allowed, used, reset }) = told.allowance else { return };
        let told = Window { allowed, used, ends: now + reset };
        self.window = Some(match self.window.filter(|known| now < known.ends) {
            // Replies overtake each other, so within a window the count only rises.
            Some(known) if told.ends < known.ends + SAME_WINDOW && known.ends < told.ends + SAME_WINDOW => {
                Window { allowed, used: used.max(known.used), ends: told.ends.max(known.ends) }
            }
            Some(known) if told.ends < known.ends => known,
            _ => told,
        });
    }
}
