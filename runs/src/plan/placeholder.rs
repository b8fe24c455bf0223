//! Text that stands for what only applying will tell: a new object's id, or the outcome of some steps.

use std::collections::HashMap;
use std::ops::Range;

use cordboard_registry::{Json, JsonKind, JsonRef, PREVIEW_ID};

const OUTCOME: &str = "outcome-of-steps-";

/// The id of what one step of one row creates.
pub fn id(row: usize, step: usize) -> String {
    format!("{PREVIEW_ID}-{row}-{step}")
}

/// The secret that only the reply to that creation will show.
pub fn shown_once(id: &str) -> String {
    format!("{id}-0")
}

/// Where `text` has the placeholders that `known` has.
pub fn find<'a, T>(text: &str, known: &'a HashMap<String, T>) -> Vec<(Range<usize>, &'a T)> {
    let at = |(start, _): (usize, &str)| {
        let rest = &text[start + PREVIEW_ID.len()..];
        let length = rest.find(|letter: char| !letter.is_ascii_digit() && letter != '-').unwrap_or(rest.len());
        let mut candidate = &text[start..start + PREVIEW_ID.len() + length];
        // A handler may have put more digits after it.
        while !known.contains_key(candidate) {
            candidate = candidate.rsplit_once('-')?.0;
        }
        Some((start..start + candidate.len(), &known[candidate]))
    };
    // Testing for it is several times faster than listing its places.
    if text.contains(PREVIEW_ID) { text.match_indices(PREVIEW_ID).filter_map(at).collect() } else { Vec::new() }
}

/// `value` with the real text in place of each placeholder that `real` has.
pub fn fill(value: &Json, real: &HashMap<String, String>) -> Json {
    let found = find(value.text(), real);
    if found.is_empty() {
        return value.clone();
    }
    let mut text = value.text().to_owned();
    for (place, real) in found.into_iter().rev() {
        let quoted = Json::from(real);
        text.replace_range(place, &quoted.text()[1..quoted.text().len() - 1]);
    }
    Json::parse(&text).unwrap_or_else(|_| value.clone())
}

/// The outcome of some of a row's steps, counted from the row's first.
pub fn outcome(steps: Range<usize>) -> String {
    format!("{OUTCOME}{}-{}", steps.start, steps.end)
}

pub fn has_outcomes(result: &Json) -> bool {
    result.text().contains(OUTCOME)
}

/// A task's result with a word in place of each `outcome`, and any cause as the `note` beside it.
pub fn fill_outcomes(value: JsonRef<'_>, word: &dyn Fn(Range<usize>) -> (&'static str, Option<String>)) -> Json {
    if !value.text().contains(OUTCOME) || !matches!(value.kind(), JsonKind::Array | JsonKind::Object) {
        return value.to_owned();
    }
    let Some(members) = value.members() else {
        return Json::array(value.items().unwrap_or_default().into_iter().map(|item| fill_outcomes(item, word)));
    };
    let filled = Json::object(members.into_iter().map(|(key, member)| (key, fill_outcomes(member, word))));
    let steps = value.at("outcome").and_then(JsonRef::as_str).and_then(|text| {
        let (start, end) = text.strip_prefix(OUTCOME)?.split_once('-')?;
        Some(start.parse().ok()?..end.parse().ok()?)
    });
    let Some((outcome, cause)) = steps.map(word) else { return filled };
    let cells = [("outcome", Some(outcome.to_owned())), ("note", cause)];
    cells
        .into_iter()
        .fold(filled, |row, (key, text)| text.and_then(|text| row.with_member(&[key], text.into())).unwrap_or(row))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_placeholder_gets_its_own_id() {
        let real = HashMap::from([(id(1, 1), "a\"".to_owned()), (id(1, 10), "b".to_owned())]);
        let given = json!([id(1, 10), format!("{}-7 and {}", id(1, 1), id(1, 1)), id(1, 11)]);
        assert_eq!(fill(&given.into(), &real), json!(["b", "a\"-7 and a\"", id(1, 11)]).into());
    }
}
