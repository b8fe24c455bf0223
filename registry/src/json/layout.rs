//! Measures and re-indents JSON text. Going through `serde_json::Value` would reorder keys and round numbers.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr3};

use super::limits::{JsonError, MAX_INPUT_BYTES, MAX_INPUT_DEPTH};
use super::scan::outside_strings;

pub fn check_limits(text: &str) -> Result<(), JsonError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(JsonError::TooLarge);
    }
    if is_deeper_than(text, MAX_INPUT_DEPTH) { Err(JsonError::TooDeep) } else { Ok(()) }
}

pub fn is_deeper_than(text: &str, levels: usize) -> bool {
    // Counting brackets is many times faster than following strings, and little JSON has this many.
    let count = |bracket| memchr_iter(bracket, text.as_bytes()).count();
    if text.len() <= levels || count(b'{') + count(b'[') <= levels {
        return false;
    }
    let mut depth = 0_usize;
    for (_, byte) in outside_strings(text.as_bytes()) {
        match byte {
            b'[' | b'{' if depth == levels => return true,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    false
}

/// The usual case, at the speed of `memchr`: with no escapes, a space is inside a string if an odd number of
/// quotes came before it.
fn is_plainly_compact(bytes: &[u8]) -> bool {
    if memchr3(b'\n', b'\r', b'\t', bytes).is_some() || memchr(b'\\', bytes).is_some() {
        return false;
    }
    let (mut quotes, mut counted) = (0, 0);
    memchr_iter(b' ', bytes).all(|space| {
        quotes += memchr_iter(b'"', &bytes[std::mem::replace(&mut counted, space)..space]).count();
        quotes % 2 == 1
    })
}

pub fn compact(text: &str) -> Cow<'_, str> {
    if is_plainly_compact(text.as_bytes()) {
        return text.into();
    }
    let mut out = String::new();
    let mut copied = 0;
    for (offset, _) in outside_strings(text.as_bytes()).filter(|(_, byte)| byte.is_ascii_whitespace()) {
        out.push_str(&text[copied..offset]);
        copied = offset + 1;
    }
    if copied == 0 { text.into() } else { (out + &text[copied..]).into() }
}

pub fn pretty(text: &str, mut level: usize) -> String {
    let text = compact(text);
    let bytes = text.as_bytes();
    let mut out = String::with_capacity(text.len() * 2);
    let mut copied = 0;
    for (offset, byte) in outside_strings(bytes) {
        let break_at = match byte {
            b'[' | b'{' if !matches!(bytes[offset + 1], b']' | b'}') => {
                level += 1;
                offset + 1
            }
            b']' | b'}' if !matches!(bytes[offset - 1], b'[' | b'{') => {
                level -= 1;
                offset
            }
            b',' | b':' => offset + 1,
            _ => continue,
        };
        out.push_str(&text[copied..break_at]);
        copied = break_at;
        if byte == b':' {
            out.push(' ');
        } else {
            out.push('\n');
            // Capped, or a reply of nothing but brackets would grow with the square of its length.
            out.extend(std::iter::repeat_n("  ", level.min(MAX_INPUT_DEPTH)));
        }
    }
    out + &text[copied..]
}
