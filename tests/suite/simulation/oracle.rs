//! Judges each write as it lands, and each report as it is made. It knows only the requests and the org.

use std::collections::{BTreeMap, BTreeSet};

use cordboard::ErrorKind;
use cordboard_runs::{RowOutcome, RowReport, UndoReport};
use serde_json::Value;
use tokio::time::Instant;

use super::script::Effect;
use super::state::{Cell, Change, EXISTS, REVOKED, State, name_in};
use crate::faults::api::{Sent, items, text};

pub const TWICE: &str = "a write was sent twice";
pub const UNSHOWN: &str = "a write was not shown";
pub const LOST: &str = "a colleague's edit was lost";
pub const UNTRUE: &str = "a report does not match the org";
pub const UNFINISHED: &str = "work was left undone with nothing in its way";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Author {
    Run,
    Undo,
    Colleague,
}

/// What has become of an effect.
struct Progress {
    effect: Effect,
    is_shown: bool,
    is_undo_shown: bool,
    /// The index of the request that made it, and of the one that took it back.
    made_by: Option<usize>,
    undone_by: Option<usize>,
    /// What the latest undo said of it.
    undo_outcome: Option<RowOutcome>,
}

pub struct Oracle {
    pub state: State,
    /// The org as it was planned against.
    pub planned: State,
    pub story: Vec<String>,
    pub faults: Vec<String>,
    /// How many requests the client has sent, in all and before the run or undo that is under way.
    pub requests: usize,
    pub pass_from: usize,
    /// The first request of any undo.
    pub undo_from: usize,
    /// Whether a write has gone without its true answer.
    pub has_doubt: bool,
    /// The bodies of the run's POSTs that did.
    doubted: String,
    progress: Vec<Progress>,
    authors: BTreeMap<Cell, Author>,
    touched: BTreeSet<Cell>,
    /// The values that the run replaced, oldest first.
    replaced: BTreeMap<Cell, Vec<Value>>,
    /// For each path, the last write that the platform took.
    taken: BTreeMap<String, String>,
    /// For each row, how many requests had left when it was last reported as not applied.
    denied: BTreeMap<u64, usize>,
    began: Instant,
}

impl Oracle {
    pub fn new(state: State, effects: &[Effect]) -> Self {
        let progress = effects.iter().cloned().map(|effect| Progress {
            effect,
            is_shown: false,
            is_undo_shown: false,
            made_by: None,
            undone_by: None,
            undo_outcome: None,
        });
        Self {
            planned: state.clone(),
            state,
            story: Vec::new(),
            faults: Vec::new(),
            requests: 0,
            pass_from: 0,
            undo_from: usize::MAX,
            has_doubt: false,
            doubted: String::new(),
            progress: progress.collect(),
            authors: BTreeMap::new(),
            touched: BTreeSet::new(),
            replaced: BTreeMap::new(),
            taken: BTreeMap::new(),
            denied: BTreeMap::new(),
            began: Instant::now(),
        }
    }

    pub fn tell(&mut self, line: impl std::fmt::Display) {
        self.story.push(format!("{:7.2} s  {line}", self.began.elapsed().as_secs_f64()));
    }

    pub fn fail(&mut self, promise: &str, detail: impl std::fmt::Display) {
        self.tell(format!("FAULT {promise}: {detail}"));
        self.faults.push(format!("{promise}: {detail}"));
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.progress.iter().map(|own| &own.effect)
    }

    /// Whether the run has no more to write to this object.
    pub fn is_finished_with(&self, object: &str) -> bool {
        self.on_object(object).all(|own| own.made_by.is_some() && self.undo_from == usize::MAX)
    }

    pub fn comes_or_goes(&self, object: &str) -> bool {
        self.on_object(object).any(|own| own.effect.cell.field == EXISTS)
    }

    fn on_object(&self, object: &str) -> impl Iterator<Item = &Progress> {
        self.progress.iter().filter(move |own| own.effect.cell.object == object)
    }

    /// Whether the colleague has changed something of this object that the plan changes too.
    fn is_contested(&self, object: &str) -> bool {
        let mut touched = self.touched.iter().filter(|cell| cell.object == object);
        touched.any(|cell| self.comes_or_goes(object) || self.effects().any(|effect| effect.cell == *cell))
    }

