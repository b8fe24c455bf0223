//! Tells a secret by its name.

const ENDINGS: [&str; 14] = [
    "password",
    "pwd",
    "passphrase",
    "secret",
    "token",
    "jwt",
    "apikey",
    "privatekey",
    "secretkey",
    "accesskey",
    "credentialfields",
    "codeverifier",
    "assertion",
    "cookie",
];
/// The last word of a header or a query key that proves who is calling.
const CREDENTIAL_WORDS: [&str; 10] = [
    "auth",
    "authorization",
    "authentication",
    "credential",
    "credentials",
    "key",
    "pass",
    "session",
    "sig",
    "signature",
];

/// In a shorter word, any slip makes another word or an abbreviation.
const SHORTEST_MISSPELT: usize = 5;
/// From this length on, a word with a wrong or an extra letter is not some other word, as `taken` is to `token`.
const LONG_WORD: usize = 8;

/// Whether a field, parameter or header of this name holds a secret, whatever its case and punctuation. A near miss
/// counts, such as `pasword` or `password2`, since the value under it is the secret all the same.
pub fn is_secret_name(name: &str) -> bool {
    let letters = letters_of(name);
    let letters = letters.trim_end_matches(|letter: char| letter.is_ascii_digit());
    letters == "pin"
        || ENDINGS.iter().any(|ending| letters.ends_with(ending))
        || ends_like_password(letters)
        || word_starts(name)
            .filter_map(|start| letters.get(start..))
            .any(|tail| ENDINGS.iter().any(|ending| is_misspelling(tail.as_bytes(), ending.as_bytes())))
}

/// The same for a header or a query key that an object holds, such as a data action's `Authorization` or `X-Auth`.
pub fn is_credential_name(name: &str) -> bool {
    let letters = letters_of(name);
    let is_credential = |start| letters.get(start..).is_some_and(|tail| CREDENTIAL_WORDS.contains(&tail));
    is_secret_name(name) || word_starts(name).any(is_credential)
}

/// Whether an undeclared key was probably meant for the declared secret beside it. This is wider than
/// [`is_secret_name`], since the name to compare with is known.
pub(crate) fn is_meant_for(key: &str, secret: &str) -> bool {
    let (key, secret) = (letters_of(key), letters_of(secret));
    let slips = if secret.len() >= LONG_WORD { 2 } else { 1 };
    let is_its_id = key.strip_suffix("id") == Some(secret.as_str());
    !is_its_id && key.len().abs_diff(secret.len()) <= slips && strsim::osa_distance(&key, &secret) <= slips
}

pub(crate) fn letters_of(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// Where each word of the name starts in [`letters_of`] it.
fn word_starts(name: &str) -> impl Iterator<Item = usize> {
    let with_previous = name.bytes().zip(std::iter::once(b' ').chain(name.bytes()));
    let letters = with_previous.filter(|(letter, _)| letter.is_ascii_alphanumeric()).enumerate();
    letters.filter_map(|(index, (letter, previous))| {
        let is_hump = letter.is_ascii_uppercase() && !previous.is_ascii_uppercase();
        (is_hump || !previous.is_ascii_alphanumeric()).then_some(index)
    })
}

/// The secret that is typed most often may have two slips.
fn ends_like_password(letters: &str) -> bool {
    let mut tails = (6..=10).filter_map(|length| letters.get(letters.len().checked_sub(length)?..));
    !letters.ends_with("passport")
        && tails.any(|tail| tail.starts_with('p') && strsim::osa_distance(tail, "password") <= 2)
}

/// Whether `typed` is `word` with one slip. It allocates nothing, since every key of every row of a run is tried.
fn is_misspelling(typed: &[u8], word: &[u8]) -> bool {
    if word.len() < SHORTEST_MISSPELT || typed.len().abs_diff(word.len()) > 1 {
        return false;
    }
    let same = typed.iter().zip(word).take_while(|(typed, meant)| typed == meant).count();
    let (mut given, mut meant) = (&typed[same..], &word[same..]);
    while let ([before @ .., last], [meant_before @ .., meant_last]) = (given, meant)
        && last == meant_last
    {
        (given, meant) = (before, meant_before);
    }
    match (given, meant) {
        ([], [_]) => true,
        ([first, second], [meant_first, meant_second]) => (first, second) == (meant_second, meant_first),
        ([extra], []) => word.len() >= LONG_WORD || typed[..same].last() == Some(extra),
        ([_], [_]) => word.len() >= LONG_WORD,
        _ => false,
    }
}

/// The same for a header or query key that a caller adds to a call. It is wider, since gateways name their keys in
/// many ways.
pub fn is_secret_extra(name: &str) -> bool {
    let lower = name.to_lowercase();
    is_credential_name(name) || ["auth", "key", "signature"].iter().any(|word| lower.contains(word))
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

    #[test]
    fn a_near_miss_of_a_secret_name_is_a_secret() {
        let names = "pasword passwrod passwordd Passw0rd pasward passwd pwd password2 assword newpasword NEW_PASWORD \
                     body.pasword clientSecert client_secrt seccret accessTokn toekn apiKy privateKay credentialField";
        for name in names.split_whitespace() {
            assert!(is_secret_name(name), "{name}");
        }
    }

    #[test]
    fn an_ordinary_name_near_a_secret_one_is_not_a_secret() {
        let names = "passport Passport2 pass passed isPassed passPercent passwordRequirements secure isSecure secretary \
                     taken actionTaken broken spoken maxTokens rookie insertion processKey keyword ping min 2 é 密码";
        for name in names.split_whitespace().chain([""]) {
            assert!(!is_secret_name(name), "{name}");
        }
    }

    #[test]
    fn any_slip_counts_beside_a_declared_secret() {
        for (key, secret, is_meant) in [
            ("pni", "pin", true),
            ("taken", "token", true),
            ("lisense_cod", "licenseCode", true),
            ("secure", "secret", false),
            ("id", "pin", false),
            ("deviceTokenId", "deviceToken", false),
        ] {
            assert_eq!(is_meant_for(key, secret), is_meant, "{key}");
        }
    }
}
