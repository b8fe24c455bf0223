//! Finds the table in a file: its format, its sheet or delimiter, and its header row.

use std::borrow::Cow;
use std::cmp::Reverse;

use cordboard_files::decode_text;

use super::grid::{Grid, Line};
use super::header::Resolver;
use super::problem::{Findings, Problem, Setting};
use super::words::{is_same, shortened};
use super::workbook::Workbook;
use super::{MAX_FILE_BYTES, Options, delimited};

/// How far down a header is looked for.
const ROWS_SEARCHED: usize = 30;
const CELLS_SEARCHED: usize = 100;
const DELIMITERS: [u8; 4] = *b",;\t|";

/// How much a row looks like the header.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    known: usize,
    width: usize,
}

struct Finder<'a> {
    resolver: &'a Resolver<'a>,
    options: &'a Options,
}

pub enum Content<'a> {
    Text(Cow<'a, str>),
    Workbook,
}

impl<'a> Content<'a> {
    pub fn of(bytes: &'a [u8]) -> Result<Self, String> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(format!("the file is larger than the limit of {} MiB; split it", MAX_FILE_BYTES >> 20));
        }
        match bytes {
            [b'P', b'K', 3 | 5, ..] => Ok(Self::Workbook),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(old_container(bytes).into()),
            _ => match decode_text(bytes) {
                text if text.contains('\0') || text.starts_with("%PDF") => {
                    Err("this is neither CSV nor an xlsx workbook".into())
                }
                text => Ok(Self::Text(text)),
            },
        }
    }
}

/// The table, with its header as the first line.
pub fn load(bytes: &[u8], resolver: &Resolver<'_>, options: &Options, findings: &mut Findings) -> Result<Grid, String> {
    let finder = Finder { resolver, options };
    let mut grid = match Content::of(bytes)? {
        Content::Workbook => finder.workbook(bytes, findings)?,
        Content::Text(text) => finder.text(&text)?,
    };
    let first = grid.lines().next().ok_or("the file is empty; it needs a row of headers")?.number;
    let (header, _) = finder.header(&grid).ok_or("the row that --header-row names is blank")?;
    if first < header && options.header_row.is_none() {
        findings.note(format!("Row {header} is taken as the header, and what is above it as a title (--header-row)."));
    }
    grid.drop_above(header);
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

    fn text(&self, text: &str) -> Result<Grid, String> {
        // Some tools add a mark to a file that has one, or end it as DOS did.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        let (declared, text) =
            delimited::declared_delimiter(text).map_or((None, text), |(own, rest)| (Some(own), rest));
        let given = match self.options.delimiter {
            Some(letter) if !letter.is_ascii() || "\"\r\n".contains(letter) => {
                return Err("--delimiter must be one ASCII character, and no quote or line end".into());
            }
            given => given.map(|letter| letter as u8),
        };
        let likeness = |delimiter: &u8| {
            let start =
                delimited::read(text, *delimiter, self.depth()).or_else(|_| delimited::read(text, *delimiter, 1));
            Reverse(start.ok().and_then(|start| self.header(&start)).map(|(_, likeness)| likeness))
        };
        let delimiter = given.or(declared).or_else(|| DELIMITERS.into_iter().min_by_key(likeness));
        delimited::read(text, delimiter.unwrap_or(b','), usize::MAX)
    }

    fn workbook(&self, bytes: &[u8], findings: &mut Findings) -> Result<Grid, String> {
        let mut workbook = Workbook::open(bytes)?;
        let sheets = workbook.sheets();

        if let Some(wanted) = &self.options.sheet {
            let names = || sheets.iter().map(|(name, _)| name);
            let found = names().find(|name| name.to_lowercase() == wanted.to_lowercase());
            let absent = || format!("the workbook has no sheet \"{wanted}\"; it has {}", listed(names()));
            return workbook.read(found.ok_or_else(absent)?, usize::MAX);
        }
        let mut filled = Vec::new();
        for (name, _) in sheets.iter().filter(|(_, is_visible)| *is_visible) {
            let start = workbook.read(name, self.depth())?;
            filled.extend(self.header(&start).map(|(_, likeness)| (name, likeness)));
        }
        let count = filled.len();
        if filled.iter().any(|(_, likeness)| likeness.known > 0) {
            filled.retain(|(_, likeness)| likeness.known > 0);
        }
        let Some((name, _)) = filled.first() else { return Ok(Grid::default()) };
        if filled.len() > 1 {
            let names = listed(filled.iter().map(|(name, _)| *name));
            let problem = Problem::new(format!("any of the sheets {names} may be meant; choose one with --sheet"));
            findings.refuse(problem.settled_by(Setting::Sheet));
        } else if count > 1 {
            findings.note(format!("Only the sheet {} has known headers, so it is read (--sheet).", listed([*name])));
        }
        workbook.read(name, usize::MAX)
    }

    /// The row with the most headers that mean something. Failing that, the first that is as wide as the table.
    fn header(&self, grid: &Grid) -> Option<(u64, Likeness)> {
        if let Some(number) = self.options.header_row {
            return grid.line(number).map(|line| (number, self.likeness(line)));
        }
        let rows: Vec<_> = grid.lines().take(ROWS_SEARCHED).map(|line| (line.number, self.likeness(line))).collect();
        let best = *rows.iter().min_by_key(|(_, likeness)| Reverse(*likeness))?;
        let mut widths: Vec<usize> = rows.iter().map(|(_, likeness)| likeness.width).collect();
        widths.sort_unstable();
        // One known word may be a value, such as the title Manager, below headers that are all unknown.
        let is_header = |(number, likeness): &(u64, Likeness)| match best.1.known {
            0 => likeness.width >= widths[widths.len() / 2],
            1 => *number == best.0 || likeness.width >= best.1.width.max(2),
            _ => *number == best.0,
        };
        rows.iter().copied().find(is_header)
    }

    fn likeness(&self, line: Line<'_>) -> Likeness {
        let given = || self.options.map.iter().map(|(header, _)| header).chain(&self.options.ignore);
        let is_known = |text: &str| given().any(|header| is_same(text, header)) || self.resolver.knows(text);
        // With the wrong delimiter a whole row is one cell, whose words could run together into a known header.
        let is_whole = |text: &str| !text.contains([',', ';', '\t', '|']);
        let cells = line.cells().take(CELLS_SEARCHED).map(|cell| cell.text().trim());
        Likeness { known: cells.filter(|text| is_whole(text) && is_known(text)).count(), width: line.cells().len() }
    }
}
