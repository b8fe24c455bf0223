//! A sheet whose columns are known only at run time, such as those of a data table.

use std::fmt;

use cordboard_registry::Json;

use super::cell::{check_digits, check_is_a_value};
use super::grid::{Cell, Grid, Stored};
use super::header::ERROR_HEADER;
use super::margins;
use super::numbers;
use super::options::{DecimalMark, Options};
use super::originals::{Originals, is_unedited};
use super::problem::{Findings, Problem};
use super::scalar::ScalarType;
use super::source;
use crate::error::Error;
use crate::guard::{CLEAR, EMPTY};
use crate::original::{Exported, ORIGINAL_HEADER, Record};
use crate::output;
use crate::words::is_same;

/// The headers and rows of a file. The caller says what each column holds.
pub struct Table {
    grid: Grid,
    /// By column. `None` has no header.
    headers: Vec<Option<String>>,
    /// By column: the decimal mark, if the column's unambiguous numbers agree on one.
    marks: Vec<Option<DecimalMark>>,
    /// By column: whether Cordboard added it to an export or a sheet of failures.
    is_ours: Vec<bool>,
    originals: Option<Originals>,
    decimal: Option<DecimalMark>,
}

/// A row as it was exported.
pub struct OriginalRow<'a> {
    record: Record,
    originals: &'a Originals,
}

/// A cell that is not blank.
#[derive(Clone, Copy)]
pub struct TableCell<'a> {
    cell: Cell<'a>,
    table: &'a Table,
}

/// What a cell asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum CellValue {
    /// It says `<clear>`.
    Clear,
    /// It says `<empty>`.
    Empty,
    /// A value of the column's type.
    Value(Json),
}

impl Table {
    /// Finds the format, delimiter and header row as a [`Sheet`](super::Sheet) does. `is_known` says whether a text
    /// is an expected header.
    pub fn read(bytes: &[u8], is_known: &dyn Fn(&str) -> bool) -> Result<Self, Error> {
        Self::read_with(bytes, is_known, &Options::default())
    }

    /// The same, with the options that say how to find the table, and the decimal mark.
    pub fn read_with(bytes: &[u8], is_known: &dyn Fn(&str) -> bool, options: &Options) -> Result<Self, Error> {
        let mut findings = Findings::default();
        let grid = source::load(bytes, is_known, options, &mut findings)?;
        findings.finish().0.into_iter().next().map_or(Ok(()), Err)?;
        let (mut headers, mut is_ours) = (vec![None; grid.width], vec![false; grid.width]);
        for cell in grid.lines().take(1).flat_map(|line| line.cells()) {
            is_ours[cell.column] = [ORIGINAL_HEADER, ERROR_HEADER].iter().any(|own| is_same(cell.text(), own));
            headers[cell.column] = Some(cell.text().to_owned()).filter(|_| !is_ours[cell.column]);
        }
        let mut seen = vec![Vec::new(); grid.width];
        for cell in grid.data_lines().flat_map(|line| line.cells()).filter(|cell| cell.raw.contains(['.', ','])) {
            let marks = &mut seen[cell.column];
            marks.extend(numbers::evidence(cell.text()).filter(|mark| !marks.contains(mark)));
        }
        let marks = seen.iter().map(|marks| marks.first().copied().filter(|_| marks.len() == 1)).collect();
        Ok(Self { originals: Originals::find(&grid), grid, headers, marks, is_ours, decimal: options.decimal })
    }

    /// Whether hidden rows of a workbook were skipped, here or when it was turned into CSV. A row that is absent may
    /// then still be wanted.
    pub fn lacks_hidden_rows(&self) -> bool {
        margins::lacks_hidden_rows(&self.grid)
    }

    /// Each column's header, by its index. A column may have none, and nor have those that Cordboard adds to a sheet.
    pub fn headers(&self) -> &[Option<String>] {
        &self.headers
    }

