//! Tells a secret by its name.
//!
//! The words are in `secret_names.json`, which the explorer's page is built from too: it must hide what is being typed
//! before anything reaches the server. `alsoInForms` is for the page alone, where hiding too much loses nothing.

use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Words {
    whole: Vec<String>,
    endings: Vec<String>,
    also_in_extras: Vec<String>,
}

static WORDS: LazyLock<Words> =
    LazyLock::new(|| serde_json::from_str(include_str!("secret_names.json")).expect("a test reads this file"));

/// Whether a field, parameter or header of this name holds a secret, whatever its case and punctuation.
pub fn is_secret_name(name: &str) -> bool {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    WORDS.whole.contains(&letters) || WORDS.endings.iter().any(|ending| letters.ends_with(ending.as_str()))
}

/// The same for a header or query key that a caller adds to a call. It is wider, since gateways name their keys in
/// many ways.
pub fn is_secret_extra(name: &str) -> bool {
    let lower = name.to_lowercase();
    is_secret_name(name) || WORDS.also_in_extras.iter().any(|word| lower.contains(word.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_judged_by_its_ending_and_an_extra_more_widely() {
        for (name, as_field, as_extra) in [
            ("newPassword", true, true),
            ("X-API-Key", true, true),
            ("PIN", true, true),
            ("X-Gateway-Auth", false, true),
            ("key", false, true),
            ("spin", false, false),
            ("tokenId", false, false),
        ] {
            assert_eq!((is_secret_name(name), is_secret_extra(name)), (as_field, as_extra), "{name}");
        }
    }
}
