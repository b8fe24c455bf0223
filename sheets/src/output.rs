//! Puts headings and rows of cells into a CSV or xlsx file, a row at a time.

use std::borrow::Cow;
use std::io::{self, Seek, Write};

use rust_xlsxwriter::{Format as Style, Workbook, XlsxError};
use serde::{Deserialize, Serialize};

use crate::format::Format;
use crate::guard::{guard, guard_marker, is_formula};
use crate::panics::caught;

/// Excel keeps no more digits of a number.
const EXACT_DIGITS: usize = 15;

#[derive(Debug, Serialize, Deserialize)]
pub enum Cell {
    /// Text that must come back to the letter.
    Text(String),
    /// Text that the reader is to interpret, such as JSON. It must not look like a formula.
    Unguarded(String),
    /// As JSON spells it.
    Number(String),
    Boolean(bool),
}

/// The cells that are not blank, each with its column.
pub type Cells = Vec<(usize, Cell)>;

pub struct Heading {
    pub text: String,
    /// Whether Excel should leave alone what is typed below it.
    pub holds_text: bool,
}

pub struct Layout {
    pub format: Format,
    pub delimiter: u8,
    pub is_ascii: bool,
    pub headings: Vec<Heading>,
}

impl Cell {
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::Unguarded(text) | Self::Number(text) => text,
            Self::Boolean(true) => "true",
            Self::Boolean(false) => "false",
        }
    }
}

type Rows<'a> = dyn Iterator<Item = io::Result<Cells>> + 'a;

impl Layout {
    pub fn write(&self, mut rows: impl Iterator<Item = io::Result<Cells>>, mut out: impl Write) -> io::Result<()> {
        self.write_rows(&mut rows, &mut out)
    }

    /// Not generic, so that the workbook's writer is compiled once.
    fn write_rows(&self, rows: &mut Rows<'_>, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Csv => self.write_csv(rows, out),
            Format::Xlsx => {
                // The library wants a writer that can cross threads, which a caller's need not.
                let mut file = tempfile::tempfile().map_err(in_temporary_file)?;
                caught(|| self.write_xlsx(rows, &mut file).map_err(io::Error::other)).map_err(in_temporary_file)?;
                file.rewind()?;
                io::copy(&mut file, out)?;
                out.flush()
            }
        }
    }

    fn write_csv(&self, rows: &mut Rows<'_>, out: &mut dyn Write) -> io::Result<()> {
        if self.headings.is_empty() {
            return Ok(());
        }
        // Without the mark, Excel takes the file for Windows-1252.
        if !self.is_ascii {
            out.write_all("\u{feff}".as_bytes())?;
        }
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.delimiter).quote_style(csv::QuoteStyle::Never).from_writer(out);
        let mut record: Vec<String> = self.headings.iter().map(|heading| guard(&heading.text).into()).collect();
        writer.write_record(record.iter().map(|cell| quoted(cell, self.delimiter))).map_err(as_io)?;
        for cells in rows {
            record.iter_mut().for_each(String::clear);
            for (column, cell) in cells? {
                match &cell {
                    Cell::Text(text) => record[column].push_str(&guard(text)),
                    other => record[column].push_str(other.text()),
                }
            }
            writer.write_record(record.iter().map(|cell| quoted(cell, self.delimiter))).map_err(as_io)?;
        }
        writer.flush()
    }

    fn write_xlsx(&self, rows: &mut Rows<'_>, out: &mut std::fs::File) -> Result<(), XlsxError> {
        let (general, text) = (Style::new(), Style::new().set_num_format("@"));
        let (quoted, bold) = (text.clone().set_quote_prefix(), text.clone().set_bold());
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet_with_constant_memory()?;
        sheet.set_freeze_panes(1, 0)?;
        for (column, heading) in (0..).zip(&self.headings) {
            sheet.set_column_width(column, heading.text.len().clamp(16, 48) as f64 + 2.0)?;
            if heading.holds_text {
                sheet.set_column_format(column, &text)?;
            }
            sheet.write_string_with_format(0, column, guard_marker(&heading.text), &bold)?;
        }
        for (row, cells) in (1..).zip(rows) {
            for (column, cell) in cells.map_err(XlsxError::IoError)? {
                let column = u16::try_from(column).map_err(|_| XlsxError::RowColumnLimitError)?;
                match &cell {
                    Cell::Text(own) => {
                        let style = if is_formula(own) { &quoted } else { &text };
                        sheet.write_string_with_format(row, column, guard_marker(own), style)?
                    }
                    Cell::Boolean(value) => sheet.write_boolean_with_format(row, column, *value, &general)?,
                    Cell::Number(own) if let Some(number) = exactly(own) => {
                        sheet.write_number_with_format(row, column, number, &general)?
                    }
                    other => sheet.write_string_with_format(row, column, other.text(), &general)?,
                };
            }
        }
        workbook.save_to_writer(out)
    }
}

/// The library quotes only for the file's own delimiter. A reader that splits on another would find a formula in
/// `a;=1+1;b`.
fn quoted(cell: &str, delimiter: u8) -> Cow<'_, [u8]> {
    if cell.bytes().any(|byte| byte == delimiter || b",;\t\"\r\n".contains(&byte)) {
        format!("\"{}\"", cell.replace('"', "\"\"")).into_bytes().into()
    } else {
        cell.as_bytes().into()
    }
}

/// The disk that is full may not be the one that the sheet was to go to.
pub fn in_temporary_file(cause: io::Error) -> io::Error {
    let folder = std::env::temp_dir();
    io::Error::new(cause.kind(), format!("cannot write a temporary file in {}: {cause}", folder.display()))
}

/// The number, if Excel can hold it without rounding.
fn exactly(text: &str) -> Option<f64> {
    let digits = text.bytes().filter(u8::is_ascii_digit).skip_while(|digit| *digit == b'0').count();
    text.parse().ok().filter(|number: &f64| digits <= EXACT_DIGITS && number.is_finite())
}

/// The library's own conversion hides the kind, and a closed pipe must stay one.
fn as_io(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
