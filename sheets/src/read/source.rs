//! Finds the table in a file: its format, its sheet or delimiter, and its header row.

use std::borrow::Cow;
use std::cmp::Reverse;

use cordboard_files::{Encoding, decode_text};
use cordboard_registry::Remedy;

use super::grid::{Grid, Line};
use super::options::Options;
use super::problem::{Findings, Problem};
use super::workbook::Workbook;
use super::{delimited, hidden_rows, margins, second_header};
use crate::error::Error;
use crate::original::ORIGINAL_HEADER;
use crate::words::{is_data, is_same, shortened};

/// The largest file that is read: 100 MiB.
pub const MAX_FILE_BYTES: usize = 100 << 20;

/// How far down a header is looked for.
const ROWS_SEARCHED: usize = 30;
const CELLS_SEARCHED: usize = 100;
const DELIMITERS: [u8; 4] = *b",;\t|";

/// How much a row looks like the header.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct HeaderScore {
    known: usize,
    width: usize,
}

struct Finder<'a> {
    is_known: &'a dyn Fn(&str) -> bool,
    options: &'a Options,
}

pub enum Content<'a> {
    Text(Cow<'a, str>),
    Workbook,
}

impl<'a> Content<'a> {
    pub fn of(bytes: &'a [u8], options: &Options) -> Result<Self, Error> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Error::new(format!(
                "the file is larger than the limit of {} MiB; split it",
                MAX_FILE_BYTES >> 20
            )));
        }
        let encoding = options.encoding.as_deref().map_or(Ok(Encoding::default()), str::parse);
        let encoding = encoding.map_err(Error::from_source)?;
        match bytes {
            [b'P', b'K', 3 | 5, ..] => Ok(Self::Workbook),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Error::new(old_container(bytes))),
            [b'%', b'P', b'D', b'F', ..] => Err(Error::new("this is neither CSV nor an xlsx workbook")),
            _ => decode_text(bytes, encoding).map(Self::Text).map_err(|cause| {
                let message = match bytes.contains(&0) {
                    true => format!("this is neither CSV nor an xlsx workbook, or else {cause}"),
                    false => format!("{cause} (in Excel, as CSV UTF-8 or .xlsx)"),
                };
                Error::new(message).with_remedy(Remedy::ChooseEncoding).with_source(cause)
            }),
        }
    }
}

/// The table, with its header as the first line. `is_known` says whether a text is an expected header.
pub fn load(
    bytes: &[u8],
    is_known: &dyn Fn(&str) -> bool,
    options: &Options,
    findings: &mut Findings,
) -> Result<Grid, Error> {
    let finder = Finder { is_known, options };
    let mut grid = match Content::of(bytes, options)? {
        Content::Workbook => finder.workbook(bytes, findings)?,
        Content::Text(text) => finder.text(&text)?,
    };
    let first = grid.lines().next().ok_or_else(|| Error::new("the file is empty; it needs a row of headers"))?.number;
    let (header, score) = finder
        .header(&grid)
        .ok_or_else(|| Error::new("the chosen header row is blank").with_remedy(Remedy::ChooseHeaderRow))?;
    let knows = |text: &str| finder.knows(text);
    if first < header && options.header_row.is_none() {
        match grid.line(header).and_then(|line| second_header::above(&grid, line, &knows)) {
            Some(problem) => findings.refuse(problem),
            None => {
                let note = format!("Row {header} is taken as the header, and what is above it as a title.");
                findings.assume(note, Remedy::ChooseHeaderRow);
            }
        }
    }
    grid.drop_above(header);
    // Every later message names a column by its header, which here would be the first row's cell, password and all.
    let holds_data = |text: &str| text.split([',', ';', '\t', '|']).any(is_data) && !finder.knows(text);
    if score.known * 2 <= score.width && grid.lines().take(1).flat_map(Line::cells).any(|cell| holds_data(cell.text()))
    {
        return Err(Error::new(format!(
            "row {header} holds data, so the file has no row of headers; add one above it"
        )));
    }
    margins::trim(&mut grid, findings);
    hidden_rows::settle(&mut grid, options.hidden_rows, findings);
    second_header::below(&grid, &knows).into_iter().for_each(|problem| findings.refuse(problem));
    Ok(grid)
}

pub fn listed<'a>(sheets: impl IntoIterator<Item = &'a String>) -> String {
    sheets.into_iter().map(|name| format!("\"{}\"", shortened(name))).collect::<Vec<_>>().join(", ")
}

fn old_container(bytes: &[u8]) -> &'static str {
    let mark: Vec<u8> = "EncryptedPackage".bytes().flat_map(|letter| [letter, 0]).collect();
    if bytes.windows(mark.len()).any(|window| window == mark) {
        "the workbook is encrypted; save a copy without its password"
    } else {
        "this is an old .xls workbook; save it as .xlsx or CSV"
    }
}

