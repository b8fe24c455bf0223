//! Gives the rows that failed back as a sheet.

use std::io::{self, Write};

use cordboard_registry::JsonRef;

use super::grid::{Cell, Stored};
use super::header::ERROR_HEADER;
use super::options::DecimalMark;
use super::sheet::Sheet;
use crate::format::Format;
use crate::guard::{SECRET, is_formula, is_marker, would_be_converted};
use crate::output::{self, Cells, Heading, Layout};
use crate::secrets::{is_value_header, labels_a_secret, without_secrets};
use crate::words::is_same;

/// An xlsx cell would hold more, but nobody would read it.
const LONGEST_MESSAGE: usize = 2000;
/// A shorter secret would be found in the words of any message.
const SHORTEST_STRUCK: usize = 4;

impl Sheet {
    /// Writes the rows with these numbers as they were given, each with its message in a last column that reading
    /// passes over. So the file can be put right and run again. `<secret>` stands for each secret, and reading refuses it.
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
        let headers: Vec<String> = headings.iter().map(|heading| heading.text.clone()).collect();
        let last = headings.len();
        headings.push(Heading { text: ERROR_HEADER.into(), holds_text: false });
        let row = |(number, message): &(u64, _)| -> Cells {
            let (mut message, mut cells) = (AsRef::<str>::as_ref(message).to_owned(), Cells::new());
            let given = || self.grid.line(*number).into_iter().flat_map(|line| line.cells());
            let header = |cell: Cell<'_>| positions[cell.column].map_or("", |column| headers[column].as_str());
            let has_secret_value = given().any(|cell| labels_a_secret(header(cell), cell.text()));
            for cell in given() {
                let is_secret = self.secret_columns[cell.column] || (has_secret_value && is_value_header(header(cell)));
                let clean =
                    if is_secret && !is_marker(cell.raw) { Some(SECRET.into()) } else { without_secrets(cell.text()) };
                if clean.is_some() && cell.text().len() >= SHORTEST_STRUCK {
                    message = message.replace(cell.text(), SECRET);
                }
                let written = clean.map_or_else(|| self.rewritten(cell, format), output::Cell::Unguarded);
                cells.extend(positions[cell.column].map(|column| (column, written)));
            }
            cells.push((last, output::Cell::Text(message.chars().take(LONGEST_MESSAGE).collect())));
            cells
        };
        let is_ascii = headings.iter().all(|heading| heading.text.is_ascii())
            && failures.iter().flat_map(row).all(|(_, cell)| cell.text().is_ascii());
        // The same delimiter opens in the same Excel, and keeps the meaning of 1.234.
        let delimiter = self.grid.delimiter.unwrap_or(b',');
        Layout { format, delimiter, is_ascii, headings }.write(failures.iter().map(row).map(Ok), out)
    }

    /// Whether it has a column of secrets, which [`Self::write_failures`] does not write.
    pub fn has_secrets(&self) -> bool {
        self.secret_columns.contains(&true)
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