    /// Whether the cell has been as this effect asks: by its own write, a later row's, or the colleague's.
    fn is_reached(&self, index: usize) -> bool {
        let Effect { cell, value, .. } = &self.progress[index].effect;
        let mut same_cell = self.progress[index..].iter().filter(|own| own.effect.cell == *cell);
        same_cell.any(|own| own.made_by.is_some()) || self.state.get(cell) == *value
    }

    /// The client may never hear the true answer to this write.
    pub fn doubt(&mut self, sent: &Sent) {
        self.has_doubt = true;
        if sent.method == "POST" && sent.index < self.undo_from {
            self.doubted += &sent.body.to_string();
        }
    }

    /// Whether its creation had no answer. A read can find an object of its name, but not who made that.
    fn is_unproven(&self, object: &str) -> bool {
        self.planned.get(&Cell::new(object, EXISTS)).is_null() && self.doubted.contains(name_in(object))
    }

    /// No read tells whether tokens were revoked, or which of the contacts or roles, whose names need not be unique,
    /// is a creation whose reply was lost.
    fn cannot_be_read(&self, Effect { cell, .. }: &Effect) -> bool {
        let has_no_key = ["contact ", "role "].iter().any(|noun| cell.object.starts_with(noun));
        (cell.field == REVOKED && self.has_doubt) || (has_no_key && self.is_unproven(&cell.object))
    }

    pub fn colleague_wrote(&mut self, sent: &Sent, reply: Value) {
        for Change { cell, before, after } in self.state.apply(sent, reply).unwrap() {
            if before != after {
                self.tell(format!("the colleague changes {cell} from {before} to {after}"));
                self.touched.insert(cell.clone());
                self.authors.insert(cell, Author::Colleague);
            }
        }
    }

    /// `reply` is `None` if the platform refused the write.
    pub fn client_wrote(&mut self, sent: &Sent, reply: Option<Value>) {
        let author = if sent.index < self.undo_from { Author::Run } else { Author::Undo };
        let mut body = sent.body.clone();
        body.as_object_mut().map(|body| body.remove("version"));
        let signature = format!("{author:?} {} {} {body}", sent.method, sent.target);
        if self.taken.get(sent.path()) == Some(&signature) {
            self.fail(TWICE, format!("request {} repeats one that was applied", sent.index));
        }
        let Some(reply) = reply else { return };
        self.taken.insert(sent.path().into(), signature);
        let Some(changes) = self.state.apply(sent, reply) else {
            return self.fail(UNSHOWN, format!("{} {}", sent.method, sent.target));
        };
        let whole: Vec<&Cell> = changes.iter().map(|change| &change.cell).filter(|cell| cell.field == EXISTS).collect();
        for change @ Change { cell, before, after } in &changes {
            if before == after {
                if self.authors.get(cell) == Some(&author) {
                    self.fail(TWICE, format!("{cell} is set to {after} again"));
                }
                continue;
            }
            // An object comes with the platform's defaults, and goes with all that it has.
            let is_incidental = cell.field != EXISTS && whole.iter().any(|whole| whole.object == cell.object);
            if !is_incidental {
                self.tell(format!("  so {cell} goes from {before} to {after}"));
            }
            match (self.authors.insert(cell.clone(), author), author) {
                (Some(Author::Colleague), _) => self.fail(LOST, format!("{cell} was {before}, and is now {after}")),
                (_, Author::Run) => self.judge_run(change, is_incidental, sent.index),
                _ => self.judge_undo(change, is_incidental, sent.index),
            }
        }
    }

    fn judge_run(&mut self, Change { cell, before, after }: &Change, is_incidental: bool, request: usize) {
        self.replaced.entry(cell.clone()).or_default().push(before.clone());
        let on_cell: Vec<usize> = self.indexes(|own| own.effect.cell == *cell);
        let next = on_cell.iter().rposition(|index| self.progress[*index].made_by.is_some()).map_or(0, |at| at + 1);
        let gives = |index: &&usize| self.progress[**index].effect.value == *after;
        match (on_cell[next..].iter().find(gives), on_cell[..next].iter().find(gives)) {
            (Some(index), _) => {
                let own = &mut self.progress[*index];
                own.made_by = Some(request);
                let (row, is_shown) = (own.effect.row, own.is_shown);
                if !is_shown {
                    self.fail(UNSHOWN, format!("the plan did not say that {cell} becomes {after}"));
                }
                if self.denied.get(&row).is_some_and(|requests| request < *requests) {
                    self.fail(UNTRUE, format!("row {row} was reported as not applied, and its write has now landed"));
                }
            }
            (None, Some(_)) => self.fail(TWICE, format!("{cell} becomes {after} again, or after a later row's write")),
            _ if is_incidental && on_cell.is_empty() => {}
            _ => self.fail(UNSHOWN, format!("no row makes {cell} {after}")),
        }
    }

