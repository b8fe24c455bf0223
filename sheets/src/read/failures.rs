//! Gives the rows that failed back as a sheet.

use std::io::{self, Write};

use cordboard_registry::JsonRef;

use super::grid::{Cell, Stored};
use super::header::ERROR_HEADER;
use super::options::DecimalMark;
use super::sheet::Sheet;
use crate::format::Format;
use crate::guard::{is_formula, is_marker, would_be_converted};
use crate::output::{self, Cells, Heading, Layout};
use crate::words::is_same;

/// An xlsx cell would hold more, but nobody would read it.
const LONGEST_MESSAGE: usize = 2000;

impl Sheet {
    /// Writes the rows with these numbers as they were given, each with its message in a last column that reading
    /// passes over. So the file can be put right and run again.
    pub fn write_failures(
        &self,
        failures: &[(u64, impl AsRef<str>)],
        format: Format,
        out: impl Write,
    ) -> io::Result<()> {
        let (mut headings, mut positions) = (Vec::new(), vec![None; self.grid.width]);
        for (index, header) in self.grid.headers().into_iter().filter(|(_, header)| !is_same(header, ERROR_HEADER)) {
            positions[index] = Some(headings.len());
            headings.push(Heading { text: header, holds_text: false });
        }
        let last = headings.len();
        headings.push(Heading { text: ERROR_HEADER.into(), holds_text: false });
        let row = |(number, message): &(u64, _)| -> Cells {
            let message: &str = AsRef::as_ref(message);
            let given = self.grid.line(*number).into_iter().flat_map(|line| line.cells());
            let cells = given.filter_map(|cell| Some((positions[cell.column]?, self.rewritten(cell, format))));
            cells.chain([(last, output::Cell::Text(message.chars().take(LONGEST_MESSAGE).collect()))]).collect()
        };
        let is_ascii = headings.iter().all(|heading| heading.text.is_ascii())
            && failures.iter().flat_map(row).all(|(_, cell)| cell.text().is_ascii());
        // The same delimiter opens in the same Excel, and keeps the meaning of 1.234.
        let delimiter = self.grid.delimiter.unwrap_or(b',');
        Layout { format, delimiter, is_ascii, headings }.write(failures.iter().map(row).map(Ok), out)
    }

    /// A cell that reads as this one did, and is no formula.
    fn rewritten(&self, cell: Cell<'_>, format: Format) -> output::Cell {
        let text = cell.text().to_owned();
        let is_json = JsonRef::parse(&text).is_ok();

        match cell.stored {
            _ if is_marker(cell.raw) => output::Cell::Unguarded(text),
            Stored::Number if format == Format::Csv && self.decimal == Some(DecimalMark::Comma) => {
                output::Cell::Unguarded(text.replace('.', ","))
            }
            Stored::Number if is_json => output::Cell::Number(text),
            Stored::Boolean => output::Cell::Boolean(text == "true"),
            _ if cell.stored == Stored::Verbatim || cell.guarded().is_some() => output::Cell::Text(text),
            _ if !is_json && (is_formula(&text) || would_be_converted(&text)) => output::Cell::Text(text),
            _ => output::Cell::Unguarded(text),
        }
    }
}
