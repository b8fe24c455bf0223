//! Finds the cells that hold a secret, for the places that must not repeat one.

use cordboard_registry::{JsonRef, REDACTED, Shape, is_secret_name};

use crate::guard::SECRET;

const LONGEST_NAME: usize = 64;

/// Whether a column is named like a secret, or like a field of one.
pub fn is_secret_header(header: &str) -> bool {
    is_secret_name(header) || header.split('.').any(is_secret_name)
}

/// Whether this cell says that its row's `value` is a secret, as `apiKey` does in the column `key`.
pub fn labels_a_secret(header: &str, text: &str) -> bool {
    ["path", "name", "key"].iter().any(|label| header.eq_ignore_ascii_case(label)) && is_secret_name(text)
}

pub fn is_value_header(header: &str) -> bool {
    header.eq_ignore_ascii_case("value")
}

/// Whether it is JSON, sound or not, with a member that is named like a secret or labels one.
pub fn mentions_a_secret(text: &str) -> bool {
    if !text.starts_with(['{', '[']) {
        return false;
    }
    let words: Vec<&str> = text.split(['"', '\'']).collect();
    words.windows(3).any(|member| {
        let is_key = member[1].trim_start().starts_with(':') && member[0].len() <= LONGEST_NAME;
        is_key && (is_secret_name(member[0]) || labels_a_secret(member[0], member[2]))
    })
}

/// JSON with the marker in place of each secret, if it has any.
pub fn without_secrets(text: &str) -> Option<String> {
    match JsonRef::parse(text) {
        _ if !text.starts_with(['{', '[']) => None,
        Ok(json) => {
            let clean = Shape::any().redact(json);
            let hides = clean.text().matches(REDACTED).count() > text.matches(REDACTED).count();
            hides.then(|| clean.text().replace(REDACTED, SECRET))
        }
        Err(_) => mentions_a_secret(text).then(|| SECRET.into()),
    }
}
