//! Works out an import's writes, or everything that is wrong with it.

use std::collections::HashMap;

use cordboard_registry::{Comparison, Json};
use cordboard_sheets::read::ScalarType;

use super::cells::Cell;
use super::input::{InputRow, Origin};
use super::table::{Column, KEY, Row, Table, excerpt, key_of};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Create,
    Update,
    Delete,
    Keep,
    /// It was edited, and so was the table's row since the export.
    Conflict,
}

pub struct Step {
    pub row: Option<u64>,
    pub key: String,
    pub action: Action,
    /// The whole row, since a PUT resets what it leaves out.
    pub body: Row,
    pub changes: Vec<String>,
    /// What has changed in the table since the export.
    pub note: String,
}

pub fn steps(table: &Table, held: &[Row], given: &[InputRow<'_>], deletes: bool) -> Result<Vec<Step>, Vec<String>> {
    let by_key: HashMap<String, &Row> = held.iter().map(|row| (key_of(row), row)).collect();
    let (mut steps, mut problems, mut first_rows) = (Vec::new(), Vec::new(), HashMap::new());
    for given in given {
        match step(table, &by_key, given) {
            Ok(step) => match *first_rows.entry(step.key.clone()).or_insert(given.row) {
                first if first == given.row => steps.push(step),
                first => {
                    problems.push(format!("row {} has the key {}, as row {first} does", given.row, excerpt(&step.key)))
                }
            },
            Err(problem) => problems.push(format!("row {}: {problem}", given.row)),
        }
    }
    let missing: Vec<String> = held.iter().map(key_of).filter(|key| !first_rows.contains_key(key)).collect();
    problems.extend(mangled_keys(&steps, &missing));
    problems.extend(keys_with_a_point(given, &by_key, &steps));
    let deletion = |key| Step {
        row: None,
        key,
        action: Action::Delete,
        body: Row::new(),
        changes: Vec::new(),
        note: String::new(),
    };
    steps.extend(missing.into_iter().filter(|_| deletes).map(deletion));
    if problems.is_empty() { Ok(steps) } else { Err(problems) }
}

fn step(table: &Table, by_key: &HashMap<String, &Row>, given: &InputRow<'_>) -> Result<Step, String> {
    let (key_column, key_cell) = given.cells.iter().find(|(column, _)| column.name == KEY).ok_or("it has no key")?;
    // Saving may have garbled a key that nobody edited.
    let exported_key = given.was(key_cell).map(Cell::Json);
    let key_cell = exported_key.as_ref().unwrap_or(key_cell);
    let meant = key_cell.text();
    let written = if let Cell::Sheet(cell) = key_cell { cell.raw() } else { &meant };
    // A key that the table has is matched with its padding, though that is otherwise dropped.
    let exact = if written.trim() == meant { written } else { &meant };
    let known = [exact, written, meant.trim()].into_iter().find_map(|key| by_key.get_key_value(key));
    let mut body = known.map(|(_, row)| Row::clone(row)).unwrap_or_default();
    if known.is_none() {
        let typed = key_cell.typed(key_column).map_err(|problem| format!("the key {problem}"))?;
        body.extend(typed.map(|key| (KEY.to_owned(), key)));
    }
    let key = key_of(&body);
    if key.trim().is_empty() {
        return Err("it has no key".into());
    }
    let cells = || given.cells.iter().filter(|(column, _)| column.name != KEY);
    if known.is_none() && matches!(given.origin, Origin::Exported(_)) {
        let action = if cells().all(|(_, cell)| given.is_unedited(cell)) { Action::Keep } else { Action::Conflict };
        let note = "it has been deleted since the export, and was not created again".into();
        return Ok(Step { row: Some(given.row), key, action, body, changes: Vec::new(), note });
    }
    let (mut changes, mut conflicts, mut left) = (Vec::new(), Vec::new(), Vec::new());
    for (column, cell) in cells() {
        let before = body.get(&column.name).filter(|before| !before.view().is_null());
        if before.is_some_and(|before| cell.is_export_of(before)) {
            continue;
        }
        let is_same = |before: &Json, after: &Json| Comparison::default().same(Some(before.view()), Some(after.view()));
        let now = before.cloned().unwrap_or_else(Json::null);
        let changed_from = given.was(cell).filter(|was| !is_same(was, &now));
        if given.is_unedited(cell) {
            left.extend(changed_from.map(|_| column.name.as_str()));
            continue;
        }
        let after = cell.typed(column).map_err(|problem| format!("{} {problem}", column.label()))?;
        if let Some(after) = after.filter(|after| before.is_none_or(|before| !is_same(before, after))) {
            match changed_from {
                Some(was) if is_same(&was, &after) => continue,
                Some(was) => conflicts.push(format!("{} was {} and is now {}", column.name, shown(&was), shown(&now))),
                None => {}
            }
            let before = before.map(|before| format!("{} → ", shown(before))).unwrap_or_default();
            changes.push(format!("{}: {before}{}", column.name, shown(&after)));
            body.insert(column.name.clone(), after);
        }
    }
    let action = match known {
        None => Action::Create,
        Some(_) if changes.is_empty() => Action::Keep,
        Some(_) if matches!(given.origin, Origin::Copied) => {
            return Err(format!(
                "it was exported with another key than {}, as when only some columns were sorted; export again, or \
                 blank its \"Cordboard Original\" to send every cell of it",
                excerpt(&key)
            ));
        }
        Some(_) if conflicts.is_empty() => Action::Update,
        Some(_) => Action::Conflict,
    };
    let note = match (conflicts.is_empty(), left.is_empty()) {
        (false, _) => format!("someone has changed it since the export: {}", conflicts.join(", ")),
        (_, false) => format!("changed since the export, and left as it is now: {}", left.join(", ")),
        _ => String::new(),
    };
    let is_lacking =
        |column: &&Column| column.is_required && column.default.is_none() && !body.contains_key(&column.name);
    if let Some(column) = table.columns.iter().find(is_lacking).filter(|_| action != Action::Keep) {
        return Err(format!("{} is required", column.label()));
    }
    Ok(Step { row: Some(given.row), key, action, body, changes, note })
}

fn shown(value: &Json) -> String {
    value.view().as_scalar().filter(|text| !text.is_empty()).map_or_else(|| value.to_string(), |text| excerpt(&text))
}

/// A spreadsheet turns 007 into 7 or 7.0, and +441632 into 441632. The row would be created again beside the old one.
fn mangled_keys(steps: &[Step], missing: &[String]) -> Vec<String> {
    let by_value: HashMap<String, &String> = missing.iter().filter_map(|key| Some((as_value(key)?, key))).collect();
    let problem = |step: &Step| {
        let (row, key, old) = (step.row?, &step.key, *by_value.get(&as_value(&step.key)?)?);
        // Nothing adds a leading zero or a plus by mistake.
        let is_deliberate = key.starts_with('+') || (key.starts_with('0') && !key.starts_with("0.") && key != "0");
        let cause =
            format!("the key {key} looks like {old} as a spreadsheet respells it; if it is new, list {old} as well");
        (!is_deliberate).then(|| format!("row {row}: {cause}"))
    };
    steps.iter().filter(|step| step.action == Action::Create).filter_map(problem).collect()
}

/// A script that takes keys for numbers writes 7.0. Beside a listed 7 or 007, that is no new key unless it is guarded.
fn keys_with_a_point(given: &[InputRow<'_>], held: &HashMap<String, &Row>, steps: &[Step]) -> Vec<String> {
    let has_point = |key: &str| key.split_once(['.', ',']).is_some_and(|(_, fraction)| ["0", "00"].contains(&fraction));
    let whole_keys = steps.iter().map(|step| &step.key).filter(|key| !has_point(key));
    let by_value: HashMap<String, &String> = whole_keys.filter_map(|key| Some((as_value(key)?, key))).collect();
    let problem = |given: &InputRow<'_>| {
        let (_, Cell::Sheet(cell)) = given.cells.iter().find(|(column, _)| column.name == KEY)? else { return None };
        let key = Some(cell.raw().trim()).filter(|key| has_point(key) && !held.contains_key(*key))?;
        let other = by_value.get(&as_value(key)?)?;
        Some(format!("row {}: the key {key} looks like {other} as a number; if it is meant, write '{key}", given.row))
    };
    given.iter().filter_map(problem).collect()
}

/// One spelling for all the keys that a spreadsheet takes for the same number or boolean.
fn as_value(key: &str) -> Option<String> {
    if ["true", "false"].iter().any(|word| key.eq_ignore_ascii_case(word)) {
        return Some(key.to_lowercase());
    }
    let number = ScalarType::Integer.parse(key).or_else(|_| ScalarType::Number.parse(key)).ok()?;
    let has_fraction = number.text().contains('.') && !number.text().contains('e');
    Some(if has_fraction { number.text().trim_end_matches('0') } else { number.text() }.to_owned())
}
