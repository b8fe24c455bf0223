//! Gives any sheet as the text of a CSV file, for an operation that reads the rows itself.

use crate::error::Error;
use cordboard_registry::MAX_INPUT_BYTES;

use super::cell::check_digits;
use super::grid::{Cell, Grid, Stored};
use super::hidden_rows;
use super::margins::HIDDEN_ROWS_SKIPPED;
use super::options::Options;
use super::problem::Findings;
use super::source::{Content, listed};
use super::workbook::Workbook;
use crate::guard::{guard, is_marker};

/// The text for a parameter whose format is `csv`, from a CSV file or a workbook with one sheet of cells. Rows keep
/// their numbers. Of the options, only the encoding and the choice for hidden rows count.
pub fn as_csv(bytes: &[u8], options: &Options) -> Result<String, Error> {
    let text = match Content::of(bytes, options)? {
        Content::Text(text) => text.into_owned(),
        Content::Workbook => {
            let (mut grid, mut findings) = (only_sheet(bytes)?, Findings::default());
            let skipped = hidden_rows::settle(&mut grid, options.hidden_rows, &mut findings);
            findings.finish().0.into_iter().next().map_or(Ok(()), Err)?;
            let count = if skipped > 0 { format!("({skipped}{HIDDEN_ROWS_SKIPPED}\n") } else { String::new() };
            to_csv(&grid)? + &count
        }
    };
    if text.len() > MAX_INPUT_BYTES { Err(too_large()) } else { Ok(text) }
}

fn too_large() -> Error {
    Error::new(format!("the rows are over the limit of {} MiB; split the file", MAX_INPUT_BYTES >> 20))
}

fn only_sheet(bytes: &[u8]) -> Result<Grid, Error> {
    let (mut workbook, mut filled) = (Workbook::open(bytes)?, Vec::new());
    for (name, is_visible) in workbook.sheets() {
        if is_visible && workbook.read(&name, 1)?.height() > 0 {
            filled.push(name);
        }
    }
    match filled.as_slice() {
        [] => Ok(Grid::default()),
        [name] => workbook.read(name, usize::MAX),
        names => Err(Error::new(format!(
            "any of the sheets {} may be meant; hide the others, or save one as CSV",
            listed(names)
        ))),
    }
}

fn to_csv(grid: &Grid) -> Result<String, Error> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    let mut number = 0;
    for line in grid.lines().filter(|line| !grid.is_skipped(line.number)) {
        let mut record = Vec::new();
        for cell in line.cells() {
            record.resize(record.len().max(cell.column + 1), String::new());
            record[cell.column] = cell_text(cell);
        }
        while number < line.number {
            number += 1;
            let written = if number == line.number { writer.write_record(&record) } else { writer.write_record([""]) };
            written.map_err(Error::from_source)?;
            // A cell in a far corner takes no room in a workbook, but it does here.
            if writer.get_ref().len() > MAX_INPUT_BYTES {
                return Err(too_large());
            }
        }
    }
    let bytes = writer.into_inner().map_err(|cause| Error::from_source(cause.into_error()))?;
    String::from_utf8(bytes).map_err(Error::from_source)
}

fn cell_text(cell: Cell<'_>) -> String {
    match cell.stored {
        Stored::Verbatim if !is_marker(cell.raw) => guard(cell.text()).into(),
        // As text it would pass for a number that has all its digits.
        Stored::Number if check_digits(cell.raw, cell.stored).is_err() => {
            format!("{:.14E}", cell.raw.parse::<f64>().unwrap_or_default()).replace('E', "E+")
        }
        _ => cell.raw.into(),
    }
}
