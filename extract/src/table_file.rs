//! One file of a table. It takes its name only when it is whole.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use cordboard_executor::{Error, ErrorKind};
use cordboard_files::PendingFile;
use cordboard_registry::JsonRef;
use serde::{Deserialize, Serialize};

use crate::day::time_text;
use crate::record::Cell;
use crate::tables::{Column, Table, Type};

/// As in `"2026-03-04T13:10:00.000Z"`.
const LENGTH_OF_A_TIME: usize = 26;

/// How the tables are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// An object a line, with every column in each.
    #[default]
    Jsonl,
    /// UTF-8 with a header, and each cell exactly as the platform has it.
    Csv,
}

impl Format {
    pub(crate) fn ending(self) -> &'static str {
        if self == Self::Csv { "csv" } else { "jsonl" }
    }

    pub(crate) fn path(self, folder: &Path, table: &Table, stem: impl std::fmt::Display) -> PathBuf {
        folder.join(table.name).join(format!("{stem}.{}", self.ending()))
    }
}

enum Sink {
    /// With what comes before each cell.
    Jsonl(BufWriter<PendingFile>, Vec<String>),
    Csv(Box<csv::Writer<PendingFile>>),
}

pub struct TableFile {
    path: PathBuf,
    columns: Vec<Column>,
    sink: Sink,
}

pub fn failure(path: &Path, cause: io::Error) -> Error {
    Error::new(ErrorKind::File, format!("cannot write {}: {cause}", path.display())).with_source(cause)
}

impl TableFile {
    pub fn create(path: PathBuf, table: &Table, format: Format) -> Result<Self, Error> {
        let columns = Vec::from_iter(table.all_columns());
        let open = || {
            path.parent().map(std::fs::create_dir_all).transpose()?;
            let (file, names) = (PendingFile::create(&path)?, columns.iter().map(|(name, _)| name));
            if format == Format::Csv {
                let mut writer = csv::Writer::from_writer(file);
                writer.write_record(names)?;
                return Ok(Sink::Csv(Box::new(writer)));
            }
            let starts =
                names.enumerate().map(|(place, name)| format!("{}\"{name}\":", if place == 0 { '{' } else { ',' }));
            Ok(Sink::Jsonl(BufWriter::with_capacity(64 << 10, file), starts.collect()))
        };
        let sink = open().map_err(|cause| failure(&path, cause))?;
        Ok(Self { path, columns, sink })
    }

    pub fn write<'a>(&mut self, cells: impl Iterator<Item = Cell<'a>>) -> Result<(), Error> {
        let failed = |cause| failure(&self.path, cause);
        for (place, (cell, column)) in cells.zip(&self.columns).enumerate() {
            let value = cell.map(|json| typed(json, *column)).transpose()?.flatten();
            match &mut self.sink {
                Sink::Jsonl(out, starts) => {
                    out.write_all(starts[place].as_bytes()).map_err(failed)?;
                    out.write_all(value.as_deref().unwrap_or("null").as_bytes())
                }
                Sink::Csv(out) => {
                    let text = value.as_deref().and_then(|json| JsonRef::parse(json).ok()?.as_scalar());
                    out.write_field(text.as_deref().unwrap_or_default()).map_err(io::Error::from)
                }
            }
            .map_err(failed)?;
        }
        match &mut self.sink {
            Sink::Jsonl(out, _) => out.write_all(b"}\n"),
            Sink::Csv(out) => out.write_record(None::<&[u8]>).map_err(io::Error::from),
        }
        .map_err(failed)
    }

    pub fn finish(self) -> Result<(), Error> {
        let file = match self.sink {
            Sink::Jsonl(out, _) => out.into_inner().map_err(io::IntoInnerError::into_error),
            Sink::Csv(out) => out.into_inner().map_err(csv::IntoInnerError::into_error),
        };
        file.and_then(PendingFile::finish).map_err(|cause| failure(&self.path, cause))
    }
}

/// The JSON of a value as its column's type. One that has no such form is an error, since a blank would lose it.
fn typed(json: &str, (name, kind): Column) -> Result<Option<Cow<'_, str>>, Error> {
    let is_text = json.starts_with('"');
    let is_whole = || json.trim_start_matches('-').bytes().all(|digit| digit.is_ascii_digit());
    let is_as_it_should_be = match kind {
        Type::Text => is_text,
        Type::Time => is_text && json.len() == LENGTH_OF_A_TIME && json.ends_with("Z\""),
        Type::Integer => is_whole(),
        Type::Number => !is_text && json.contains('.'),
        Type::Boolean => matches!(json, "true" | "false"),
    };
    if is_as_it_should_be {
        return Ok(Some(json.into()));
    }
    let text = |value: JsonRef<'_>| value.as_scalar().unwrap_or_else(|| value.compact()).into_owned();
    let text = JsonRef::parse(json).map(|value| match value.items() {
        Some(items) => Vec::from_iter(items.into_iter().map(text)).join(","),
        None => text(value),
    });
    let (text, quoted) = (text.unwrap_or_default(), |text: String| serde_json::Value::from(text).to_string());
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
    let converted = match kind {
        _ if text.is_empty() => return Ok(None),
        Type::Text => Some(quoted(text)),
        Type::Time => text.parse().ok().map(time_text).map(quoted),
        Type::Integer => number.filter(|number| number.fract() == 0.0).map(|number| format!("{number:.0}")),
        Type::Number => number.map(|number| format!("{number:?}")),
        Type::Boolean => text.parse::<bool>().ok().map(|flag| flag.to_string()),
    };
    let wrong = || Error::new(ErrorKind::Decode, format!("the platform gave a `{name}` that is no {kind:?}"));
    Ok(Some(converted.ok_or_else(wrong)?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_takes_its_columns_type_or_is_refused() {
        let as_type = |json, kind| typed(json, ("field", kind)).map(|value| value.map(String::from));
        for (json, kind, expected) in [
            (r#""2026-03-04T13:10:00Z""#, Type::Time, Some(r#""2026-03-04T13:10:00.000Z""#)),
            (r#""2026-03-04T14:10:00.5+01:00""#, Type::Time, Some(r#""2026-03-04T13:10:00.500Z""#)),
            ("[ 486,\n 503 ]", Type::Text, Some(r#""486,503""#)),
            ("[]", Type::Text, None),
            ("4", Type::Number, Some("4.0")),
            ("12.0", Type::Integer, Some("12")),
        ] {
            assert_eq!(as_type(json, kind).unwrap().as_deref(), expected, "{json}");
        }
        assert_eq!(
            as_type("\"soon\"", Type::Time).unwrap_err().message(),
            "the platform gave a `field` that is no Time"
        );
    }
}
