//! Finds the secrets inside a text: an address with a key or a password, a form, or a template of JSON.

use std::ops::Range;

use crate::secret_names::{is_credential_name, is_secret_name};

/// What stands in a secret's place.
pub const REDACTED: &str = "[redacted]";

/// The key of an Azure function and of an OAuth grant. A short value is a country's code, or the like.
const CODE: &str = "code";
const SHORTEST_SECRET_CODE: usize = 16;
const LONGEST_NAME: usize = 64;
/// What a data action's template fills in when it runs. A `$` alone may begin a password.
const VARIABLES: [&str; 5] = ["credentials", "authResponse", "input", "esc", "encoding"];
const SCHEMES: [&str; 5] = ["bearer", "basic", "token", "apikey", "key"];

/// Whether it is empty, or only names where the secret is kept, as `Bearer ${authResponse.access_token}` does.
pub(crate) fn is_reference(text: &str) -> bool {
    let is_variable = |word: &str| {
        let name = word.strip_prefix('$').map(|name| name.trim_start_matches(['!', '{']));
        name.and_then(|name| name.split(['.', '}']).next()).is_some_and(|name| VARIABLES.contains(&name))
    };
    let words = text.split(|letter: char| letter.is_whitespace() || "()\"'\\:,".contains(letter));
    let words = words.flat_map(|word| word.split_inclusive('}')).filter(|word| !matches!(*word, "" | "}"));
    let mut rest = words.filter(|word| !SCHEMES.iter().any(|scheme| word.eq_ignore_ascii_case(scheme))).peekable();
    text.is_empty() || (rest.peek().is_some() && rest.all(is_variable))
}

/// Where the secrets are, in order and apart.
pub(crate) fn secret_spans(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<_> = in_pairs(text).chain(in_addresses(text)).chain(in_json(text)).collect();
    spans.retain(|span| !is_reference(&text[span.clone()]));
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|next, kept| {
        let overlaps = next.start < kept.end;
        if overlaps {
            kept.end = kept.end.max(next.end);
        }
        overlaps
    });
    spans
}

/// The text with the marker in place of each secret in it, if it has any.
pub fn redact_text(text: &str) -> Option<String> {
    // Each way of holding a secret has one of these, and most text has neither.
    memchr::memchr2(b'=', b':', text.as_bytes())?;
    let spans = secret_spans(text);
    let (mut clean, mut end) = (String::new(), 0);
    for span in &spans {
        clean.extend([&text[end..span.start], REDACTED]);
        end = span.end;
    }
    (!spans.is_empty()).then(|| clean + &text[end..])
}

/// How many secrets are hidden in this JSON text. Prose that has the marker's word hides none.
pub fn count_redacted(json: &str) -> usize {
    let stands_for_one = |(start, _): &(usize, &str)| match json.as_bytes()[..*start].last() {
        Some(b'=') => true,
        Some(b':') => json[start + REDACTED.len()..].starts_with('@'),
        Some(b'"') => json[start + REDACTED.len()..].starts_with(['"', '\\']),
        _ => false,
    };
    json.match_indices(REDACTED).filter(stands_for_one).count()
}

/// `?api_key=…`, and `client_secret=…&…`.
fn in_pairs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    text.match_indices('=').filter_map(move |(equals, _)| {
        let before =
            text[..equals].trim_end_matches(|letter: char| letter.is_ascii_alphanumeric() || "_-.".contains(letter));
        let name = Some(&text[before.len()..equals]).filter(|name| equals >= end && name.len() <= LONGEST_NAME)?;
        // A signed link expires, and is of no use without these.
        let signs_a_link = name.starts_with("X-Amz-") || name == "Signature";
        let is_secret = match before.as_bytes().last() {
            Some(b'?' | b'&') => !signs_a_link && (is_credential_name(name) || name == CODE),
            None => is_secret_name(name),
            _ => false,
        };
        let rest = is_secret.then(|| &text[equals + 1..])?;
        let is_end = |letter: char| letter.is_whitespace() || "&#\"".contains(letter);
        end = equals + 1 + rest.find(is_end).unwrap_or(rest.len());
        Some(equals + 1..end).filter(|value| name != CODE || value.len() >= SHORTEST_SECRET_CODE)
    })
}

/// `https://user:password@host`.
fn in_addresses(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices("://").filter_map(|(scheme_end, _)| {
        let start = scheme_end + "://".len();
        let authority =
            text[start..].split(|letter: char| letter.is_whitespace() || "/?#\"".contains(letter)).next()?;
        let (user, _) = authority.rsplit_once('@')?;
        Some(start + user.find(':')? + 1..start + user.len())
    })
}

/// `{"password": "…"}`. A template is seldom valid JSON, so it is not parsed.
fn in_json(text: &str) -> Vec<Range<usize>> {
    if !text.trim_start().starts_with(['{', '[']) {
        return Vec::new();
    }
    let mut is_escaped = false;
    let quotes = text.bytes().enumerate().filter_map(|(index, byte)| {
        let is_quote = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_quote.then_some(index)
    });
    let quotes: Vec<usize> = quotes.collect();
    let members = quotes.windows(4).filter(|quotes| {
        let name = &text[quotes[0] + 1..quotes[1]];
        text[quotes[1] + 1..quotes[2]].trim() == ":" && name.len() <= LONGEST_NAME && is_secret_name(name)
    });
    members.map(|quotes| quotes[2] + 1..quotes[3]).collect()
}
