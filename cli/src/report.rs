//! Prints a plan or a run as it goes: in words, or with `-o` as items.

use std::io::Write as _;
use std::sync::mpsc::{Sender, SyncSender, channel, sync_channel};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Result, anyhow};
use cordboard::{CancellationToken, Json};
use cordboard_runs::{Change, Plan, Step};

use crate::console::{printable, say};
use crate::output::OutputOptions;

const LONGEST_VALUE: usize = 300;
const QUEUED: usize = 1024;
/// Waking the printer for every row would be a fifth of a plan's time, so it lets them gather.
const GATHERING: Duration = Duration::from_millis(5);

/// What an entry prints is made by the printer, which leaves the run's own thread free.
enum Entry {
    Item(Box<dyn FnOnce() -> Json + Send>),
    Lines(Box<dyn FnOnce() -> Vec<String> + Send>),
    End { is_whole: bool },
}

/// It prints on a thread of its own, since a jq filter cannot be shared with the run.
pub struct Reporter {
    entries: Sender<Entry>,
    /// Has room again for each entry that is printed.
    backlog: SyncSender<()>,
    is_shaped: bool,
    printing: JoinHandle<Result<()>>,
}

impl Reporter {
    /// If printing fails, `stop` is cancelled. A run that writes goes on instead, since its journal has it all.
    pub fn start(options: OutputOptions, stop: Option<CancellationToken>) -> Result<Self> {
        let ((entries, queue), (opened, opening)) = (channel(), sync_channel(1));
        let (backlog, room) = sync_channel(QUEUED);
        let is_shaped = options.wants_data();
        let printing = std::thread::spawn(move || {
            let _stop = stop.map(CancellationToken::drop_guard);
            let mut printer = options.printer()?;
            opened.send(())?;
            let mut next = queue.recv().ok();
            while let Some(entry) = next {
                match entry {
                    Entry::End { is_whole } => {
                        if is_shaped {
                            printer.end_items()?;
                        }
                        return printer.destination.finish_if(is_whole);
                    }
                    Entry::Item(item) => printer.item(item().view())?,
                    Entry::Lines(lines) => {
                        lines().iter().try_for_each(|line| writeln!(printer.destination, "{}", printable(line)))?
                    }
                }
                let _ = room.try_recv();
                next = queue.try_recv().ok();
                if next.is_none() {
                    printer.destination.flush()?;
                    std::thread::sleep(GATHERING);
                    next = queue.recv().ok();
                }
            }
            // The command failed first, so whatever is at the file's name stays.
            Ok(printer.destination.flush()?)
        });
        let reporter = Self { entries, backlog, is_shaped, printing };
        match opening.recv() {
            Ok(()) => Ok(reporter),
            Err(unopened) => Err(reporter.finish(false).err().unwrap_or_else(|| unopened.into())),
        }
    }

    /// Blocks the thread while the reader is far behind. Call it before a `send`, and never with a write in flight,
    /// which would time out meanwhile.
    pub fn wait_for_reader(&self) {
        let _ = self.backlog.send(());
    }

    pub fn send<T: Send + 'static>(&self, value: T, item: fn(&T) -> Json, words: fn(&T) -> Vec<String>) {
        let entry = match self.is_shaped {
            true => Entry::Item(Box::new(move || item(&value))),
            false => Entry::Lines(Box::new(move || words(&value))),
        };
        // A printer that has failed says why at the finish.
        let _ = self.entries.send(entry);
    }

    /// A file gets its own name only if every row has been sent here.
    pub fn finish(self, is_whole: bool) -> Result<()> {
        let _ = self.entries.send(Entry::End { is_whole });
        self.abandon()
    }

    /// Prints what was sent, and writes no file.
    pub fn abandon(self) -> Result<()> {
        drop(self.entries);
        self.printing.join().map_err(|_| anyhow!("printing failed"))?
    }
}

pub fn heading(summary: &str, target: &str) -> String {
    if target.is_empty() { summary.to_owned() } else { format!("{summary} [{target}]") }
}

pub fn describe_write(write: &Step) -> Vec<String> {
    let warning = write.irreversible.iter().map(|reason| format!("    This cannot be undone: {reason}."));
    let note = write.note.iter().map(|note| format!("    Note: {}.", note.trim_end_matches('.')));
    let service = write.service.as_ref().map(|service| format!("{service}: ")).unwrap_or_default();
    [service + &heading(&write.summary, &write.target)]
        .into_iter()
        .chain(describe_changes(&write.changes))
        .chain(note)
        .chain(warning)
        .collect()
}

pub fn say_cost(plan: &Plan) {
    if !plan.steps().is_empty() {
        say(format_args!("Applying it takes {}.", plan.cost()));
    }
}

/// A value on one line, cut short if it is long.
pub fn shown(value: &Option<Json>) -> String {
    let text = value.as_ref().map_or("(none)".into(), |value| {
        value.view().as_str().filter(|text| !text.trim().is_empty()).unwrap_or_else(|| value.view().compact())
    });
    text.char_indices().nth(LONGEST_VALUE).map_or_else(|| text.to_string(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn describe_changes(changes: &[Change]) -> impl Iterator<Item = String> {
    changes
        .iter()
        .map(move |change| format!("    {}: {} → {}", change.field, shown(&change.before), shown(&change.after)))
}

/// Such as `3 applied, 1 failed`, without the counts that are zero.
pub fn counts(counts: &[(u64, &str)]) -> String {
    let told: Vec<String> =
        counts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{count} {what}")).collect();
    if told.is_empty() { "none".into() } else { told.join(", ") }
}
