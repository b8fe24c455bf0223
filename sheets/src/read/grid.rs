//! A file's cells, packed into one string. Blank cells and rows take no room.

use std::collections::HashSet;

use crate::error::Error;
use crate::guard::{unguard, unguard_marker};
use crate::words::column_letters;

const MOST_ROWS: usize = 1_000_000;
pub const MOST_COLUMNS: usize = 16_384;
const MOST_CELLS: usize = 20_000_000;
/// A workbook's cells may all point at one long string, so the file's size does not bound this.
const MOST_TEXT: usize = 128 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stored {
    /// Text that may spell anything.
    Typed,
    /// An xlsx cell with the Text format.
    Verbatim,
    Number,
    Boolean,
    /// An Excel date or time, in ISO spelling.
    DateTime,
    /// Such as `#N/A`.
    Error,
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub column: usize,
    pub stored: Stored,
    pub raw: &'a str,
}

#[derive(Clone, Copy)]
struct Slot {
    end: u32,
    column: u16,
    stored: Stored,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    grid: &'a Grid,
    slots: (usize, usize),
}

#[derive(Default)]
pub struct Grid {
    text: String,
    slots: Vec<Slot>,
    /// Each row's number and first slot.
    lines: Vec<(u32, u32)>,
    /// The numbers of the lines below the header that are no rows.
    skipped: HashSet<u64>,
    pub width: usize,
    /// A workbook has none.
    pub delimiter: Option<u8>,
    pub counts_from_1904: bool,
    /// The numbers of a workbook's rows that have cells and are not shown, in order.
    pub hidden: Vec<u64>,
    /// The number of a text's last row and how many cells it has, blank ones too, if no line end follows it.
    pub unended: Option<(u64, usize)>,
}

impl<'a> Cell<'a> {
    /// The text behind a guard.
    pub fn guarded(self) -> Option<&'a str> {
        match self.stored {
            Stored::Typed => unguard(self.raw.trim_start()),
            Stored::Verbatim => unguard_marker(self.raw),
            _ => None,
        }
    }

    /// What the cell says: to the letter if it is guarded or has the Text format, and otherwise trimmed.
    pub fn text(self) -> &'a str {
        self.guarded().unwrap_or(if self.stored == Stored::Verbatim { self.raw } else { self.raw.trim() })
    }
}

impl<'a> Line<'a> {
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell<'a>> {
        (self.slots.0..self.slots.1).map(move |index| {
            let Slot { end, column, stored } = self.grid.slots[index];
            let start = index.checked_sub(1).map_or(0, |previous| self.grid.slots[previous].end);
            Cell { column: column.into(), stored, raw: &self.grid.text[start as usize..end as usize] }
        })
    }
}

impl Grid {
    /// Rows must come in order.
    pub fn push(&mut self, row: u32, column: usize, stored: Stored, text: &str) -> Result<(), Error> {
        if text.trim().is_empty() {
            return Ok(());
        }
        let is_new_row = match self.lines.last() {
            Some((last, _)) if *last > row => {
                return Err(Error::new(format!("the file is damaged: row {row} is out of order")));
            }
            last => last.is_none_or(|(last, _)| *last < row),
        };
        let past = |limit: usize, what: &str| {
            Err(Error::new(format!("the file has more than the limit of {limit} {what}; split it")))
        };
        if column >= MOST_COLUMNS {
            return past(MOST_COLUMNS, "columns");
        } else if is_new_row && self.lines.len() > MOST_ROWS {
            return past(MOST_ROWS, "rows");
        } else if self.slots.len() == MOST_CELLS {
            return past(MOST_CELLS, "cells");
        } else if self.text.len() + text.len() > MOST_TEXT {
            return past(MOST_TEXT >> 20, "MiB of text");
        }
        if is_new_row {
            self.lines.push((row, self.slots.len() as u32));
        }
        self.text.push_str(text);
        self.slots.push(Slot { end: self.text.len() as u32, column: column as u16, stored });
        self.width = self.width.max(column + 1);
        Ok(())
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (0..self.lines.len()).map(|index| self.line_at(index))
    }

    /// The lines below the header. Files that were joined end to end repeat their header, which is skipped.
    pub fn data_lines(&self) -> impl Iterator<Item = Line<'_>> {
        let header: Vec<(usize, &str)> =
            self.lines().take(1).flat_map(Line::cells).map(|cell| (cell.column, cell.text())).collect();
        self.lines().skip(1).filter(|line| !self.skipped.contains(&line.number)).filter(move |line| {
            header.len() < 2 || !line.cells().map(|cell| (cell.column, cell.text())).eq(header.iter().copied())
        })
    }

    pub fn line(&self, number: u64) -> Option<Line<'_>> {
        self.lines.binary_search_by_key(&number, |(own, _)| (*own).into()).ok().map(|index| self.line_at(index))
    }

    fn line_at(&self, index: usize) -> Line<'_> {
        let (number, first) = self.lines[index];
        let end = self.lines.get(index + 1).map_or(self.slots.len(), |(_, next)| *next as usize);
        Line { number: number.into(), grid: self, slots: (first as usize, end) }
    }

    pub fn skip(&mut self, number: u64) {
        self.skipped.insert(number);
    }

    pub fn is_skipped(&self, number: u64) -> bool {
        self.skipped.contains(&number)
    }

    pub fn drop_above(&mut self, number: u64) {
        self.lines.retain(|(own, _)| u64::from(*own) >= number);
    }

    /// The first cell of each column below the header.
    pub fn samples(&self) -> Vec<Option<&str>> {
        let mut samples = vec![None; self.width];
        for cell in self.data_lines().flat_map(Line::cells) {
            samples[cell.column].get_or_insert_with(|| cell.text());
        }
        samples
    }

    /// The index and header of each column that has a header or a cell.
    pub fn headers(&self) -> Vec<(usize, String)> {
        let stand_in = |(index, sample): (usize, Option<&str>)| sample.map(|_| stand_in_header(index));
        let mut headers: Vec<Option<String>> = self.samples().into_iter().enumerate().map(stand_in).collect();
        for cell in self.lines().take(1).flat_map(Line::cells) {
            headers[cell.column] = Some(cell.text().into());
        }
        headers.into_iter().enumerate().filter_map(|(index, header)| Some((index, header?))).collect()
    }
}

pub fn stand_in_header(index: usize) -> String {
    format!("(column {})", column_letters(index))
}
