//! Collects items whose columns are not known until the last has come.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};

use cordboard_registry::{JsonRef, Remedy};
use tempfile::SpooledTempFile;

use super::flatten::flatten;
use crate::error::Error;
use crate::format::Format;
use crate::original::{Encoder, ORIGINAL_HEADER};
use crate::output::{Cell, Cells, Heading, Layout, in_temporary_file};
use crate::words::nearest;

/// More than this waits in a temporary file that has no name.
const HELD_IN_MEMORY: usize = 1 << 20;
const XLSX_ROWS: u64 = 1_048_575;
const XLSX_CELL: usize = 32_767;
/// Excel's limit. It binds CSV too, since items keyed by id would otherwise grow the file with their square.
const MOST_COLUMNS: usize = 16_384;

/// A sheet with a row for each item, and a column for each field that any item has.
pub struct Export {
    format: Format,
    wanted: Vec<String>,
    fields: Vec<Field>,
    by_name: HashMap<String, usize>,
    /// Some of the fields that were not asked for, to suggest.
    others: HashSet<String>,
    spool: BufWriter<SpooledTempFile>,
    rows: u64,
    is_ascii: bool,
    keeps_originals: bool,
    parent: Option<String>,
}

struct Field {
    name: String,
    has_text: bool,
    has_other: bool,
}

impl Export {
    /// `columns` chooses and orders the columns, and `division` stands for every `division.…`. Empty means all.
    pub fn new(format: Format, columns: Vec<String>) -> Self {
        Self {
            format,
            is_ascii: columns.iter().all(|name| name.is_ascii()),
            wanted: columns,
            fields: Vec::new(),
            by_name: HashMap::new(),
            others: HashSet::new(),
            spool: BufWriter::new(SpooledTempFile::new(HELD_IN_MEMORY)),
            rows: 0,
            keeps_originals: false,
            parent: None,
        }
    }

    /// Adds a last column that records each row as it is exported, so that reading the sheet back sends only the cells
    /// that were edited. `parent` is the id of what the rows are in, where they have no ids of their own.
    pub fn keep_originals(&mut self, parent: Option<String>) {
        (self.keeps_originals, self.parent) = (true, parent);
    }

    /// Adds a row. One that the format cannot hold is refused whole, and those before it can still be finished.
    /// That error is of the kind `InvalidData`, and holds an [`Error`].
    pub fn push(&mut self, item: JsonRef<'_>) -> io::Result<()> {
        let mut fields = flatten(item);
        fields.retain(|(name, _)| {
            let is_wanted = self.wanted.is_empty() || self.wanted.iter().any(|wanted| Self::selects(wanted, name));
            if !is_wanted && self.others.len() < MOST_COLUMNS && !self.others.contains(name) {
                self.others.insert(name.clone());
            }
            is_wanted
        });
        self.check_limits(&fields).map_err(|problem| io::Error::new(io::ErrorKind::InvalidData, problem))?;
        let mut cells = Cells::new();
        for (name, cell) in fields {
            let index = *self.by_name.entry(name).or_insert_with_key(|name| {
                self.is_ascii &= name.is_ascii();
                self.fields.push(Field { name: name.clone(), has_text: false, has_other: false });
                self.fields.len() - 1
            });
            let Some(cell) = cell else { continue };
            let field = &mut self.fields[index];
            *(if matches!(cell, Cell::Text(_)) { &mut field.has_text } else { &mut field.has_other }) = true;
            self.is_ascii &= cell.text().is_ascii();
            // Of a key that an item has twice, the last counts.
            cells.retain(|(earlier, _)| *earlier != index);
            cells.push((index, cell));
        }
        serde_json::to_writer(&mut self.spool, &cells).map_err(|cause| in_temporary_file(cause.into()))?;
        self.rows += 1;
        self.spool.write_all(b"\n").map_err(in_temporary_file)
    }

    /// Whether a name in `columns` stands for this field.
    pub fn selects(column: &str, field: &str) -> bool {
        let is_within = |(start, rest): (&str, &str)| {
            start.eq_ignore_ascii_case(column) && (rest.is_empty() || rest.starts_with('.'))
        };
        field.split_at_checked(column.len()).is_some_and(is_within)
    }

