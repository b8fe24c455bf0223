//! What a journal says happened. Records stay on disk until they are asked for, so a long run fits in memory.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::{self, BufRead};

use serde::de::IgnoredAny;

use super::entry::{Entry, Event, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    NotApplied,
    Unknown,
    Applied,
}

#[derive(Clone, Copy)]
pub struct PastWrite {
    pub row: Option<u64>,
    pub fate: Fate,
    pub is_undone: bool,
    /// Where in the file its record and its reply are.
    pub record_at: u64,
    pub reply_at: Option<u64>,
}

#[derive(Default)]
pub struct Past {
    pub writes: BTreeMap<usize, PastWrite>,
    pub done_rows: HashSet<u64>,
    /// With where in the file the reason is.
    pub failed_rows: Vec<(u64, u64)>,
    pub called: BTreeSet<String>,
    pub is_whole: bool,
    pub has_undoing: bool,
    /// Where the last whole line ends. A kill may have left part of one after it.
    pub length: u64,
}

impl Past {
    /// `events` starts `offset` bytes into the file.
    pub fn read(mut events: impl BufRead, offset: u64) -> io::Result<Self> {
        let (mut past, mut line) = (Self { length: offset, ..Self::default() }, Vec::new());
        for number in 2.. {
            line.clear();
            if events.read_until(b'\n', &mut line)? == 0 || !line.ends_with(b"\n") {
                break;
            }
            let damaged = |_| io::Error::other(format!("line {number} is damaged"));
            let entry: Entry<IgnoredAny> = serde_json::from_slice(&line).map_err(damaged)?;
            if entry.event == Event::End {
                let tally = serde_json::from_slice::<Entry<Tally>>(&line).map_err(damaged)?.data.unwrap_or_default();
                past.is_whole = tally.is_whole;
                past.called.extend(tally.called);
            }
            past.note(&entry, line.len());
        }
        Ok(past)
    }

    pub fn note<Data>(&mut self, entry: &Entry<Data>, length: usize) {
        let at = self.length;
        self.length += length as u64;
        self.is_whole &= entry.event != Event::Sending;
        self.has_undoing |= entry.event == Event::Undoing;
        self.done_rows.extend(entry.row.filter(|_| entry.event == Event::RowDone));
        self.failed_rows.extend(entry.row.filter(|_| entry.event == Event::RowFailed).map(|row| (row, at)));
        let Some(number) = entry.write else { return };
        let first = PastWrite { row: entry.row, fate: Fate::Unknown, is_undone: false, record_at: at, reply_at: None };
        let write = self.writes.entry(number).or_insert(first);
        match entry.event {
            Event::Sending => write.fate = Fate::Unknown,
            Event::NotApplied => write.fate = Fate::NotApplied,
            Event::Applied => (write.fate, write.reply_at) = (Fate::Applied, Some(at)),
            Event::Undone => write.is_undone = true,
            Event::RowDone | Event::RowFailed | Event::Undoing | Event::End => {}
        }
    }

    pub fn tally(&self) -> Tally {
        let count =
            |counts: &dyn Fn(&PastWrite) -> bool| self.writes.values().filter(|write| counts(write)).count() as u64;
        Tally {
            is_whole: self.is_whole,
            applied: count(&|write| write.fate == Fate::Applied),
            unknown: count(&|write| write.fate == Fate::Unknown),
            undone: count(&|write| write.is_undone),
            called: self.called.iter().cloned().collect(),
        }
    }
}
