//! Holds each identity's requests to its allowance: a set rate, the platform's rate headers, and any 429's pause.

use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use http::StatusCode;
use tokio::time::Instant;
use tower::ServiceExt;

use super::retry::{LONGEST_WAIT, retry_after};
use crate::Error;
use crate::connection::Hosts;
use crate::exchange::{Exchange, Request, Response};
use crate::layer::{Inner, layer};

/// How far a set rate may catch up after lagging, which bounds its burst.
const CATCH_UP: Duration = Duration::from_millis(500);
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
    let _in_flight = exchange.context.unless_cancelled(pacer.admit()).await?;
    let response = inner.oneshot(request).await?;
    pacer.state().learn(&response, Instant::now());
    Ok(response)
}

#[derive(Default)]
pub(crate) struct Pacer {
    /// Calls wait here in turn, so that none starves.
    turnstile: tokio::sync::Mutex<()>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    spacing: Option<Duration>,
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

struct InFlight<'a>(&'a Pacer);

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        self.0.state().in_flight -= 1;
    }
}

impl Pacer {
    pub fn new(per_minute: Option<NonZeroU32>) -> Self {
        let spacing = per_minute.map(|limit| Duration::from_secs(60) / limit.get());
        Self { state: State { spacing, ..State::default() }.into(), ..Self::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn admit(&self) -> InFlight<'_> {
        let _turn = self.turnstile.lock().await;
        loop {
            let Err(until) = self.state().try_admit(Instant::now()) else { return InFlight(self) };
            tokio::time::sleep_until(until).await;
        }
    }
}

impl State {
    /// Takes a slot, or says when to ask again.
    fn try_admit(&mut self, now: Instant) -> Result<(), Instant> {
        if let Some(until) = self.paused_until.max(self.next_slot).filter(|until| *until > now) {
            return Err(until);
        }
        if let Some(window) = self.window {
            let used = if now < window.ends { window.used } else { 0 };
            if used.saturating_add(self.in_flight) >= window.allowed {
                return Err(now + LOOK_AGAIN);
            }
        }
        if let Some(spacing) = self.spacing {
            let earliest = now.checked_sub(CATCH_UP).unwrap_or(now);
            self.next_slot = Some(self.next_slot.map_or(now, |slot| slot.max(earliest)) + spacing);
        }
        self.in_flight += 1;
        Ok(())
    }

    fn learn(&mut self, response: &Response, now: Instant) {
        if response.status() == StatusCode::TOO_MANY_REQUESTS {
            // A longer wait fails its own call. It may be one resource's limit, so the others go on.
            let pause =
                Some(retry_after(response).unwrap_or(PAUSE_WITHOUT_HEADER)).filter(|pause| *pause <= LONGEST_WAIT);
            self.paused_until = self.paused_until.max(pause.map(|pause| now + pause));
        }
        let number = |name: &str| response.headers().get(name)?.to_str().ok()?.trim().parse::<u64>().ok();
        let (Some(used), Some(allowed @ 1..), Some(reset)) =
            (number("inin-ratelimit-count"), number("inin-ratelimit-allowed"), number("inin-ratelimit-reset"))
        else {
            return;
        };
        if reset > LONGEST_WAIT.as_secs() {
            return;
        }
        let told = Window { allowed, used, ends: now + Duration::from_secs(reset) };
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