    /// A sentence for each chosen column that no item so far has, with the nearest names. It is written blank.
    pub fn warnings(&self) -> Vec<String> {
        let is_unknown = |wanted: &&String| !self.fields.iter().any(|field| Self::selects(wanted, &field.name));
        let warning = |wanted: &String| {
            let known = self.others.iter().chain(self.by_name.keys()).map(String::as_str);
            let hint = nearest(wanted, known).map(|near| format!("; did you mean {near}?"));
            format!("no item has the column `{wanted}`{}", hint.unwrap_or_default())
        };
        self.wanted.iter().filter(|_| self.rows > 0).filter(is_unknown).map(warning).collect()
    }

    /// Writes the file.
    pub fn finish(self, out: impl Write) -> io::Result<()> {
        let (mut headings, positions) = self.arrange();
        let last = headings.len();
        let encoder = (self.keeps_originals && self.rows > 0).then(|| Encoder::new(&headings, self.parent.as_deref()));
        headings.extend(encoder.is_some().then(|| Heading { text: ORIGINAL_HEADER.into(), holds_text: true }));
        let mut spool = self.spool.into_inner().map_err(|cause| in_temporary_file(cause.into_error()))?;
        spool.rewind()?;
        let rows = BufReader::new(spool).lines().map(|line| {
            let cells: Cells = serde_json::from_str(&line?)?;
            let mut cells: Cells =
                cells.into_iter().filter_map(|(field, cell)| Some((positions[field]?, cell))).collect();
            if let Some(encoder) = &encoder {
                cells.push((last, Cell::Unguarded(encoder.encode(&cells))));
            }
            Ok(cells)
        });
        Layout { format: self.format, delimiter: b',', is_ascii: self.is_ascii, headings }.write(rows, out)
    }

    /// The headings, and the column of each field.
    fn arrange(&self) -> (Vec<Heading>, Vec<Option<usize>>) {
        let (mut headings, mut positions) = (Vec::new(), vec![None; self.fields.len()]);
        let all = [String::new()];
        for wanted in if self.wanted.is_empty() { &all[..] } else { &self.wanted } {
            let mut is_found = wanted.is_empty();
            for (field, position) in self.fields.iter().zip(&mut positions) {
                if !wanted.is_empty() && !Self::selects(wanted, &field.name) {
                    continue;
                }
                is_found = true;
                if position.is_none() && !self.is_only_a_parent(field) {
                    *position = Some(headings.len());
                    headings.push(Heading { text: field.name.clone(), holds_text: field.has_text && !field.has_other });
                }
            }
            if !is_found {
                headings.push(Heading { text: wanted.clone(), holds_text: false });
            }
        }
        (headings, positions)
    }

    /// `manager`, where it was null in some items and gave `manager.id` in the rest.
    fn is_only_a_parent(&self, field: &Field) -> bool {
        let is_child = |other: &Field| other.name.strip_prefix(&field.name).is_some_and(|rest| rest.starts_with('.'));
        !field.has_text && !field.has_other && self.fields.iter().any(is_child)
    }

    fn check_limits(&self, fields: &[(String, Option<Cell>)]) -> Result<(), Error> {
        let new = fields.iter().filter(|(name, _)| !self.by_name.contains_key(name)).count();
        if self.fields.len() + new + usize::from(self.keeps_originals) > MOST_COLUMNS {
            return Err(
                Error::new(format!("a sheet holds at most {MOST_COLUMNS} columns")).with_remedy(Remedy::ChooseColumns)
            );
        }
        if self.format != Format::Xlsx {
            return Ok(());
        }
        if self.rows == XLSX_ROWS {
            return Err(Error::new(format!("an xlsx sheet holds at most {XLSX_ROWS} rows; use CSV")));
        }
        let is_too_long = |text: &str| text.len() > XLSX_CELL && text.encode_utf16().count() > XLSX_CELL;
        match fields.iter().find(|(_, cell)| cell.as_ref().is_some_and(|cell| is_too_long(cell.text()))) {
            Some((name, _)) => Err(Error::new(format!(
                "`{name}` of item {} is longer than the {XLSX_CELL} characters that an xlsx cell holds, though CSV can hold it",
                self.rows + 1
            )).with_remedy(Remedy::ChooseColumns)),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Export {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Export").field("format", &self.format).field("rows", &self.rows).finish_non_exhaustive()
    }
}