    fn judge_undo(&mut self, Change { cell, before, after }: &Change, is_incidental: bool, request: usize) {
        let replaced = self.replaced.entry(cell.clone()).or_default();
        match replaced.iter().rposition(|value| value == after) {
            Some(at) => replaced.truncate(at),
            None => self.fail(UNSHOWN, format!("undo makes {cell} {after}, which is not what the run replaced")),
        }
        let is_in_force = |own: &&mut Progress| own.made_by.is_some() && own.undone_by.is_none();
        let mut in_force = self.progress.iter_mut().filter(is_in_force);
        let own = in_force.rfind(|own| own.effect.cell == *cell && own.effect.value == *before);
        if let Some(own) = own.filter(|_| !is_incidental) {
            own.undone_by = Some(request);
            if !own.is_undo_shown {
                self.fail(UNSHOWN, format!("the undo's plan did not say that {cell} becomes {after}"));
            }
        }
    }

    fn indexes(&self, is_wanted: impl Fn(&Progress) -> bool) -> Vec<usize> {
        (0..self.progress.len()).filter(|index| is_wanted(&self.progress[*index])).collect()
    }

    fn tell_report(&mut self, what: &str, report: &RowReport) {
        let error = report.error.as_ref().map(|error| format!(": {error}")).unwrap_or_default();
        self.tell(format!("{what} {} is {:?}{error}", report.row, report.outcome));
    }

    pub fn row_planned(&mut self, report: &RowReport) {
        self.tell_report("planned row", report);
        let (steps, own) = (steps_of(report), self.indexes(|own| own.effect.row == report.row));
        for index in &own {
            let Progress { effect, is_shown, .. } = &mut self.progress[*index];
            *is_shown = report.outcome == RowOutcome::Planned
                && steps.iter().any(|step| shows(&self.state, step, effect, "after"));
        }
        let is_contested = own.iter().any(|index| self.is_contested(&self.progress[*index].effect.cell.object));
        let is_right = match report.outcome {
            RowOutcome::Planned => !own.is_empty(),
            RowOutcome::Unchanged => own.is_empty(),
            _ => is_contested && is_conflict(report),
        };
        if !is_right {
            self.fail(UNTRUE, format!("the plan has {}", report.to_json()));
        }
    }

    /// `is_last` says that no fault is in the way, and that the row gets no further turn.
    pub fn row_reported(&mut self, report: &RowReport, is_last: bool) {
        self.tell_report("row", report);
        let own = self.indexes(|own| own.effect.row == report.row);
        let effects = || own.iter().map(|index| &self.progress[*index]);
        let is_contested = effects().any(|own| self.is_contested(&own.effect.cell.object));
        let is_whole = own.iter().all(|index| self.is_reached(*index));
        let is_begun = effects().any(|own| own.made_by.is_some());
        let is_in_force =
            effects().any(|own| own.made_by.is_some() && self.authors[&own.effect.cell] != Author::Colleague);
        let is_true = match report.outcome {
            RowOutcome::Applied | RowOutcome::DoneEarlier => is_whole,
            RowOutcome::Unchanged => is_whole && !is_begun,
            RowOutcome::Failed => !is_in_force && (is_contested || !is_conflict(report)),
            RowOutcome::Partial => is_begun || is_contested,
            RowOutcome::Unknown => self.has_doubt,
            _ => false,
        };
        let is_unreadable = effects().any(|own| self.cannot_be_read(&own.effect));
        let left = own.iter().find(|index| {
            let Effect { cell, .. } = &self.progress[**index].effect;
            !self.is_reached(**index)
                && !self.is_contested(&cell.object)
                && !self.cannot_be_read(&self.progress[**index].effect)
        });
        let left = left.map(|index| self.progress[*index].effect.cell.to_string());
        if !is_true {
            self.fail(UNTRUE, format!("row {} is not {:?}", report.row, report.outcome));
        } else if let Some(cell) = left.filter(|_| is_last) {
            self.fail(UNFINISHED, format!("row {} has not changed {cell}", report.row));
        } else if is_last && !is_done(report.outcome) && !is_contested && !is_unreadable {
            self.fail(UNTRUE, format!("row {} is complete, and is still {:?}", report.row, report.outcome));
        }
        if matches!(report.outcome, RowOutcome::Failed | RowOutcome::Unchanged) {
            self.denied.insert(report.row, self.requests);
        }
    }

