//! Keeps text as text. A leading apostrophe goes before whatever a spreadsheet would run or convert, or the reader
//! would take for something else, and the reader removes exactly those apostrophes.

use std::borrow::Cow;

use cordboard_registry::JsonRef;

/// The cell that sends `null`.
pub const CLEAR: &str = "<clear>";
/// The cell that sends empty text, an empty list or an empty object.
pub const EMPTY: &str = "<empty>";
/// What a sheet of failures has in place of a secret. It is refused, where a blank would send none.
pub const SECRET: &str = "<secret>";

/// Excel shows longer numbers as `4.42E+11`, and saves them so.
const MOST_PLAIN_DIGITS: usize = 11;
const FORMULA_ERRORS: [&str; 9] =
    ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Text as a CSV cell.
pub fn guard(text: &str) -> Cow<'_, str> {
    if is_at_risk(text) || unguard(text).is_some() { format!("'{text}").into() } else { text.into() }
}

/// The text behind a guard. An apostrophe that guards nothing, as in `'t Hooft`, is part of the text.
pub fn unguard(cell: &str) -> Option<&str> {
    let bare = cell.trim_start_matches('\'');
    cell.strip_prefix('\'').filter(|_| is_at_risk(bare) || is_digits(bare))
}

/// Text as an xlsx cell with the Text format, which protects all but our own markers.
pub fn guard_marker(text: &str) -> Cow<'_, str> {
    if is_marker(text.trim_start_matches('\'')) { format!("'{text}").into() } else { text.into() }
}

pub fn unguard_marker(cell: &str) -> Option<&str> {
    cell.strip_prefix('\'').filter(|rest| is_marker(rest.trim_start_matches('\'')))
}

pub fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// What a failed formula leaves in a CSV file.
pub fn is_formula_error(text: &str) -> bool {
    FORMULA_ERRORS.contains(&text)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The number of the month with this English name, or its first three letters or more.
pub fn month(word: &str) -> Option<i8> {
    let is_it = |name: &&str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    MONTHS.iter().position(is_it).filter(|_| word.len() >= 3).map(|index| index as i8 + 1)
}

pub fn is_marker(text: &str) -> bool {
    [CLEAR, EMPTY, SECRET].iter().any(|marker| text.trim().eq_ignore_ascii_case(marker))
}

fn is_at_risk(text: &str) -> bool {
    is_formula(text)
        || text.trim().len() != text.len()
        || is_marker(text)
        || is_formula_error(text)
        || ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word))
        || (text.starts_with(['[', '{']) && JsonRef::parse(text).is_ok())
        || would_be_converted(text)
}

/// Whether a spreadsheet would take it for a number or a date, and save it in another spelling.
pub fn would_be_converted(text: &str) -> bool {
    if is_digits(text) {
        return text.len() > MOST_PLAIN_DIGITS || (text.len() > 1 && text.starts_with('0'));
    }
    text.contains(|letter: char| letter.is_ascii_digit()) && (is_like_a_number(text) || is_like_a_date(text))
}

fn is_like_a_number(text: &str) -> bool {
    let bare = text.trim_matches(['$', '€', '£', '%', '(', ')', ' ']);
    bare.bytes().all(|byte| b"0123456789.,eE+-".contains(&byte)) && bare.replace(',', "").parse::<f64>().is_ok()
}

fn is_like_a_date(text: &str) -> bool {
    let words = || text.split(['/', '-', '.', ':', ' ', ',']).filter(|word| !word.is_empty());
    let is_part = |word: &str| {
        let letters = word.trim_matches(|letter: char| letter.is_ascii_digit());
        let is_known = month(letters).is_some() || ["", "am", "pm"].iter().any(|it| letters.eq_ignore_ascii_case(it));
        is_known && word.len() - letters.len() <= 4
    };
    // 202-555-0155 and 10.0.0.1 are safe as they are.
    let is_phone_or_address = words().any(|word| word.len() == 3 && is_digits(word)) || text.matches('.').count() > 2;
    text.len() <= 32 && words().all(is_part) && (text.contains(':') || !is_phone_or_address)
}
