//! What a journal says happened. Steps stay on disk until they are asked for, so a long run fits in memory.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io::{self, BufRead};

use serde::de::IgnoredAny;

use super::entry::{Counts, Entry, Event};
use crate::clock::Millis;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StepState {
    NotApplied,
    NotSeen,
    #[default]
    Unknown,
    Applied,
}

/// One try at one step. The fields are those of its entries.
#[derive(Clone, Default)]
pub struct StepRecord {
    pub row: Option<u64>,
    pub planned: Option<usize>,
    pub undoes: Option<usize>,
    pub state: StepState,
    pub at: Option<Millis>,
    pub id: Option<String>,
    pub object: Option<String>,
    pub is_permanent: bool,
    pub is_partial: bool,
    pub is_unproven: bool,
    pub is_undone: bool,
    /// Whether an undo sent something for it. One that found nothing to do may have read too early.
    pub is_reversed: bool,
    /// Where in the file the step and its reply are.
    pub step_at: u64,
    pub reply_at: Option<u64>,
}

#[derive(Default)]
pub struct History {
    /// Where in the file the plan is.
    pub plan_at: Option<u64>,
    pub steps: BTreeMap<usize, StepRecord>,
    /// Planned steps that needed no write, and those that failed, with where in the file the cause is.
    pub unchanged: HashSet<usize>,
    pub failed: HashMap<usize, u64>,
    /// The same for the rows of version 1.
    pub done_rows: HashSet<u64>,
    pub failed_rows: Vec<(u64, u64)>,
    pub undo_plans: HashSet<String>,
    pub called: BTreeSet<String>,
    pub is_whole: bool,
    pub has_undoing: bool,
    /// Whether the run said at its end that a failed step can be tried again.
    pub has_retries: bool,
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
                (history.is_whole, history.has_retries) = (counts.is_whole, counts.can_resume);
                history.called.extend(counts.called);
            }
            history.note(&entry, line.len());
        }
        Ok(history)
    }

    pub fn note<Data>(&mut self, entry: &Entry<Data>, length: usize) {
        let place = self.length;
        self.length += length as u64;
        match (entry.event, entry.planned) {
            (Event::Plan, _) => self.plan_at = Some(place),
            (Event::Sending, planned) => {
                self.is_whole &= entry.undoes.is_some();
                planned.map(|planned| self.failed.remove(&planned));
            }
            (Event::Unchanged, Some(planned)) => {
                self.failed.remove(&planned);
                self.unchanged.insert(planned);
            }
            (Event::Failed, Some(planned)) => drop(self.failed.insert(planned, place)),
            (Event::RowDone, _) => self.done_rows.extend(entry.row),
            (Event::RowFailed, _) => self.failed_rows.extend(entry.row.map(|row| (row, place))),
            (Event::Undoing, _) => {
                self.has_undoing = true;
                self.undo_plans.extend(entry.id.clone());
            }
            _ => {}
        }
        let Some(number) = entry.step else { return };
        let step = self.steps.entry(number).or_insert_with(|| StepRecord {
            row: entry.row,
            planned: entry.planned,
            undoes: entry.undoes,
            is_permanent: entry.permanent,
            step_at: place,
            ..StepRecord::default()
        });
        step.at = entry.at.or(step.at);
        match entry.event {
            Event::Sending => step.state = StepState::Unknown,
            Event::NotApplied => step.state = StepState::NotApplied,
            Event::NotSeen => step.state = StepState::NotSeen,
            Event::Applied => {
                (step.state, step.reply_at) = (StepState::Applied, Some(place));
                (step.is_partial, step.is_unproven) = (entry.partial, entry.unproven);
                (step.id, step.object) = (entry.id.clone(), entry.object.clone());
            }
            Event::Undone => (step.is_undone, step.is_reversed) = (true, !entry.unproven),
            _ => {}
        }
    }

    pub fn counts(&self) -> Counts {
        let is_sent = |step: &&StepRecord| matches!(step.state, StepState::Applied | StepState::Unknown);
        let sent = || self.steps.values().filter(|step| step.undoes.is_none()).filter(is_sent);
        let count = |is_it: &dyn Fn(&StepRecord) -> bool| sent().filter(|step| is_it(step)).count() as u64;
        let last_tries: HashMap<_, _> =
            self.steps.values().filter_map(|step| Some((step.planned?, step.state))).collect();
        Counts {
            not_seen: last_tries.values().filter(|state| **state == StepState::NotSeen).count() as u64,
            is_whole: self.is_whole,
            applied: count(&|step| step.state == StepState::Applied),
            unknown: count(&|step| step.state == StepState::Unknown),
            undone: count(&|step| step.is_undone),
            undoable: Some(count(&|step| !step.is_undone && !step.is_permanent)),
            has_undoing: self.has_undoing,
            can_resume: self.plan_at.is_some() && !self.has_undoing && (self.has_retries || !self.is_whole),
            called: self.called.iter().cloned().collect(),
        }
    }
}