    /// A run that ended without reporting this row says that it had no turn.
    pub fn row_left(&mut self, row: u64, is_last: bool) {
        if !self.indexes(|own| own.effect.row == row && own.made_by >= Some(self.pass_from)).is_empty() {
            self.fail(UNTRUE, format!("row {row} was written, and not reported"));
        } else if is_last {
            self.fail(UNFINISHED, format!("row {row} had no turn"));
        }
    }

    pub fn begin_undo_plan(&mut self) {
        self.undo_from = self.undo_from.min(self.requests);
        self.progress.iter_mut().for_each(|own| own.undo_outcome = None);
    }

    /// The effects that the steps of one line of an undo take back.
    fn shown_undone(&self, report: &RowReport) -> Vec<usize> {
        let steps = steps_of(report);
        self.indexes(|own| {
            own.effect.row == report.row && steps.iter().any(|step| shows(&self.state, step, &own.effect, "before"))
        })
    }

    /// The effects that one line of an undo is about. One that sends nothing only names the run's write.
    fn undone_in(&self, report: &RowReport) -> Vec<usize> {
        if report.outcome == RowOutcome::Applied {
            return self.shown_undone(report);
        }
        let UndoReport { operation, target, .. } = UndoReport::of(report);
        self.indexes(|own| {
            own.effect.row == report.row
                && is_made_by(&operation.to_lowercase(), &self.state.with_names(&target), &own.effect)
        })
    }

    pub fn undo_planned(&mut self, report: &RowReport) {
        self.tell_report("planned undo", report);
        for index in self.shown_undone(report) {
            self.progress[index].is_undo_shown = true;
        }
    }

    pub fn undo_reported(&mut self, report: &RowReport) {
        self.tell_report("undo", report);
        let own = self.undone_in(report);
        let effects = || own.iter().map(|index| &self.progress[*index]);
        let is_contested = effects().any(|own| self.is_contested(&own.effect.cell.object));
        let is_unproven =
            effects().any(|own| own.effect.cell.field == EXISTS && self.is_unproven(&own.effect.cell.object));
        let has_failed = |own: &Progress| {
            matches!(own.undo_outcome, Some(RowOutcome::Failed | RowOutcome::Partial | RowOutcome::Unknown))
        };
        let is_held_up = self.progress.iter().any(has_failed)
            && report.error.as_ref().is_some_and(|error| error.message().contains("a later write"));
        let is_taken_back = !own.is_empty() && effects().all(|own| own.undone_by.is_some());
        let is_true = match report.outcome {
            outcome if is_done(outcome) => !effects().any(|own| {
                let Effect { cell, value, .. } = &own.effect;
                self.is_left(cell) && self.state.get(cell) == *value && self.authors[cell] == Author::Run
            }),
            // With no effect, it is a write that was never made, or was made already.
            RowOutcome::Skipped => {
                is_contested || is_unproven || is_held_up || (own.is_empty() && !self.touched.is_empty())
            }
            RowOutcome::Irreversible => effects().any(|own| own.effect.cell.field == REVOKED),
            RowOutcome::Failed => is_contested || !(is_taken_back || is_conflict(report)),
            RowOutcome::Partial => true,
            RowOutcome::Unknown => self.has_doubt,
            _ => false,
        };
        if !is_true {
            self.fail(UNTRUE, format!("the undo has {}", report.to_json()));
        }
        for index in own {
            let outcome = &mut self.progress[index].undo_outcome;
            *outcome = outcome.filter(|earlier| !is_done(*earlier)).or(Some(report.outcome));
        }
    }

    /// Whether a cell holds something of ours that it did not at first.
    fn is_left(&self, cell: &Cell) -> bool {
        self.authors.get(cell).is_some_and(|author| *author != Author::Colleague)
            && self.state.get(cell) != self.planned.get(cell)
    }

