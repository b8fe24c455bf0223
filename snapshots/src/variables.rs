//! `${var.NAME}` in a file. Doubling the `$` makes it text, and any other `$` is text as it is.

use std::collections::BTreeMap;

const OPENING: &str = "{var.";

/// The text as a file must have it, for it to stay text.
pub fn escape(text: &str) -> String {
    let mut pieces = text.split(OPENING).peekable();
    let mut escaped = String::with_capacity(text.len());
    while let Some(piece) = pieces.next() {
        escaped += piece;
        if pieces.peek().is_some() {
            escaped.extend([&piece[piece.trim_end_matches('$').len()..], OPENING]);
        }
    }
    escaped
}

/// The text with each variable's value, or what is wrong.
pub fn fill(text: &str, variables: &BTreeMap<String, String>) -> Result<String, String> {
    let (mut filled, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(OPENING) {
        let start = before.trim_end_matches('$');
        let dollars = before.len() - start.len();
        filled.extend([start, &"$".repeat(dollars / 2)]);
        rest = after;
        if dollars % 2 == 0 {
            filled += OPENING;
            continue;
        }
        let (name, after) = after.split_once('}').ok_or("a variable has no closing `}`")?;
        filled += variables.get(name).ok_or_else(|| format!("the variable {name} has no value"))?;
        rest = after;
    }
    Ok(filled + rest)
}

pub fn has_any(text: &str) -> bool {
    text.contains(OPENING)
}
