//! Sheets in and out.

mod cells;
mod edits;
mod encodings;
mod export;
mod files;
mod headers;
mod meaning;
mod round_trip;
mod secrets;
mod time_zones;
mod unsettable;

use std::sync::Arc;

use cordboard::Json;
use cordboard_registry::{Descriptor, Registry};
use cordboard_sheets::read::{Options, Sheet};
use cordboard_sheets::write::{Export, Format};
use serde_json::{Value, json};

const FORMATS: [Format; 2] = [Format::Csv, Format::Xlsx];

fn descriptor(name: &str) -> Arc<Descriptor> {
    Registry::linked().unwrap().get(name).unwrap()
}

fn read(operation: &str, file: impl AsRef<[u8]>) -> Sheet {
    read_with(operation, file, json!({}))
}

fn read_with(operation: &str, file: impl AsRef<[u8]>, options: Value) -> Sheet {
    let options: Options = serde_json::from_value(options).unwrap();
    Sheet::read(file.as_ref(), &descriptor(operation), &options).unwrap()
}

/// The params of each row of a sheet that has no problem.
#[track_caller]
fn rows(sheet: &Sheet) -> Value {
    assert_eq!(problems(sheet), [""; 0]);
    sheet.rows.iter().map(|row| serde_json::to_value(&row.params).unwrap()).collect()
}

fn problems(sheet: &Sheet) -> Vec<String> {
    sheet.problems.iter().map(ToString::to_string).collect()
}

fn notes(sheet: &Sheet) -> String {
    sheet.notes.iter().map(|note| note.message.as_str()).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn only_problem(sheet: &Sheet) -> String {
    assert_eq!(sheet.problems.len(), 1, "{:?}", problems(sheet));
    sheet.problems[0].to_string()
}

fn exported(format: Format, items: &[Value]) -> Vec<u8> {
    let (mut export, mut file) = (Export::new(format, Vec::new()), Vec::new());
    items.iter().for_each(|item| export.push(Json::from(item).view()).unwrap());
    export.finish(&mut file).unwrap();
    file
}
