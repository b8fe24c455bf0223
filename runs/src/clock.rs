//! The time, and waiting for the platform's reads to catch up with a write.

use std::time::Duration;

use cordboard_executor::CancellationToken;

/// How long a write may take to show, or to land after its answer was lost. The vendor's provider pauses up to 10 s.
pub const LAG: Millis = 15_000;
const FIRST_PAUSE: Millis = 250;
const LONGEST_PAUSE: Millis = 4_000;

/// A duration, or a time since 1970.
pub type Millis = i64;

/// The wall clock, which other processes share. It moves with tokio's, so that tests can pause it.
pub fn now() -> Millis {
    let (paused, real) = (tokio::time::Instant::now().into_std(), std::time::Instant::now());
    let by = |later: std::time::Instant, earlier| later.saturating_duration_since(earlier).as_millis() as Millis;
    jiff::Timestamp::now().as_millisecond() + by(paused, real) - by(real, paused)
}

/// Ever longer pauses, until a write has had its time to show.
pub struct Wait {
    until: Millis,
    pause: Millis,
}

impl Wait {
    pub fn after(write: Millis) -> Self {
        Self { until: write.min(now()) + LAG, pause: FIRST_PAUSE }
    }

    pub fn is_over(&self) -> bool {
        now() >= self.until
    }

    /// Pauses, and says whether to read again.
    pub async fn again(&mut self, stop: &CancellationToken) -> bool {
        let pause = self.pause.min(self.until - now());
        self.pause = (self.pause * 2).min(LONGEST_PAUSE);
        let sleep = tokio::time::sleep(Duration::from_millis(pause.unsigned_abs()));
        pause > 0 && stop.run_until_cancelled(sleep).await.is_some()
    }
}
