//! The count of a person's requests.

use std::time::Duration;

/// The span over which a person's requests are counted.
pub const WINDOW: Duration = Duration::from_secs(60);

/// A person's requests in the current window.
pub struct Usage {
    pub count: usize,
    pub resets_in: Duration,
}
