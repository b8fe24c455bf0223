//! How far a live sandbox's traffic has come.

use fastrand::Rng;

pub struct Live {
    /// The last second that has been played. None before the first request.
    pub clock: Option<i64>,
    pub random: Rng,
}
