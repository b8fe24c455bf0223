//! Tells a secret by its name.

/// Whether a field, parameter or header of this name holds a secret, whatever its case and punctuation.
pub fn is_secret_name(name: &str) -> bool {
    const ENDINGS: [&str; 13] = [
        "password",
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
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    letters == "pin" || ENDINGS.iter().any(|ending| letters.ends_with(ending))
}
