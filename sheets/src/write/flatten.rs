//! Turns an item into cells with dotted names.

use cordboard_registry::{JsonKind, JsonRef};

use crate::output::Cell;

/// Deeper objects stay JSON in one cell.
const DEEPEST: usize = 12;

/// Each field's name, with its cell unless that is blank. An item that is no object is one field, `value`.
pub fn flatten(item: JsonRef<'_>) -> Vec<(String, Option<Cell>)> {
    let mut fields = Vec::new();
    if item.kind() == JsonKind::Object {
        visit("", item, 0, &mut fields);
    } else {
        fields.push(("value".into(), cell(item, true)));
    }
    fields
}

fn visit(prefix: &str, object: JsonRef<'_>, depth: usize, fields: &mut Vec<(String, Option<Cell>)>) {
    for (key, value) in object.members().unwrap_or_default() {
        // A dot in a key must not read back as a level.
        let name = format!("{prefix}{}", key.replace('\\', "\\\\").replace('.', "\\."));
        let before = fields.len();
        if value.kind() != JsonKind::Object || depth == DEEPEST {
            fields.push((name, cell(value, depth == 0)));
            continue;
        }
        visit(&format!("{name}."), value, depth + 1, fields);
        if fields.len() == before {
            fields.push((name, Some(Cell::Unguarded(value.compact().into()))));
        }
    }
}

fn cell(value: JsonRef<'_>, is_top_level: bool) -> Option<Cell> {
    Some(match value.kind() {
        JsonKind::Null => return None,
        JsonKind::Boolean => Cell::Boolean(value.text() == "true"),
        JsonKind::Number => Cell::Number(value.text().into()),
        JsonKind::Text if value.text() == "\"\"" => return None,
        JsonKind::Text if let Some(text) = value.as_str() => Cell::Text(text.into()),
        // A nested list may be in a free map, where no schema would tell the reader to split it.
        JsonKind::Array if is_top_level && let Some(words) = joined(value) => Cell::Text(words),
        _ => Cell::Unguarded(value.compact().into()),
    })
}

/// `a; b`, if splitting that gives the same list.
fn joined(list: JsonRef<'_>) -> Option<String> {
    let is_plain = |word: &str| {
        let is_misread = word.starts_with('[')
            || word.contains([';', ',', '\n', '\r'])
            || word.contains("E+")
            || word.contains("e+");
        !word.is_empty() && word.trim() == word && !is_misread
    };
    let words = list.items()?.into_iter().map(|item| item.as_str().filter(|word| is_plain(word)));
    Some(words.collect::<Option<Vec<_>>>()?.join("; ")).filter(|text| !text.is_empty())
}
