//! A plugin that shares a name with `booths`.

use cordboard_registry::{Registry, operation};

/// List pitches.
#[operation(method = GET, path = "/api/v2/stalls/pitches")]
pub struct GetPitches {}

/// Prints the crate that declares the operation named on the command line, or why none can be found.
pub fn find() {
    let find = || -> Result<String, Box<dyn std::error::Error>> {
        Ok(Registry::linked()?.get(&std::env::args().nth(1).unwrap_or_default())?.origin.clone())
    };
    println!("{}", find().unwrap_or_else(|error| error.to_string()));
}
