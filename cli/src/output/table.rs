//! Aligned columns for people. Lists are shown by their length and long text is cut, so it is not for programs.

use std::io::{self, Write};

use cordboard::JsonRef;
use cordboard_sheets::write::{Export, Format};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::console::{printable, warn};

const WIDEST_CELL: usize = 48;
/// A long walk is drawn as several tables, so that memory stays bounded.
const ROWS_A_TABLE: usize = 1000;
const DEEPEST: usize = 3;
const DEEPEST_CHOSEN: usize = 12;

type Cells = Vec<(String, String)>;

pub struct Rows {
    columns: Vec<String>,
    /// Sees every row, to say which of the columns none has.
    sample: Option<Export>,
    waiting: Vec<Cells>,
    has_drawn: bool,
}

impl Rows {
    pub fn new(columns: Vec<String>) -> Self {
        let sample = (!columns.is_empty()).then(|| Export::new(Format::Csv, columns.clone()));
        Self { columns, sample, waiting: Vec::new(), has_drawn: false }
    }

    pub fn has_columns(&self) -> bool {
        !self.columns.is_empty()
    }

    pub fn push(&mut self, row: JsonRef<'_>, out: &mut impl Write) -> io::Result<()> {
        let mut cells = cells(row, if self.has_columns() { DEEPEST_CHOSEN } else { DEEPEST });
        if let Some(sample) = &mut self.sample {
            sample.push(row)?;
            cells.retain(|(name, _)| self.columns.iter().any(|column| Export::selects(column, name)));
        } else {
            // Links are as wide as all the rest, and say no more than the id.
            cells.retain(|(name, _)| !name.ends_with("selfUri"));
        }
        self.waiting.push(cells.into_iter().map(|(name, text)| (name, shortened(&text))).collect());
        if self.waiting.len() == ROWS_A_TABLE { self.draw(out) } else { Ok(()) }
    }

    pub fn finish(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.sample.take().iter().flat_map(Export::warnings).for_each(|warning| warn(&warning));
        self.draw(out)
    }

    fn draw(&mut self, out: &mut impl Write) -> io::Result<()> {
        let rows = std::mem::take(&mut self.waiting);
        if rows.is_empty() {
            return Ok(());
        }
        if std::mem::replace(&mut self.has_drawn, true) {
            writeln!(out)?;
        }
        let mut header: Vec<&str> = Vec::new();
        for (name, _) in rows.iter().flatten() {
            if !header.contains(&name.as_str()) {
                header.push(name);
            }
        }
        header.sort_by_key(|name| self.columns.iter().position(|column| Export::selects(column, name)));
        let body = rows.iter().map(|row| {
            header
                .iter()
                .map(|column| row.iter().find(|(name, _)| name == column).map_or("", |(_, text)| text))
                .collect()
        });
        align(&[header.clone()].into_iter().chain(body).collect::<Vec<_>>(), out)
    }
}

/// One object, a field a line.
pub fn draw_record(record: JsonRef<'_>, out: &mut impl Write) -> io::Result<()> {
    let cells = cells(record, DEEPEST);
    align(&cells.iter().map(|(name, text)| vec![name.as_str(), text]).collect::<Vec<_>>(), out)
}

pub fn align(rows: &[Vec<impl AsRef<str>>], out: &mut impl Write) -> io::Result<()> {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.as_ref().width()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    for row in rows {
        let pad = |(cell, width): (&str, &usize)| format!("{cell}{}", " ".repeat(width - cell.width() + 2));
        writeln!(out, "{}", row.iter().map(AsRef::as_ref).zip(&widths).map(pad).collect::<String>().trim_end())?;
    }
    Ok(())
}

fn cells(row: JsonRef<'_>, deepest: usize) -> Cells {
    fn flatten(name: &str, value: JsonRef<'_>, (depth, deepest): (usize, usize), cells: &mut Cells) {
        match value.members().filter(|_| depth < deepest) {
            Some(members) => {
                for (key, member) in members {
                    flatten(
                        &format!("{name}{}{key}", if depth == 0 { "" } else { "." }),
                        member,
                        (depth + 1, deepest),
                        cells,
                    );
                }
            }
            None => cells.push((printable(if depth == 0 { "value" } else { name }), printable(&cell(value)))),
        }
    }
    let mut cells = Vec::new();
    flatten("", row, (0, deepest), &mut cells);
    cells.sort_by_key(|(name, _)| ["id", "name", "email"].iter().position(|first| first == name).unwrap_or(usize::MAX));
    cells
}

fn cell(value: JsonRef<'_>) -> String {
    match value.items() {
        Some(items) => match items.iter().map(|item| item.as_scalar()).collect::<Option<Vec<_>>>() {
            Some(scalars) => scalars.join(", "),
            None => format!("[{}]", items.len()),
        },
        None if value.is_null() => String::new(),
        None => value.as_scalar().unwrap_or_else(|| value.compact()).into_owned(),
    }
}

fn shortened(text: &str) -> String {
    if text.width() <= WIDEST_CELL {
        return text.to_owned();
    }
    let mut width = 0;
    let fits = |letter: &char| {
        width += letter.width().unwrap_or(0);
        width < WIDEST_CELL
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
