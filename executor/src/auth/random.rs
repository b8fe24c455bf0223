//! Random text for a sign-in's `state` and verifier, and for a lock's holder.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use crate::Error;

/// 64 characters from the system's secure source.
pub(super) fn random_text() -> Result<String, Error> {
    let mut bytes = [0; 48];
    getrandom::fill(&mut bytes).map_err(|cause| Error::refused(format!("the system gave no random bytes: {cause}")))?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(bytes))
}
