//! The formats that are written, and what a file's name asks for.

use std::path::Path;

use clap::ValueEnum;
use cordboard_sheets::write;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Indented JSON; the items of a walk are one array
    Json,
    /// One JSON value a line
    Jsonl,
    /// Aligned columns, for reading
    Table,
    Yaml,
    /// A row for each item, with nested fields as dotted columns
    Csv,
    /// The same as an Excel workbook
    Xlsx,
}

impl Format {
    pub fn of_sheet(self) -> Option<write::Format> {
        match self {
            Self::Csv => Some(write::Format::Csv),
            Self::Xlsx => Some(write::Format::Xlsx),
            _ => None,
        }
    }

    pub fn has_rows(self) -> bool {
        self == Self::Table || self.of_sheet().is_some()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// There is none, or it stands for any text.
    Plain,
    Of(Format),
    /// A format for rows that is not written here.
    OtherRows,
    /// It may suit a file that the platform gives, such as a recording.
    Unknown,
}

impl Ending {
    pub fn of(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "" | "txt" | "log" => Self::Plain,
            "json" => Self::Of(Format::Json),
            "jsonl" | "ndjson" => Self::Of(Format::Jsonl),
            "yaml" | "yml" => Self::Of(Format::Yaml),
            "csv" => Self::Of(Format::Csv),
            "xlsx" => Self::Of(Format::Xlsx),
            "parquet" | "avro" | "arrow" | "xls" | "xlsm" | "ods" | "tsv" => Self::OtherRows,
            _ => Self::Unknown,
        }
    }

    pub fn format(self) -> Option<Format> {
        if let Self::Of(format) = self { Some(format) } else { None }
    }
}
