//! The last cell of an export's row: a record of the row's other cells as they were exported.
//!
//! Each row has its own, keyed by header, so rows and columns may be moved or deleted. It is `cb1:` and these bytes
//! in base 64, with numbers little-endian:
//!
//! ```text
//! record = parent:u32 entry* checksum:u32
//! entry  = column:u32 ( BLANK | DIGEST digest:u32 | (TEXT | UNGUARDED | NUMBER | BOOLEAN) length:u16 utf8 )
//! ```
//!
//! The parent, the columns, the digests and the checksum are CRC-32s. They guard against accidents only.

use std::collections::HashMap;

use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use crc32fast::hash;

use crate::output::{Cell, Cells, Heading};
use crate::secrets::{is_secret_header, is_value_header, labels_a_secret, mentions_a_secret};
use crate::words::plain;

/// The header of the column.
pub const ORIGINAL_HEADER: &str = "Cordboard Original";

const PREFIX: &str = "cb1:";
/// It has no vowel, so that replacing a word throughout the sheet does not reach it, and no delimiter or quote.
const ALPHABET: Alphabet = match Alphabet::new("BCDFGHJKLMNPQRSTVWXZbcdfghjklmnpqrstvwxz0123456789!#$%()*+-./:?~") {
    Ok(alphabet) => alphabet,
    Err(_) => panic!("these are 64 distinct characters"),
};
const BASE_64: GeneralPurpose = GeneralPurpose::new(&ALPHABET, NO_PAD);
/// As text this fits Excel's cell, which cuts a CSV file's too.
const MOST_BYTES: usize = 24_000;
/// A shorter secret could be worked out from its digest.
const SHORTEST_DIGESTED_SECRET: usize = 20;

const BLANK: u8 = 0;
const DIGEST: u8 = 1;
const TEXT: u8 = 2;
const UNGUARDED: u8 = 3;
const NUMBER: u8 = 4;
const BOOLEAN: u8 = 5;

/// What a record has of one cell.
pub enum Exported {
    Blank,
    Cell(Cell),
    /// Enough to tell whether it was edited, but not from what.
    Digest(u32),
}

/// A column, by its header as it is spelt and by its letters alone.
#[derive(Clone, Copy)]
pub struct ColumnKey {
    exact: u32,
    loose: u32,
}

impl ColumnKey {
    pub fn of(header: &str) -> Self {
        Self { exact: hash(format!("={header}").as_bytes()), loose: hash(plain(header).as_bytes()) }
    }
}

/// Saving a file may change the line ends within its cells.
pub fn digest(text: &str) -> u32 {
    hash(text.replace("\r\n", "\n").replace('\r', "\n").as_bytes())
}

pub struct Encoder {
    parent: u32,
    columns: Vec<Column>,
}

struct Column {
    header: String,
    key: u32,
    is_secret: bool,
    /// Nobody edits a link, and links are half of many exports.
    is_link: bool,
}

impl Encoder {
    pub fn new(headings: &[Heading], parent: Option<&str>) -> Self {
        let keys: Vec<ColumnKey> = headings.iter().map(|heading| ColumnKey::of(&heading.text)).collect();
        let mut counts = HashMap::<u32, usize>::new();
        keys.iter().for_each(|key| *counts.entry(key.loose).or_default() += 1);
        let column = |(heading, key): (&Heading, &ColumnKey)| Column {
            header: heading.text.clone(),
            key: if counts[&key.loose] == 1 { key.loose } else { key.exact },
            is_secret: is_secret_header(&heading.text),
            is_link: heading.text.ends_with("selfUri"),
        };
        Self { parent: parent.map_or(0, digest), columns: headings.iter().zip(&keys).map(column).collect() }
    }

    pub fn encode(&self, cells: &Cells) -> String {
        let mut longest = MOST_BYTES;
        let mut bytes = loop {
            match self.entries(cells, longest) {
                (bytes, is_whole) if is_whole || longest == 0 => break bytes,
                _ => longest /= 4,
            }
        };
        bytes.extend(hash(&bytes).to_le_bytes());
        let mut text = String::from(PREFIX);
        BASE_64.encode_string(bytes, &mut text);
        text
    }

