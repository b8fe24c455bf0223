//! An export puts an apostrophe before text that a spreadsheet would run or convert. This takes it off again.

/// In a file, where a blank leaves the field alone, this sets it back to its column's default.
pub const CLEAR: &str = "<clear>";
/// In a file, this makes a text empty.
pub const EMPTY: &str = "<empty>";

/// What a failed formula leaves in a CSV file.
pub const FORMULA_ERRORS: [&str; 9] =
    ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"];

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const MONTHS: &str = "january february march april may june july august september october november december";

/// An apostrophe that guards nothing, as in `'t Hooft` or `'90s`, is part of the text.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_a_guard(rest.trim_start_matches('\''))).unwrap_or(cell)
}

fn needs_a_guard(text: &str) -> bool {
    text.starts_with(FORMULA_STARTS)
        || FORMULA_ERRORS.contains(&text)
        || text.trim() != text
        || [CLEAR, EMPTY, "true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word))
        || (text.starts_with(['[', '{']) && cordboard_registry::JsonRef::parse(text).is_ok())
        || is_like_a_number_or_date(&text.to_lowercase())
}

fn is_like_a_number_or_date(text: &str) -> bool {
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let mut words = text.split(|letter: char| letter.is_ascii_digit() || " ./-+:,$€£%()".contains(letter));
    text.contains(|letter: char| letter.is_ascii_digit())
        && words.all(|word| ["", "e", "am", "pm"].contains(&word) || is_month(word))
}
