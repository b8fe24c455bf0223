//! Reads the text of a CSV file, however it was saved, against a table's columns.

use csv::{ReaderBuilder, StringRecord};

use super::cells::Cell;
use super::guard::unguarded;
use super::plan::Given;
use super::table::{Column, KEY, Table, excerpt};

const DELIMITERS: [u8; 4] = *b",;\t|";
const LINE_ENDS: [char; 2] = ['\r', '\n'];
/// A title and notes may take this many rows above the header.
const MOST_ABOVE_HEADER: usize = 20;
/// Put after the last line. The reader accepts a quote that never closes, and then swallows this too.
const END: &str = "\u{1}";

pub fn read<'a>(text: &str, table: &'a Table) -> Result<Vec<Given<'a>>, String> {
    if text.contains('\0') {
        return Err("this is not the text of a CSV file; save it as CSV in UTF-8".into());
    }
    let text = format!("{}\n{END}", text.trim_start_matches('\u{feff}'));
    let headers =
        DELIMITERS.into_iter().rev().filter_map(|delimiter| Some((delimiter, find_header(&text, delimiter, table)?)));
    let Some((delimiter, (header_row, header))) = headers.max_by_key(|(_, (_, header))| known(header, table)) else {
        return Err(format!(
            "no header row names the column {}, which says which row is which",
            table.columns[0].label()
        ));
    };
    let columns = columns(&header, table).map_err(|problem| format!("row {header_row}: {problem}"))?;
    let mut records: Vec<_> = records(&text, delimiter).filter(|(row, _)| *row > header_row).collect();
    if let Some((row, _)) = records.pop().filter(|(_, last)| last.len() != 1 || &last[0] != END) {
        return Err(format!("row {row} opens a double quote that is never closed"));
    }
    let is_blank = |cell: &str| cell.trim().is_empty();
    records.retain(|(_, record)| !record.iter().all(is_blank) && *record != header);
    let given = |(row, record): (usize, StringRecord)| {
        let mut cells = Vec::new();
        for (index, text) in record.iter().enumerate() {
            match columns.get(index) {
                Some(Some(column)) => cells.push((*column, Cell::Text(text.into()))),
                _ if is_blank(text) => {}
                _ => {
                    return Err(format!(
                        "row {row} has \"{}\" under no header; does a cell need quotes?",
                        excerpt(text)
                    ));
                }
            }
        }
        Ok(Given { row, cells })
    };
    records.into_iter().map(given).collect()
}

/// Each with its number in a spreadsheet, which counts the empty lines that the reader skips.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader =
        ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut row = 1;
    // Text is valid UTF-8 and rows may be of any length, which leaves the reader no error to give.
    reader.into_records().flatten().map(move |record| {
        let (before, rest) = text.split_at(record.position().map_or(0, |position| position.byte() as usize));
        let gap = before.trim_end_matches(LINE_ENDS).len()..text.len() - rest.trim_start_matches(LINE_ENDS).len();
        row += text[gap].replace("\r\n", "\n").len();
        (row, record)
    })
}

/// Of the first rows that name the key, the one that names the most columns.
fn find_header(text: &str, delimiter: u8, table: &Table) -> Option<(usize, StringRecord)> {
    let names_the_key = |cell: &str| column(cell, table).is_some_and(|column| column.name == KEY);
    let candidates = records(text, delimiter).take(MOST_ABOVE_HEADER + 1);
    let candidates = candidates.filter(|(_, record)| record.iter().any(names_the_key));
    candidates.min_by_key(|(_, record)| std::cmp::Reverse(known(record, table)))
}

fn column<'a>(header: &str, table: &'a Table) -> Option<&'a Column> {
    table.column(header).or_else(|| table.column(unguarded(header)))
}

/// How many different columns it names.
fn known(header: &StringRecord, table: &Table) -> usize {
    let names = header.iter().filter_map(|cell| Some(&column(cell, table)?.name));
    names.collect::<std::collections::HashSet<_>>().len()
}

/// `None` is a column with no header, which must be empty.
fn columns<'a>(header: &StringRecord, table: &'a Table) -> Result<Vec<Option<&'a Column>>, String> {
    let mut columns: Vec<Option<&Column>> = Vec::new();
    for cell in header {
        let found = column(cell, table);
        match found {
            None if !cell.trim().is_empty() => return Err(table.no_such_column(cell)),
            Some(found) if columns.iter().flatten().any(|earlier| earlier.name == found.name) => {
                return Err(format!("two columns are both {}; keep one", found.label()));
            }
            _ => columns.push(found),
        }
    }
    Ok(columns)
}