impl Finder<'_> {
    fn depth(&self) -> usize {
        self.options.header_row.map_or(ROWS_SEARCHED, |row| row as usize)
    }

    fn text(&self, text: &str) -> Result<Grid, Error> {
        // Some tools end a file as DOS did.
        let text = text.trim_end_matches('\u{1a}');
        let (declared, text) =
            delimited::declared_delimiter(text).map_or((None, text), |(own, rest)| (Some(own), rest));
        let given = match self.options.delimiter {
            Some(letter) if !letter.is_ascii() || "\"\r\n".contains(letter) => {
                let error = Error::new("the delimiter must be one ASCII character, and no quote or line end");
                return Err(error.with_remedy(Remedy::ChooseDelimiter));
            }
            given => given.map(|letter| letter as u8),
        };
        let score = |delimiter: &u8| {
            let start =
                delimited::read(text, *delimiter, self.depth()).or_else(|_| delimited::read(text, *delimiter, 1));
            Reverse(start.ok().and_then(|start| self.header(&start)).map(|(_, score)| score))
        };
        let delimiter = given.or(declared).or_else(|| DELIMITERS.into_iter().min_by_key(score));
        delimited::read(text, delimiter.unwrap_or(b','), usize::MAX)
    }

    fn workbook(&self, bytes: &[u8], findings: &mut Findings) -> Result<Grid, Error> {
        let mut workbook = Workbook::open(bytes)?;
        let sheets = workbook.sheets();

        if let Some(wanted) = &self.options.sheet {
            let names = || sheets.iter().map(|(name, _)| name);
            let found = names().find(|name| name.to_lowercase() == wanted.to_lowercase());
            let absent = || Error::new(format!("the workbook has no sheet \"{wanted}\"; it has {}", listed(names())));
            return workbook.read(found.ok_or_else(absent)?, usize::MAX);
        }
        let mut filled = Vec::new();
        for (name, _) in sheets.iter().filter(|(_, is_visible)| *is_visible) {
            let start = workbook.read(name, self.depth())?;
            filled.extend(self.header(&start).map(|(_, score)| (name, score)));
        }
        let count = filled.len();
        if filled.iter().any(|(_, score)| score.known > 0) {
            filled.retain(|(_, score)| score.known > 0);
        }
        let Some((name, _)) = filled.first() else { return Ok(Grid::default()) };
        if filled.len() > 1 {
            let names = listed(filled.iter().map(|(name, _)| *name));
            let problem = Problem::new(format!("any of the sheets {names} may be meant"));
            findings.refuse(problem.with_remedy(Remedy::ChooseSheet));
        } else if count > 1 {
            let note = format!("Only the sheet {} has known headers, so it is read.", listed([*name]));
            findings.assume(note, Remedy::ChooseSheet);
        }
        workbook.read(name, usize::MAX)
    }

    /// The row with the most headers that mean something. Failing that, the first that is as wide as the table.
    fn header(&self, grid: &Grid) -> Option<(u64, HeaderScore)> {
        if let Some(number) = self.options.header_row {
            return grid.line(number).map(|line| (number, self.score(line)));
        }
        let rows: Vec<_> = grid.lines().take(ROWS_SEARCHED).map(|line| (line.number, self.score(line))).collect();
        let best = *rows.iter().min_by_key(|(_, score)| Reverse(*score))?;
        let mut widths: Vec<usize> = rows.iter().map(|(_, score)| score.width).collect();
        widths.sort_unstable();
        // One known word may be a value, such as the title Manager, below headers that are all unknown.
        let is_header = |(number, score): &(u64, HeaderScore)| match best.1.known {
            0 => score.width >= widths[widths.len() / 2],
            1 => *number == best.0 || score.width >= best.1.width.max(2),
            _ => *number == best.0,
        };
        rows.iter().copied().find(is_header)
    }

    fn knows(&self, text: &str) -> bool {
        let mut given = self.options.map.iter().map(|(header, _)| header).chain(&self.options.ignore);
        given.any(|header| is_same(text, header)) || is_same(text, ORIGINAL_HEADER) || (self.is_known)(text)
    }

    fn score(&self, line: Line<'_>) -> HeaderScore {
        // With the wrong delimiter a whole row is one cell, whose words could run together into a known header.
        let is_whole = |text: &str| !text.contains([',', ';', '\t', '|']);
        let cells = line.cells().take(CELLS_SEARCHED).map(|cell| cell.text().trim());
        HeaderScore {
            known: cells.filter(|text| is_whole(text) && self.knows(text)).count(),
            width: line.cells().len(),
        }
    }
}
