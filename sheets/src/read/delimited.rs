//! Reads CSV and its relatives.

use cordboard_registry::MAX_INPUT_BYTES;
use csv_core::ReadRecordResult;

use super::grid::{Grid, MOST_COLUMNS, Stored};
use crate::error::Error;

/// The delimiter that Excel's `sep=;` line names, and the text after that line, which Excel does not show.
pub fn declared_delimiter(text: &str) -> Option<(u8, &str)> {
    let (line, rest) = text.split_once(['\r', '\n'])?;
    let (key, value) = line.trim_matches('"').split_once('=')?;
    let delimiter = value.bytes().next().filter(|first| first.is_ascii() && value.bytes().all(|own| own == *first))?;
    let has_crlf = text[line.len()..].starts_with("\r\n");
    key.eq_ignore_ascii_case("sep").then(|| (delimiter, &rest[usize::from(has_crlf)..]))
}

/// Reads up to `most` rows that are not blank.
pub fn read(text: &str, delimiter: u8, most: usize) -> Result<Grid, Error> {
    let (mut grid, mut records) = (Grid::default(), Records::new(text, delimiter));
    grid.delimiter = Some(delimiter);
    let (mut row, mut start) = (0, 0);
    while grid.height() < most {
        row += 1 + blank_lines(text.as_bytes(), start);
        let Some(count) = records.advance(row)? else { break };
        let end = text.len() - records.rest[0].len();
        for column in 0..count {
            let cell = records.cell(column)?;
            if cell.contains(['\n', '\r']) && !is_quoted_in(cell, &text[start..end]) {
                return Err(Error::new(format!(
                    "row {row} has a quote that is not closed; close it, or write it twice (\"\")"
                )));
            }
            grid.push(row, column, Stored::Typed, cell)?;
        }
        grid.unended = (end == text.len() && !text.ends_with(['\n', '\r'])).then_some((row.into(), count));
        start = end;
    }
    Ok(grid)
}

/// `csv::Reader` would hold a row of any size, at eight bytes a comma, before a limit could apply.
struct Records<'a> {
    reader: csv_core::Reader,
    /// With a last line end after the text, a quote that is never closed always leaves one in its cell.
    rest: [&'a [u8]; 2],
    cells: Vec<u8>,
    ends: Vec<usize>,
}

impl<'a> Records<'a> {
    fn new(text: &'a str, delimiter: u8) -> Self {
        let reader = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
        Self { reader, rest: [text.as_bytes(), b"\n"], cells: vec![0; 4096], ends: vec![0; MOST_COLUMNS + 1] }
    }

    /// Reads the next row, and gives how many cells it has.
    fn advance(&mut self, row: u32) -> Result<Option<usize>, Error> {
        let (mut length, mut count) = (0, 0);
        loop {
            let part = usize::from(self.rest[0].is_empty());
            let (result, read, written, ended) =
                self.reader.read_record(self.rest[part], &mut self.cells[length..], &mut self.ends[count..]);
            self.rest[part] = &self.rest[part][read..];
            (length, count) = (length + written, count + ended);
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::Record => return Ok(Some(count)),
                ReadRecordResult::End => return Ok(None),
                ReadRecordResult::OutputFull if length < MAX_INPUT_BYTES => self.cells.resize(2 * self.cells.len(), 0),
                ReadRecordResult::OutputFull => {
                    let limit = MAX_INPUT_BYTES >> 20;
                    return Err(Error::new(format!(
                        "row {row} is longer than the limit of {limit} MiB; is a quote not closed?"
                    )));
                }
                ReadRecordResult::OutputEndsFull => {
                    return Err(Error::new(format!("row {row} has more than the limit of {MOST_COLUMNS} columns")));
                }
            }
        }
    }

    fn cell(&self, column: usize) -> Result<&str, Error> {
        let start = column.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        std::str::from_utf8(&self.cells[start..self.ends[column]]).map_err(Error::from_source)
    }
}

/// The library skips empty lines, and a spreadsheet numbers them.
fn blank_lines(bytes: &[u8], start: usize) -> u32 {
    let ends = (start..bytes.len()).take_while(|at| matches!(bytes[*at], b'\r' | b'\n'));
    ends.filter(|at| bytes[*at] == b'\r' || *at == 0 || bytes[at - 1] != b'\r').count() as u32
}

/// The library forgives a stray quote, and would let it swallow the rows that follow.
fn is_quoted_in(cell: &str, record: &str) -> bool {
    record.contains(&format!("\"{}\"", cell.trim_end_matches(' ').replace('"', "\"\"")))
        || record.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}
