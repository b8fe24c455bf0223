//! Reads a TOML settings file as editors save it.

use std::path::Path;

use serde::de::DeserializeOwned;

use crate::Error;

const LARGEST: u64 = 1 << 20;

/// `None` if there is no such file.
pub(super) fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Error> {
    let refuse = |cause: &dyn std::fmt::Display| Error::refused(format!("cannot read {}: {cause}", path.display()));
    let bytes = match std::fs::metadata(path) {
        Err(error) if matches!(error.kind(), std::io::ErrorKind::NotFound | std::io::ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Ok(metadata) if metadata.len() > LARGEST => return Err(refuse(&"it is larger than the limit of 1 MiB")),
        _ => std::fs::read(path).map_err(|cause| refuse(&cause).with_source(cause))?,
    };
    let text = cordboard_files::decode_text(&bytes, Default::default()).map_err(|cause| refuse(&cause))?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // toml's own message quotes the line, which may hold a secret.
    toml::from_str(&text).map(Some).map_err(|error| {
        let line =
            error.span().map_or(1, |span| 1 + text.bytes().take(span.start).filter(|byte| *byte == b'\n').count());
        let message = error.message();
        let message = message
            .find("expected")
            .filter(|_| message.starts_with("invalid type"))
            .map_or(message, |start| &message[start..]);
        refuse(&format!("line {line}: {message}"))
    })
}
