//! A plugin that shares a name with `stalls`.

/// List pitches.
#[cordboard_registry::operation(method = GET, path = "/api/v2/booths/pitches")]
pub struct GetPitches {}

/// List booths.
#[cordboard_registry::operation(method = GET, path = "/api/v2/booths")]
pub struct GetBooths {}
