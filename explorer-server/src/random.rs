//! Random text for tokens, keys and ids.

use cordboard_executor::Error;

/// 48 hexadecimal digits from the system's secure source.
pub fn random_text() -> Result<String, Error> {
    let mut bytes = [0_u8; 24];
    getrandom::fill(&mut bytes).map_err(|cause| Error::refused(format!("the system gave no random bytes: {cause}")))?;
    Ok(hex::encode(bytes))
}
