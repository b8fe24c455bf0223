//! Reads CSV and its relatives.

use std::io::Read;

use super::grid::{Grid, Stored};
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
    // With a last line end, a quote that is never closed always leaves one in its cell.
    let source = text.as_bytes().chain(&b"\n"[..]);
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(source);
    let (mut grid, mut record) = (Grid::default(), csv::StringRecord::new());
    grid.delimiter = Some(delimiter);
    let (mut row, mut start) = (0, 0);
    while grid.height() < most && reader.read_record(&mut record).map_err(Error::from_source)? {
        let end = (reader.position().byte() as usize).min(text.len());
        row += 1 + blank_lines(text.as_bytes(), start);
        for (column, cell) in record.iter().enumerate() {
            if cell.contains(['\n', '\r']) && !is_quoted_in(cell, &text[start..end]) {
                return Err(Error::new(format!(
                    "row {row} has a quote that is not closed; close it, or write it twice (\"\")"
                )));
            }
            grid.push(row, column, Stored::Typed, cell)?;
        }
        start = end;
    }
    Ok(grid)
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
