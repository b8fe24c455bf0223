//! What a listener gives.

use std::time::Duration;

use cordboard_registry::{Json, JsonRef};

/// An event, or a gap in them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notification {
    /// An event on one of its topics.
    Event(Event),
    /// Events may have been missed: the connection was lost and is back, or one could not be read. The platform never
    /// replays.
    #[non_exhaustive]
    Gap {
        /// What happened.
        reason: String,
        /// How long it took to reconnect, from when the loss was noticed. Zero if the connection held.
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
