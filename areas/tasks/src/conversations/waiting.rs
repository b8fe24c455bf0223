//! The media that may wait in a queue for days by design, and so are not taken to be stuck unless asked for.

use cordboard_registry::{Failure, Open, model};

/// A medium whose conversations may wait for days by design.
#[model]
pub enum WaitingMedium {
    /// Emails.
    Email = "email",
    /// Text, social and web messages.
    Message = "message",
    /// Callbacks, which include voicemails that wait in a queue.
    Callback = "callback",
}

const ALL: [&str; 3] = ["email", "message", "callback"];

/// Those that `include` does not name.
pub fn left_alone(include: Option<&[Open<WaitingMedium>]>) -> Result<Vec<&'static str>, Failure> {
    let named =
        Vec::from_iter(include.unwrap_or_default().iter().flat_map(|medium| medium.as_str().split(',')).map(str::trim));
    match named.iter().find(|medium| !ALL.contains(medium)) {
        Some(other) => Err(Failure::refused(format!("include takes {}, and not {other:?}", ALL.join(", ")))),
        None => Ok(ALL.into_iter().filter(|medium| !named.contains(medium)).collect()),
    }
}
