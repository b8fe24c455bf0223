//! The tables' types as DuckDB views. A reader that guesses types from the first rows can be wrong about later ones.

use std::path::Path;

use cordboard_executor::Error;
use cordboard_files::PendingFile;

use crate::table_file::{Format, failure};
use crate::tables::{NAMES, OF_CONVERSATIONS, OF_STATUSES, Table, Type};

fn view(table: &Table, format: Format) -> String {
    let column = |(name, kind)| {
        let kind = match kind {
            Type::Text => "VARCHAR",
            Type::Time => "TIMESTAMPTZ",
            Type::Integer => "BIGINT",
            Type::Number => "DOUBLE",
            Type::Boolean => "BOOLEAN",
        };
        format!("  '{name}': '{kind}'")
    };
    let (name, columns) = (table.name, Vec::from_iter(table.all_columns().map(column)).join(",\n"));
    let reader = match format {
        Format::Jsonl => format!("read_json('{name}/*.jsonl', format = 'newline_delimited'"),
        Format::Csv => {
            format!("read_csv('{name}/*.csv', header = true, auto_detect = false, quote = '\"', escape = '\"'")
        }
    };
    format!("CREATE OR REPLACE VIEW {name} AS FROM {reader}, columns = {{\n{columns}\n}});\n")
}

/// Only for the tables that have a file, since a view of none cannot be made.
pub fn write(folder: &Path, format: Format) -> Result<(), Error> {
    let tables = OF_CONVERSATIONS.iter().chain(&OF_STATUSES).chain(NAMES.iter().map(|names| &names.table));
    let has_files = |table: &&Table| folder.join(table.name).read_dir().is_ok_and(|mut files| files.next().is_some());
    let (views, path) =
        (String::from_iter(tables.filter(has_files).map(|table| view(table, format))), folder.join("views.sql"));
    let written = PendingFile::create(&path).and_then(|mut file| {
        std::io::Write::write_all(&mut file, views.as_bytes())?;
        file.finish()
    });
    written.map_err(|cause| failure(&path, cause))
}
