//! Holds one identity's requests to its allowance: a set rate, the platform's rate headers, and any 429's pause.

use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::feedback::{Allowance, CATCH_UP, Feedback};
#[cfg(feature = "redis")]
use crate::fleet::Budget;
use crate::progress::Monitor;

/// The reset header is in whole seconds, so two replies of one window may differ by this much.
const SAME_WINDOW: Duration = Duration::from_secs(2);
/// A reply in flight may free some allowance, so a wait for the window is looked at again this often.
const LOOK_AGAIN: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(crate) struct Pacer {
    /// Calls wait here in turn, so that none starves.
    queue: tokio::sync::Mutex<()>,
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

pub(crate) struct InFlight<'a> {
    pacer: &'a Pacer,
    /// The fleet's number for the platform's window that it counts in.
    #[cfg_attr(not(feature = "redis"), allow(dead_code))]
    window: Option<u64>,
}

impl InFlight<'_> {
    pub async fn finish(self, feedback: Feedback) {
        self.pacer.state().learn(&feedback, Instant::now());
        #[cfg(feature = "redis")]
        if let Some(fleet) = &self.pacer.fleet {
            Box::pin(fleet.share(&feedback, self.window)).await;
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

    /// What the platform last said that it allows in a window, which is a minute.
    pub fn allowed(&self) -> Option<u32> {
        self.state().window.and_then(|window| window.allowed.try_into().ok())
    }

    pub async fn admit(&self, monitor: &Monitor) -> InFlight<'_> {
        let _turn = self.queue.lock().await;
        loop {
            let held = self.state().held_until(Instant::now());
            if let Some(until) = held {
                tokio::time::sleep_until(until).await;
                continue;
            }
            let (spacing, window) = self.wait_for_fleet(monitor).await;
            if self.state().take_slot(Instant::now(), spacing) {
                return InFlight { pacer: self, window };
            }
        }
    }

    /// Waits for the fleet, if there is one. Gives the spacing that is left to this process, and the fleet's window.
    #[cfg_attr(not(feature = "redis"), allow(unused_variables))]
    async fn wait_for_fleet(&self, monitor: &Monitor) -> (Option<Duration>, Option<u64>) {
        #[cfg(feature = "redis")]
        if let Some(fleet) = &self.fleet {
            // Boxed, so that calls without a fleet do not carry its state.
            let admitted = Box::pin(fleet.admit(monitor)).await;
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

    fn learn(&mut self, feedback: &Feedback, now: Instant) {
        self.paused_until = self.paused_until.max(feedback.pause.map(|pause| now + pause));
        let Some(Allowance { allowed, used, reset }) = feedback.allowance else { return };
        let reported = Window { allowed, used, ends: now + reset };
        self.window = Some(match self.window.filter(|known| now < known.ends) {
            // Replies overtake each other, so within a window the count only rises.
            Some(known) if reported.ends < known.ends + SAME_WINDOW && known.ends < reported.ends + SAME_WINDOW => {
                Window { allowed, used: used.max(known.used), ends: reported.ends.max(known.ends) }
            }
            Some(known) if reported.ends < known.ends => known,
            _ => reported,
        });
    }
}