    /// After the last undo, what is left of the run must have been reported, and must have a reason.
    pub fn check_undone(&mut self) {
        let left: Vec<Cell> = self.authors.keys().filter(|cell| self.is_left(cell)).cloned().collect();
        for cell in left {
            let is_about = |own: &&Progress| own.effect.cell == cell || own.effect.cell.field == EXISTS;
            let about: Vec<&Progress> = self.on_object(&cell.object).filter(is_about).collect();
            let is_reported = about.iter().any(|own| own.undo_outcome.is_some_and(|outcome| !is_done(outcome)));
            let has_reason = cell.field == REVOKED || self.is_unproven(&cell.object) || self.is_contested(&cell.object);
            if !is_reported {
                self.fail(UNTRUE, format!("{cell} is still {}, and undo did not say so", self.state.get(&cell)));
            } else if !has_reason {
                self.fail(UNFINISHED, format!("undo has not put back {cell}"));
            }
        }
    }

    /// Proves the oracle's own picture of the org.
    pub fn compare(&mut self, read: &State) {
        let cells: BTreeSet<Cell> = read.cells.keys().chain(self.state.cells.keys()).cloned().collect();
        for cell in cells.iter().filter(|cell| cell.field != REVOKED) {
            let (kept, read) = (self.state.get(cell), read.get(cell));
            if kept != read {
                self.fail("the org is not as its writes left it", format!("{cell} is {read}, and not {kept}"));
            }
        }
    }
}

pub fn is_done(outcome: RowOutcome) -> bool {
    matches!(outcome, RowOutcome::Applied | RowOutcome::DoneEarlier | RowOutcome::Unchanged)
}

pub fn is_conflict(report: &RowReport) -> bool {
    report.error.as_ref().is_some_and(|error| error.kind() == ErrorKind::Conflict)
}

fn steps_of(report: &RowReport) -> Vec<Value> {
    report.steps.iter().map(|step| step.to_json().decode().unwrap()).collect()
}

/// Whether someone who reads this step, of the effect's row, learns of the effect. `side` is where its value stands.
fn shows(state: &State, step: &Value, Effect { cell, value, .. }: &Effect, side: &str) -> bool {
    let (operation, changes) = (text(&step["operation"]).to_lowercase(), items(&step["changes"]));
    let names = |name: &str| {
        [step]
            .into_iter()
            .chain(changes)
            .any(|part| ["target", "field"].iter().any(|key| state.with_names(&text(&part[key])).contains(name)))
    };
    if cell.field == REVOKED {
        return operation.contains("token");
    }
    if let Some((word, name)) = membership(cell) {
        // A member's ring and joined state are set apart from adding them.
        let is_its_route = match cell.field.split_once('/').filter(|_| word == "queue") {
            Some((_, setting)) if operation.starts_with("patch") => step["changes"].to_string().contains(setting),
            Some(_) => value.is_null(),
            None => word != "queue" || !operation.starts_with("patch"),
        };
        return operation.contains(word) && names(name) && is_its_route;
    }
    if is_of_members(&operation) {
        return false;
    }
    let is_whole = step["intent"] == "create" || step["intent"] == "delete";
    // Only an import has several objects in a row.
    if cell.object.starts_with("row ") && !names(name_in(&cell.object)) {
        return false;
    }
    let has_value = |change: &Value| match &*cell.field {
        "manager" => change["field"] == "manager",
        _ => change[side].to_string().contains(&text(value)),
    };
    if cell.field == EXISTS { is_whole } else { changes.iter().any(has_value) || (is_whole && side == "before") }
}

/// Whether a write of the effect's row, of this operation and on this target, is the one that makes it.
fn is_made_by(operation: &str, target: &str, Effect { cell, value, .. }: &Effect) -> bool {
    match membership(cell) {
        _ if cell.field == REVOKED => operation.contains("token"),
        Some((word, _)) if !operation.contains(word) => false,
        Some(("skill" | "language", _)) if !operation.starts_with("delete") => {
            operation.starts_with("put") || !value.is_null()
        }
        Some(("queue", name)) if !value.is_null() => {
            target.contains(name) && operation.starts_with("patch") == cell.field.contains('/')
        }
        Some((_, name)) => target.contains(name),
        None if cell.object.starts_with("row ") => target.contains(name_in(&cell.object)),
        // A copy is created, and is then given its manager.
        None if cell.object.starts_with("user v") && operation == "patchuser" => cell.field == "manager",
        None => !is_of_members(operation),
    }
}

/// A word that the operations on this membership have in their names, and what the user is a member of.
fn membership(cell: &Cell) -> Option<(&str, &str)> {
    let (noun, name) = cell.field.split('/').next()?.split_once(' ')?;
    Some((if noun == "role" { "subject" } else { noun }, name))
}

fn is_of_members(operation: &str) -> bool {
    ["member", "skill", "language", "subject", "token"].iter().any(|word| operation.contains(word))
}
