//! The rate at which a client may call.

use crate::Client;

/// What the platform allows a token, unless it says otherwise.
const USUAL_RATE: u32 = 300;

impl Client {
    /// The rate that was set, or else that the platform's headers told, or else the usual one.
    #[doc(hidden)]
    pub fn calls_per_minute(&self) -> u32 {
        let told = || self.context.identity.as_ref()?.pacer().allowed();
        self.connection().rate_limit.map(u32::from).or_else(told).unwrap_or(USUAL_RATE)
    }
}
