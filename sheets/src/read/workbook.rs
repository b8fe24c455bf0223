//! Reads an xlsx workbook a cell at a time, so that a cell in its far corner costs nothing.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::grid::{Grid, Stored};
use super::hidden_rows;
use crate::error::Error;
use crate::words::{column_letters, shortened};

const MOST_UNPACKED: u64 = 400 << 20;
/// Shared strings and styles are held in memory whole.
const MOST_SHARED_STRINGS: u64 = 64 << 20;
const MOST_STYLES: u64 = 16 << 20;
/// Real sheets pack by 10 to 30 times. Small parts may pack by any amount.
const MOST_PACKING: u64 = 150;
const SMALL_PART: u64 = 8 << 20;
const MOST_PARTS: usize = 10_000;

pub struct Workbook<'a> {
    xlsx: Xlsx<Cursor<&'a [u8]>>,
    bytes: &'a [u8],
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        check_archive(bytes)?;
        Xlsx::new(Cursor::new(bytes)).map(|xlsx| Self { xlsx, bytes }).map_err(damaged)
    }

    /// Each sheet's name, and whether it is visible.
    pub fn sheets(&self) -> Vec<(String, bool)> {
        let sheets = self.xlsx.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        sheets.map(|sheet| (sheet.name.clone(), sheet.visible == SheetVisible::Visible)).collect()
    }

    /// Reads about `most` rows that are not blank.
    pub fn read(&mut self, sheet: &str, most: usize) -> Result<Grid, Error> {
        let mut grid = Grid::default();
        grid.counts_from_1904 = self.xlsx.has_1904_epoch();
        let mut cells = self.xlsx.worksheet_cells_reader(sheet).map_err(damaged)?;
        let format = |style: &calamine::Style| style.number_format.as_ref().map(|format| format.format_code.clone());
        let formats: Vec<Option<String>> = cells.styles().iter().map(format).collect();
        let mut has_empty_cells = false;
        while grid.height() <= most
            && let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)?
        {
            let (row, column) = cell.get_position();
            let format = formats.get(style).and_then(Option::as_deref).unwrap_or_default();
            let as_text = if format == "@" { Stored::Verbatim } else { Stored::Typed };
            let mut push = |stored, text: &str| grid.push(row.saturating_add(1), column as usize, stored, text);
            match cell.get_value() {
                DataRef::Empty => {
                    has_empty_cells = true;
                    Ok(())
                }
                DataRef::SharedString(text) => push(as_text, text),
                DataRef::String(text) => push(as_text, text),
                DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => push(Stored::Typed, text),
                DataRef::Int(number) => push(Stored::Number, &shown(*number as f64, format)),
                DataRef::Float(number) => push(Stored::Number, &shown(*number, format)),
                DataRef::Bool(value) => push(Stored::Boolean, &value.to_string()),
                DataRef::DateTime(moment) => push(Stored::DateTime, &spelt(moment)),
                DataRef::Error(error) => push(Stored::Error, &error.to_string()),
            }?;
        }
        drop(cells);
        if has_empty_cells && most == usize::MAX {
            self.check_formulas(sheet)?;
        }
        if most == usize::MAX {
            grid.hidden = hidden_rows::find(self.bytes, sheet, &grid).map_err(damaged)?;
        }
        Ok(grid)
    }

    /// A script may save a formula without its result, and that must not pass for a blank cell.
    fn check_formulas(&mut self, sheet: &str) -> Result<(), Error> {
        let mut cells = self.xlsx.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            if cell.formula.is_some() && cell.value == DataRef::Empty {
                let name = format!("{}{}", column_letters(cell.pos.1 as usize), u64::from(cell.pos.0) + 1);
                return Err(Error::new(format!(
                    "the formula in {name} has no saved result; open the file in Excel and save it"
                )));
            }
        }
        Ok(())
    }
}

/// A number as its cell shows it where the format only adds leading zeros or a plus, and otherwise in full.
fn shown(number: f64, format: &str) -> String {
    let digits = format.trim_start_matches(['+', '\\', '"']);
    if number >= 0.0 && number.fract() == 0.0 && !digits.is_empty() && digits.bytes().all(|byte| byte == b'0') {
        let sign = if format.contains('+') { "+" } else { "" };
        return format!("{sign}{number:0width$}", width = digits.len().min(32));
    }
    // Excel shows 15 digits, and hides the noise that its sums leave in the rest.
    let rounded = format!("{number:.14e}").parse().ok().filter(|_| number.fract() != 0.0);
    rounded.unwrap_or(number).to_string()
}

fn spelt(moment: &ExcelDateTime) -> String {
    if moment.is_duration() || moment.as_f64() < 1.0 {
        let seconds = (moment.as_f64() * 86_400.0).round() as i64;
        return format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    match (hour, minute, second, milli) {
        (0, 0, 0, 0) => date,
        (.., 0) => format!("{date} {hour:02}:{minute:02}:{second:02}"),
        _ => format!("{date} {hour:02}:{minute:02}:{second:02}.{milli:03}"),
    }
}

fn check_archive(bytes: &[u8]) -> Result<(), Error> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_PARTS {
        return Err(Error::new(format!("the workbook has more than the limit of {MOST_PARTS} parts")));
    }
    let names: Vec<String> =
        archive.file_names_raw().map(|name| String::from_utf8_lossy(name).to_lowercase()).collect();
    let has = |ending: &str| names.iter().any(|name| name.ends_with(ending));
    let other_kind = [
        ("workbook.bin", "an .xlsb workbook"),
        ("mimetype", "an OpenDocument (.ods) file"),
        (".iwa", "a Numbers file"),
    ];
    if let Some((_, kind)) = other_kind.iter().find(|(ending, _)| has(ending)) {
        return Err(Error::new(format!("this is {kind}; save it as .xlsx or CSV")));
    }
    if !names.iter().any(|name| name.contains("workbook")) {
        return Err(Error::new("this is a zip archive, but not an xlsx workbook; give a CSV or .xlsx file"));
    }
    let mut total = 0_u64;
    for (index, name) in names.iter().enumerate() {
        let part = archive.by_index_raw(index).map_err(damaged)?;
        total = total.saturating_add(part.size());
        let too_large = |what: &str, limit: u64| {
            Err(Error::new(format!(
                "{what} to more than the limit of {} MiB; split the file, or save it as CSV",
                limit >> 20
            )))
        };
        if total > MOST_UNPACKED {
            return too_large("the workbook unpacks", MOST_UNPACKED);
        } else if name.ends_with("sharedstrings.xml") && part.size() > MOST_SHARED_STRINGS {
            return too_large("the workbook's strings unpack", MOST_SHARED_STRINGS);
        } else if name.ends_with("styles.xml") && part.size() > MOST_STYLES {
            return too_large("the workbook's styles unpack", MOST_STYLES);
        } else if part.size() > SMALL_PART && part.size() / MOST_PACKING > part.compressed_size() {
            return Err(Error::new(format!(
                "the workbook unpacks to more than the limit of {MOST_PACKING} times its size; save it as CSV"
            )));
        }
    }
    // The sizes so far are only what the archive claims.
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let claimed = part.size();
        if io::copy(&mut part.take(claimed + 1), &mut io::sink()).map_err(damaged)? > claimed {
            return Err(damaged("it unpacks to more than it says"));
        }
    }
    Ok(())
}

fn damaged(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
    let cause = cause.into();
    let message = format!("the workbook is damaged ({}); save it again, or as CSV", shortened(&cause.to_string()));
    Error::new(message).with_source(cause)
}
