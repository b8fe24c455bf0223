//! What a listener gives.

use std::time::Duration;

use cordboard_registry::{Json, JsonRef};

/// An event, or a gap in them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notification {
    /// An event on one of its topics.
    Event(Event),
    /// The connection was lost and is back. The platform never replays, so events may have been missed.
    #[non_exhaustive]
    Gap {
        /// What happened.
        reason: String,
        /// How long it took to reconnect, from when the loss was noticed.
        reconnected_after: Duration,
    },
}

/// One event.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// Its topic.
    pub topic: String,
    /// The whole frame, as it came.
    pub json: Json,
}

impl Event {
    /// The frame's `eventBody`.
    pub fn body(&self) -> Option<JsonRef<'_>> {
        self.json.view().at("eventBody")
    }
}
