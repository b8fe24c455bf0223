//! What a journal says happened. Steps stay on disk until they are asked for, so a long run fits in memory.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::{self, BufRead};

use serde::de::IgnoredAny;

use super::entry::{Counts, Entry, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepState {
    NotApplied,
    Unknown,
    Applied,
}

#[derive(Clone, Copy)]
pub struct StepRecord {
    pub row: Option<u64>,
    pub state: StepState,
    pub is_undone: bool,
    /// Whether its row is not complete with it.
    pub has_more: bool,
    /// Where in the file the step and its reply are.
    pub step_at: u64,
    pub reply_at: Option<u64>,
}

#[derive(Default)]
pub struct History {
    pub steps: BTreeMap<usize, StepRecord>,
    pub done_rows: HashSet<u64>,
    /// With where in the file the reason is.
    pub failed_rows: Vec<(u64, u64)>,
    pub called: BTreeSet<String>,
    pub is_whole: bool,
    pub has_undoing: bool,
    /// Where the last whole line ends. A kill may have left part of one after it.
    pub length: u64,
}

impl History {
    /// `events` starts `offset` bytes into the file.
    pub fn read(mut events: impl BufRead, offset: u64) -> io::Result<Self> {
        let (mut history, mut line) = (Self { length: offset, ..Self::default() }, Vec::new());
        for number in 2.. {
            line.clear();
            if events.read_until(b'\n', &mut line)? == 0 || !line.ends_with(b"\n") {
                break;
            }
            let damaged = |_| io::Error::other(format!("line {number} is damaged"));
            let entry: Entry<IgnoredAny> = serde_json::from_slice(&line).map_err(damaged)?;
            if entry.event == Event::End {
                let counts = serde_json::from_slice::<Entry<Counts>>(&line).map_err(damaged)?.data.unwrap_or_default();
                history.is_whole = counts.is_whole;
                history.called.extend(counts.called);
            }
            history.note(&entry, line.len());
        }
        Ok(history)
    }

    pub fn note<Data>(&mut self, entry: &Entry<Data>, length: usize) {
        let at = self.length;
        self.length += length as u64;
        self.is_whole &= entry.event != Event::Sending;
        self.has_undoing |= entry.event == Event::Undoing;
        self.done_rows.extend(entry.row.filter(|_| entry.event == Event::RowDone));
        self.failed_rows.extend(entry.row.filter(|_| entry.event == Event::RowFailed).map(|row| (row, at)));
        let Some(number) = entry.step else { return };
        let first = StepRecord {
            row: entry.row,
            state: StepState::Unknown,
            is_undone: false,
            has_more: false,
            step_at: at,
            reply_at: None,
        };
        let step = self.steps.entry(number).or_insert(first);
        match entry.event {
            Event::Sending => step.state = StepState::Unknown,
            Event::NotApplied => step.state = StepState::NotApplied,
            Event::Applied => (step.state, step.reply_at, step.has_more) = (StepState::Applied, Some(at), entry.more),
            Event::Undone => step.is_undone = true,
            Event::RowDone | Event::RowFailed | Event::Undoing | Event::End => {}
        }
    }

    pub fn counts(&self) -> Counts {
        let count = |is_it: &dyn Fn(&StepRecord) -> bool| self.steps.values().filter(|step| is_it(step)).count() as u64;
        Counts {
            is_whole: self.is_whole,
            applied: count(&|step| step.state == StepState::Applied),
            unknown: count(&|step| step.state == StepState::Unknown),
            undone: count(&|step| step.is_undone),
            called: self.called.iter().cloned().collect(),
        }
    }
}