    /// As many entries as fit, with digests for cells longer than `longest`, and whether that is all of them.
    fn entries(&self, cells: &Cells, longest: usize) -> (Vec<u8>, bool) {
        let mut bytes = Vec::from(self.parent.to_le_bytes());
        let mut is_blank = vec![true; self.columns.len()];
        let has_secret_value =
            cells.iter().any(|(index, cell)| labels_a_secret(&self.columns[*index].header, cell.text()));
        for (index, cell) in cells {
            let (column, text, start) = (&self.columns[*index], cell.text(), bytes.len());
            is_blank[*index] = false;
            let holds_json_secret = mentions_a_secret(text);
            let is_secret = !matches!(cell, Cell::Boolean(_))
                && (column.is_secret || holds_json_secret || (has_secret_value && is_value_header(&column.header)));
            if is_secret && text.len() < SHORTEST_DIGESTED_SECRET {
                continue;
            }
            bytes.extend(column.key.to_le_bytes());
            if is_secret || column.is_link || text.len() > longest {
                bytes.push(DIGEST);
                bytes.extend(digest(text).to_le_bytes());
            } else {
                bytes.push(match cell {
                    Cell::Text(_) => TEXT,
                    Cell::Unguarded(_) => UNGUARDED,
                    Cell::Number(_) => NUMBER,
                    Cell::Boolean(_) => BOOLEAN,
                });
                bytes.extend((text.len() as u16).to_le_bytes());
                bytes.extend(text.as_bytes());
            }
            if bytes.len() > MOST_BYTES {
                bytes.truncate(start);
                return (bytes, false);
            }
        }
        // A blank that is left out reads as a column that was added, which costs only the check for a conflict.
        let room = (MOST_BYTES - bytes.len()) / 5;
        for (column, _) in self.columns.iter().zip(is_blank).filter(|(_, is_blank)| *is_blank).take(room) {
            bytes.extend(column.key.to_le_bytes());
            bytes.push(BLANK);
        }
        (bytes, true)
    }
}

pub struct Record {
    parent: u32,
    /// Sorted by column.
    entries: Vec<(u32, Exported)>,
}

impl Record {
    /// The error is the cause, as a clause.
    pub fn decode(text: &str) -> Result<Self, &'static str> {
        let Some(encoded) = text.strip_prefix(PREFIX) else {
            let version = text.strip_prefix("cb").and_then(|rest| rest.split_once(':')?.0.parse::<u32>().ok());
            return Err(match version {
                Some(2..) => "it was written by a newer Cordboard, which is needed to read it",
                _ => "it is not what an export wrote there, as when cells have shifted",
            });
        };
        let record = BASE_64.decode(encoded).ok().and_then(|bytes| Self::parse(&bytes));
        record.ok_or("it was cut short or changed, as by replacing text throughout the sheet")
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        fn take<const COUNT: usize>(rest: &mut &[u8]) -> Option<[u8; COUNT]> {
            rest.split_off(..COUNT)?.try_into().ok()
        }
        let (mut rest, _) = bytes.split_last_chunk::<4>().filter(|(rest, sum)| hash(rest).to_le_bytes() == **sum)?;
        let (parent, mut entries) = (u32::from_le_bytes(take(&mut rest)?), Vec::new());
        while !rest.is_empty() {
            let key = u32::from_le_bytes(take(&mut rest)?);
            let exported = match take::<1>(&mut rest)? {
                [BLANK] => Exported::Blank,
                [DIGEST] => Exported::Digest(u32::from_le_bytes(take(&mut rest)?)),
                [tag] => {
                    let length = usize::from(u16::from_le_bytes(take(&mut rest)?));
                    let text = String::from_utf8(rest.split_off(..length)?.into()).ok()?;
                    Exported::Cell(match tag {
                        TEXT => Cell::Text(text),
                        UNGUARDED => Cell::Unguarded(text),
                        NUMBER => Cell::Number(text),
                        BOOLEAN => Cell::Boolean(text == "true"),
                        _ => return None,
                    })
                }
            };
            entries.push((key, exported));
        }
        entries.sort_unstable_by_key(|(key, _)| *key);
        Some(Self { parent, entries })
    }

    /// `None` if the column was not exported, or the cell was a short secret.
    pub fn get(&self, column: ColumnKey) -> Option<&Exported> {
        let find = |key: u32| self.entries.binary_search_by_key(&key, |(own, _)| *own).ok();
        find(column.exact).or_else(|| find(column.loose)).map(|index| &self.entries[index].1)
    }

    /// Whether the row is known to come from another parent, such as another data table.
    pub fn is_from_another(&self, parent: &str) -> bool {
        self.parent != 0 && self.parent != digest(parent)
    }
}
