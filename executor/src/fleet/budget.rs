//! The fleet's allowance: a set rate, the platform's window and any 429's pause, all kept by Redis's clock.

use std::num::NonZeroU32;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use redis::Script;

use super::keys::Keys;
use super::redis_connection::RedisConnection;
use crate::pacing::{CATCH_UP, Feedback};
use crate::progress::Monitor;

const MINUTE: Duration = Duration::from_secs(60);
/// The platform's usual allowance a minute, for when nothing better is known.
const USUAL_ALLOWANCE: u32 = 300;
/// A process on its own assumes at least this many, since it may not have seen them all.
const FEWEST_MEMBERS: u32 = 4;

static ADMIT: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("admit.lua")));
static LEARN: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("learn.lua")));

pub(crate) struct Budget {
    connection: Arc<RedisConnection>,
    keys: [String; 2],
    member: u64,
    limit: Option<NonZeroU32>,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    members: u32,
    /// What the platform allows a minute.
    allowed: Option<u32>,
    has_warned: bool,
}

impl Budget {
    pub(super) fn new(connection: Arc<RedisConnection>, keys: &Keys, limit: Option<NonZeroU32>) -> Self {
        let member = getrandom::u64().unwrap_or_else(|_| fastrand::u64(..));
        Self { connection, keys: [keys.name("pace"), keys.name("members")], member, limit, known: Mutex::default() }
    }

    /// Waits until the fleet's budget allows a request, and gives the number of the platform's window that it counts in.
    /// If Redis is away, the error is the spacing that this process must keep by itself.
    pub async fn admit(&self, monitor: &Monitor) -> Result<u64, Duration> {
        let spacing = self.limit.map_or(Duration::ZERO, |limit| MINUTE / limit.get());
        let catch_up = CATCH_UP.min(Duration::from_secs(1).saturating_sub(spacing));
        let mut has_slot = false;
        loop {
            let mut asking = ADMIT.key(&self.keys[..]);
            asking.arg((self.member, micros(spacing), micros(catch_up), has_slot));
            let Some((wait, slot, window, members)) = self.connection.run::<(u64, bool, u64, u32)>(&asking).await
            else {
                return Err(self.go_alone(monitor));
            };
            self.note_answer(members);
            if wait == 0 {
                return Ok(window);
            }
            // A slot is confirmed when it comes, since a pause may have begun meanwhile.
            has_slot = slot;
            tokio::time::sleep(Duration::from_micros(wait)).await;
        }
    }

    /// Tells the fleet what a reply said.
    pub async fn share(&self, feedback: &Feedback, window: Option<u64>) {
        if let Some(allowance) = feedback.allowance {
            self.known().allowed = Some(allowance.allowed.try_into().unwrap_or(u32::MAX));
        } else if feedback.pause.is_none() {
            return;
        }
        let allowance =
            feedback.allowance.map(|allowance| (allowance.allowed, allowance.used, micros(allowance.reset)));
        let mut telling = LEARN.key(&self.keys[0]);
        telling.arg((feedback.pause.map_or(0, micros), window.unwrap_or(0))).arg(allowance.unwrap_or_default());
        self.connection.run::<()>(&telling).await;
    }

    fn note_answer(&self, members: u32) {
        let mut known = self.known();
        known.members = members;
        if std::mem::take(&mut known.has_warned) {
            tracing::info!("Redis is back, and the fleet's budget applies again");
        }
    }

    fn go_alone(&self, monitor: &Monitor) -> Duration {
        let (share, has_warned) = {
            let mut known = self.known();
            let whole = self.limit.map(NonZeroU32::get).or(known.allowed);
            let share = whole.map(|whole| (whole / known.members.max(FEWEST_MEMBERS)).max(1));
            (share, std::mem::replace(&mut known.has_warned, true))
        };
        let rate = share.unwrap_or(USUAL_ALLOWANCE);
        if !has_warned {
            let until_told = if share.is_none() { ", or at its share of what the platform says it allows" } else { "" };
            monitor.warn(format!(
                "{}; until it is back, this process goes on alone at {rate} requests a minute{until_told}",
                self.connection.last_failure()
            ));
        }
        MINUTE / rate
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn micros(duration: Duration) -> u64 {
    duration.as_micros().try_into().unwrap_or(u64::MAX)
}
