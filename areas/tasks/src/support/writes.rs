//! A task's writes, where one that fails does not stop the rest.

use cordboard_registry::{Context, Failure, Field, Json, Open, model};

use super::cell;

/// After this many in a row the platform is taken to be down, and each further write would only add to the doubt.
const MOST_UNCONFIRMED_IN_A_ROW: usize = 5;

/// What became of one row of a task.
#[model]
pub enum Outcome {
    /// The platform accepted it.
    Done = "done",
    /// It would be sent, but this is a preview.
    Planned = "planned",
    /// It was so already, and nothing was sent.
    Unchanged = "unchanged",
    /// It was not sent, and the row says why.
    Skipped = "skipped",
    /// The platform refused it.
    Failed = "failed",
    /// The platform neither accepted nor refused it. The row says whether it may have been applied.
    Unconfirmed = "unconfirmed",
}

impl Outcome {
    pub(crate) fn of_success(context: &dyn Context) -> Self {
        if context.is_preview() { Self::Planned } else { Self::Done }
    }

    /// Of the write that has just succeeded. In a plan, it stands for what applying that write will give.
    pub(crate) fn of_last_write(context: &dyn Context) -> Open<Self> {
        context.last_outcome().map_or_else(|| Self::of_success(context).into(), |outcome| outcome.as_str().into())
    }
}

/// The last two cells of a row.
#[derive(Clone)]
pub struct RowStatus {
    pub outcome: Field<Open<Outcome>>,
    pub note: Field<String>,
}

impl RowStatus {
    pub fn new(outcome: Outcome, note: impl Into<String>) -> Self {
        Self { outcome: outcome.into(), note: cell(note) }
    }

    pub fn has_worked(&self) -> bool {
        self.outcome
            .get()
            .is_some_and(|outcome| matches!(outcome.known(), None | Some(Outcome::Done | Outcome::Planned)))
    }
}

pub struct Writes<'a> {
    pub context: &'a dyn Context,
    total: usize,
    tried: usize,
    worked: usize,
    unconfirmed_in_a_row: usize,
    first_failure: Option<Failure>,
    shortfalls: Vec<String>,
}

impl<'a> Writes<'a> {
    pub fn new(context: &'a dyn Context, total: usize) -> Self {
        let (first_failure, shortfalls) = (None, Vec::new());
        Self { context, total, tried: 0, worked: 0, unconfirmed_in_a_row: 0, first_failure, shortfalls }
    }

    /// `what` names the object, for the warning.
    pub async fn attempt(
        &mut self,
        what: &str,
        write: impl Future<Output = Result<Json, Failure>>,
    ) -> Result<RowStatus, Failure> {
        if self.unconfirmed_in_a_row >= MOST_UNCONFIRMED_IN_A_ROW {
            return Ok(self.skip(what, "the writes before it went unconfirmed"));
        }
        if let Err(failure) = write.await {
            return self.fail(what, failure);
        }
        self.worked += 1;
        self.unconfirmed_in_a_row = 0;
        Ok(self.count(RowStatus { outcome: Field::Value(Outcome::of_last_write(self.context)), note: cell("") }))
    }

    pub fn fail(&mut self, what: &str, failure: Failure) -> Result<RowStatus, Failure> {
        if failure.is_final() {
            return Err(failure);
        }
        let is_refused = self.context.is_preview()
            || failure.status().is_some_and(|status| (400..500).contains(&status) && status != 408);
        self.unconfirmed_in_a_row = if is_refused { 0 } else { self.unconfirmed_in_a_row + 1 };
        self.shortfalls.push(format!("{what}: {failure}"));
        let status =
            RowStatus::new(if is_refused { Outcome::Failed } else { Outcome::Unconfirmed }, failure.to_string());
        self.first_failure.get_or_insert(failure);
        Ok(self.count(status))
    }

    /// Leaves undone something that was asked for.
    pub fn skip(&mut self, what: &str, why: &str) -> RowStatus {
        self.shortfalls.push(format!("{what}: {why}"));
        self.count(RowStatus::new(Outcome::Skipped, why))
    }

    /// Fails a write without sending it, since it would overwrite someone else's change.
    pub fn conflict(&mut self, what: &str, why: &str) -> RowStatus {
        self.shortfalls.push(format!("{what}: conflict: {why}"));
        self.count(RowStatus::new(Outcome::Failed, format!("conflict: {why}")))
    }

    pub fn unchanged(&mut self, why: &str) -> RowStatus {
        self.count(RowStatus::new(Outcome::Unchanged, why))
    }

    fn count(&mut self, status: RowStatus) -> RowStatus {
        self.tried += 1;
        self.context.progress(self.tried as u64, Some(self.total.max(self.tried) as u64));
        status
    }

    /// Where no write worked, the first failure is the task's own, with its status.
    pub fn finish<T>(self, rows: T) -> Result<T, Failure> {
        match (self.first_failure, self.shortfalls.as_slice()) {
            (Some(failure), _) if self.worked == 0 => return Err(failure),
            (_, []) => {}
            (_, [only]) => self.context.fall_short(&format!("not done: {only}")),
            (_, [first, rest @ ..]) => {
                self.context.fall_short(&format!("not done: {first} (and {} more; see the rows)", rest.len()));
            }
        }
        Ok(rows)
    }
}
