//! Tells the cells of an export that were edited from those that a spreadsheet only saved again.

use super::grid::{Cell, Grid, Line, Stored};
use super::numbers::with_mark;
use super::options::DecimalMark;
use super::problem::Problem;
use crate::guard::is_marker;
use crate::original::{ColumnKey, Exported, ORIGINAL_HEADER, Record, digest};
use crate::output;
use crate::words::is_same;

/// Excel saves a fraction to CSV with about this many digits, and a number past `LONG` with three or more.
const DIGITS_SAVED: usize = 9;
const LONG: f64 = 1e11;

/// The column of a sheet that records its rows as they were exported.
pub struct Originals {
    pub column: usize,
    /// By column. `None` has no header.
    keys: Vec<Option<ColumnKey>>,
}

impl Originals {
    pub fn find(grid: &Grid) -> Option<Self> {
        let headers = || grid.lines().take(1).flat_map(Line::cells);
        let column = headers().find(|cell| is_same(cell.text(), ORIGINAL_HEADER))?.column;
        let mut keys = vec![None; grid.width];
        headers().for_each(|cell| keys[cell.column] = Some(ColumnKey::of(cell.text())));
        Some(Self { column, keys })
    }

    /// A row that was added has none.
    pub fn record(&self, line: Line<'_>) -> Result<Option<Record>, Problem> {
        let cell = line.cells().find(|cell| cell.column == self.column);
        cell.map(|cell| Record::decode(cell.text().trim())).transpose().map_err(|cause| {
            let message = format!("{cause}; export again, or blank this cell to send every cell of the row");
            Problem::new(message).in_column(ORIGINAL_HEADER).in_row(line.number)
        })
    }

    pub fn exported<'r>(&self, record: &'r Record, column: usize) -> Option<&'r Exported> {
        record.get(self.keys[column]?)
    }
}

pub fn is_unedited(cell: Cell<'_>, exported: &Exported) -> bool {
    let mut spellings = [cell.text(), cell.raw].into_iter();
    match exported {
        _ if is_marker(cell.raw) => false,
        Exported::Blank => false,
        Exported::Digest(was) => spellings.any(|text| digest(text) == *was),
        Exported::Cell(was) if cell.text() == was.text() => true,
        Exported::Cell(output::Cell::Boolean(was)) => cell.text().eq_ignore_ascii_case(&was.to_string()),
        Exported::Cell(output::Cell::Number(was)) => is_same_number(cell.text(), was),
        Exported::Cell(was) => {
            let is_retyped = cell.stored == Stored::Boolean && cell.raw.eq_ignore_ascii_case(was.text());
            is_retyped || spellings.any(|text| digest(text) == digest(was.text()) || is_garbled(text, was.text()))
        }
    }
}

/// A file saved in a narrower encoding has a question mark for each letter that the encoding lacks.
fn is_garbled(text: &str, was: &str) -> bool {
    let is_same = |(own, old): (u16, u16)| own == old || (own == u16::from(b'?') && old > 0x7f);
    text.encode_utf16().count() == was.encode_utf16().count()
        && text.encode_utf16().zip(was.encode_utf16()).all(is_same)
}

fn is_same_number(text: &str, was: &str) -> bool {
    let Ok(old) = was.parse::<f64>() else { return false };
    // No spreadsheet saves 1.5 as 1,500, but someone may type that for fifteen hundred.
    if text.ends_with('0') && text.rsplit_once(['.', ',']).is_some_and(|(_, fraction)| fraction.len() == 3) {
        return false;
    }
    let mark = if text.contains(',') { DecimalMark::Comma } else { DecimalMark::Point };
    let Some(number) = with_mark(text, mark) else { return false };
    let digits = number.split('e').next().unwrap_or_default().replace(['-', '.'], "");
    let digits = digits.trim_start_matches('0');
    // Excel keeps 15 digits, and fills up with zeros.
    let digits = if digits.len() > 15 { digits.trim_end_matches('0').len() } else { digits.len() };
    let is_rounded = digits <= 15
        && match (number.contains('e'), old.fract() == 0.0) {
            (true, _) => old.abs() >= LONG || old.abs() < 1e-4,
            (false, true) => old.abs() >= 1e15,
            (false, false) => digits >= DIGITS_SAVED,
        };
    let shown = if is_rounded { format!("{old:.*e}", digits.saturating_sub(1)).parse().unwrap_or(old) } else { old };
    digits <= 15 && number.parse() == Ok(shown)
}
