//! Works out an import's writes, or everything that is wrong with it.

use std::collections::HashMap;

use cordboard_registry::{Comparison, Json};

use super::cells::Cell;
use super::input::InputRow;
use super::table::{Column, KEY, Row, Table, excerpt, key_of};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Create,
    Update,
    Delete,
    Keep,
}

pub struct Step {
    pub row: Option<u64>,
    pub key: String,
    pub action: Action,
    /// The whole row, since a PUT resets what it leaves out.
    pub body: Row,
    pub changes: Vec<String>,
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
    let deletion = |key| Step { row: None, key, action: Action::Delete, body: Row::new(), changes: Vec::new() };
    steps.extend(missing.into_iter().filter(|_| deletes).map(deletion));
    if problems.is_empty() { Ok(steps) } else { Err(problems) }
}

fn step(table: &Table, by_key: &HashMap<String, &Row>, given: &InputRow<'_>) -> Result<Step, String> {
    let (key_column, key_cell) = given.cells.iter().find(|(column, _)| column.name == KEY).ok_or("it has no key")?;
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
    let mut changes = Vec::new();
    for (column, cell) in given.cells.iter().filter(|(column, _)| column.name != KEY) {
        let before = body.get(&column.name).filter(|before| !before.view().is_null());
        if before.is_some_and(|before| cell.is_export_of(before)) {
            continue;
        }
        let is_same = |before: &Json, after: &Json| Comparison::default().same(Some(before.view()), Some(after.view()));
        let after = cell.typed(column).map_err(|problem| format!("{} {problem}", column.label()))?;
        if let Some(after) = after.filter(|after| before.is_none_or(|before| !is_same(before, after))) {
            let before = before.map(|before| format!("{} → ", shown(before))).unwrap_or_default();
            changes.push(format!("{}: {before}{}", column.name, shown(&after)));
            body.insert(column.name.clone(), after);
        }
    }
    let action = match known {
        None => Action::Create,
        Some(_) if changes.is_empty() => Action::Keep,
        Some(_) => Action::Update,
    };
    let is_lacking =
        |column: &&Column| column.is_required && column.default.is_none() && !body.contains_key(&column.name);
    if let Some(column) = table.columns.iter().find(is_lacking).filter(|_| action != Action::Keep) {
        return Err(format!("{} is required", column.label()));
    }
    Ok(Step { row: Some(given.row), key, action, body, changes })
}

fn shown(value: &Json) -> String {
    value.view().as_scalar().filter(|text| !text.is_empty()).map_or_else(|| value.to_string(), |text| excerpt(&text))
}

/// A spreadsheet turns 007 into 7 and +441632 into 441632, and the row would be created again beside the old one.
fn mangled_keys(steps: &[Step], missing: &[String]) -> Vec<String> {
    let as_numbers: HashMap<&str, &String> =
        missing.iter().map(|key| (key.trim_start_matches(['+', '0']), key)).collect();
    let created =
        steps.iter().filter(|step| step.action == Action::Create && step.key.bytes().all(|byte| byte.is_ascii_digit()));
    let problem = |step: &Step| {
        let (row, key, old) = (step.row?, &step.key, as_numbers.get(step.key.as_str())?);
        Some(format!("row {row}: the key {key} looks like {old} with its start lost; if it is new, list {old} as well"))
    };
    created.filter_map(problem).collect()
}