    /// Each row's number, as the spreadsheet shows it, and its cells. Blank rows and repeats of the header are skipped.
    pub fn rows(&self) -> impl Iterator<Item = (u64, Vec<TableCell<'_>>)> {
        self.grid.data_lines().filter_map(|line| {
            let cells = line.cells().filter(|cell| !self.is_ours[cell.column]);
            let cells: Vec<_> = cells.map(|cell| TableCell { cell, table: self }).collect();
            (!cells.is_empty()).then_some((line.number, cells))
        })
    }

    /// The row with this number as it was exported, if it was. A record that is damaged is a problem.
    pub fn original(&self, row: u64) -> Result<Option<OriginalRow<'_>>, Problem> {
        let Some((originals, line)) = self.originals.as_ref().zip(self.grid.line(row)) else { return Ok(None) };
        Ok(originals.record(line)?.map(|record| OriginalRow { record, originals }))
    }
}

impl OriginalRow<'_> {
    /// Whether it is known to come from another parent than the one with this id, such as another data table.
    pub fn is_from_another(&self, parent: &str) -> bool {
        self.record.is_from_another(parent)
    }

    /// Whether a cell of the row is as it was exported, but for what saving a file does.
    pub fn is_unedited(&self, cell: TableCell<'_>) -> bool {
        self.originals.exported(&self.record, cell.column()).is_some_and(|exported| is_unedited(cell.cell, exported))
    }

    /// What a cell of the row held, with null for a blank. That is not known of a column that was added, or a secret.
    pub fn value(&self, cell: TableCell<'_>) -> Option<Json> {
        match self.originals.exported(&self.record, cell.column())? {
            Exported::Blank => Some(Json::null()),
            Exported::Cell(output::Cell::Text(text)) => Some(text.into()),
            Exported::Cell(other) => Json::parse(other.text()).ok(),
            Exported::Digest(_) => None,
        }
    }
}

impl<'a> TableCell<'a> {
    /// Its column's index.
    pub fn column(self) -> usize {
        self.cell.column
    }

    /// The cell as it is in the file, with any padding and guarding apostrophe.
    pub fn raw(self) -> &'a str {
        self.cell.raw
    }

    /// What it says: exactly if it is guarded or has the Text format, and otherwise trimmed.
    pub fn text(self) -> &'a str {
        self.cell.text()
    }

    /// Reads it as a type. A problem's message follows the cell's text in a sentence.
    pub fn value(self, wanted: ScalarType) -> Result<CellValue, Problem> {
        let Self { cell, table } = self;
        if cell.raw.trim().eq_ignore_ascii_case(CLEAR) {
            return Ok(CellValue::Clear);
        }
        if cell.raw.trim().eq_ignore_ascii_case(EMPTY) {
            return Ok(CellValue::Empty);
        }
        check_is_a_value(cell)?;
        if wanted != ScalarType::Number && cell.guarded().is_none() {
            check_digits(cell.text(), cell.stored)?;
        }
        let value = match (cell.stored, table.marks[cell.column]) {
            (Stored::Number, _) => wanted.parse_with(cell.text(), Some(DecimalMark::Point), None),
            _ if table.decimal.is_some() => wanted.parse_with(cell.text(), table.decimal, None),
            // A file with semicolons comes from where 1.234 may well be a thousand and more.
            (_, None) if table.grid.delimiter == Some(b',') => wanted.parse(cell.text()),
            (_, likely) => wanted.parse_with(cell.text(), None, likely),
        };
        value.map(CellValue::Value)
    }
}

/// Cells may hold secrets, so they are left out.
impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Table").field("headers", &self.headers).finish_non_exhaustive()
    }
}

impl fmt::Debug for OriginalRow<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("OriginalRow").finish_non_exhaustive()
    }
}

impl fmt::Debug for TableCell<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("TableCell").field("column", &self.cell.column).finish_non_exhaustive()
    }
}
