//! Finds the cells that hold a secret, for the places that must not repeat one.

use cordboard_registry::{JsonRef, REDACTED, Shape, count_redacted, is_credential_name, is_secret_name, redact_text};

use crate::guard::SECRET;

const LONGEST_NAME: usize = 64;

/// Whether a column is named like a secret, or like a field of one.
pub fn is_secret_header(header: &str) -> bool {
    let is_credential =
        |(group, name): (&str, &str)| group.to_lowercase().ends_with("headers") && is_credential_name(name);
    is_secret_name(header)
        || header.split('.').any(is_secret_name)
        || header.rsplit_once('.').is_some_and(is_credential)
}

/// Whether this cell says that its row's `value` is a secret, as `apiKey` does in the column `key`.
pub fn labels_a_secret(header: &str, text: &str) -> bool {
    ["path", "name", "key"].iter().any(|label| header.eq_ignore_ascii_case(label)) && is_secret_name(text)
}

pub fn is_value_header(header: &str) -> bool {
    header.eq_ignore_ascii_case("value")
}

/// Whether it is an address with a key, or JSON, sound or not, with a member that is named like a secret or labels one.
pub fn mentions_a_secret(text: &str) -> bool {
    if !text.starts_with(['{', '[']) {
        return redact_text(text).is_some();
    }
    if JsonRef::parse(text).is_ok_and(|json| hidden_in(json).is_some()) {
        return true;
    }
    let words: Vec<&str> = text.split(['"', '\'']).collect();
    words.windows(3).any(|member| {
        let is_key = member[1].trim_start().starts_with(':') && member[0].len() <= LONGEST_NAME;
        is_key && (is_secret_name(member[0]) || labels_a_secret(member[0], member[2]))
    })
}

/// The text with the marker in place of each secret, if it has any.
pub fn without_secrets(text: &str) -> Option<String> {
    match JsonRef::parse(text) {
        _ if !text.starts_with(['{', '[']) => redact_text(text).map(|clean| clean.replace(REDACTED, SECRET)),
        Ok(json) => hidden_in(json),
        Err(_) => mentions_a_secret(text).then(|| SECRET.into()),
    }
}

fn hidden_in(json: JsonRef<'_>) -> Option<String> {
    let clean = Shape::any().redact(json);
    let hides = clean.text().matches(REDACTED).count() > json.text().matches(REDACTED).count();
    hides.then(|| clean.text().replace(REDACTED, SECRET))
}

/// Whether the marker of a sheet of failures is still in a secret's place, within this text.
pub fn still_has_the_marker(text: &str) -> bool {
    text.contains(SECRET) && count_redacted(&text.replace(SECRET, REDACTED)) > 0
}
