//! The rows of a task that changes one user in many steps.

use cordboard_registry::{Context, Failure, Field, Json, Open, model};

use super::user::User;
use crate::support::cell;
use crate::support::writes::{Outcome, RowStatus, Writes};

/// One step of a change to a user.
#[model]
pub struct StepRow {
    /// The user's name.
    pub user_name: Field<String>,
    /// Such as `add to queue` or `revoke role`.
    pub action: Field<String>,
    /// The name of the queue, role or other thing that it concerns.
    pub target_name: Field<String>,
    /// What became of it.
    pub outcome: Field<Open<Outcome>>,
    /// Why, where that needs saying.
    pub note: Field<String>,
    /// The user's id.
    pub user_id: Field<String>,
    /// The id of the thing that it concerns.
    pub target_id: Field<String>,
}

/// The name and the id of what a step concerns.
pub type Target<'a> = (&'a str, &'a str);

pub struct Steps<'a> {
    pub writes: Writes<'a>,
    pub user: &'a User,
    rows: Vec<StepRow>,
}

impl<'a> Steps<'a> {
    pub fn new(context: &'a dyn Context, user: &'a User, total: usize) -> Self {
        Self { writes: Writes::new(context, total), user, rows: Vec::new() }
    }

    /// Says whether it worked.
    pub async fn attempt(
        &mut self,
        action: &str,
        target: Target<'_>,
        write: impl Future<Output = Result<Json, Failure>>,
    ) -> Result<bool, Failure> {
        let status = self.writes.attempt(&format!("{action} {}", target.0), write).await?;
        let has_worked = status.has_worked();
        self.record(action, target, status);
        Ok(has_worked)
    }

    pub fn skip(&mut self, action: &str, target: Target<'_>, why: &str) {
        let status = self.writes.skip(&format!("{action} {}", target.0), why);
        self.record(action, target, status);
    }

    /// Adds a note to the last row, unless it has one.
    pub fn explain(&mut self, note: &str) {
        self.rows.last_mut().into_iter().filter(|row| row.note.get().is_none()).for_each(|row| row.note = cell(note));
    }

    pub fn record(&mut self, action: &str, (name, id): Target<'_>, RowStatus { outcome, note }: RowStatus) {
        self.rows.push(StepRow {
            user_name: cell(&self.user.name),
            action: cell(action),
            target_name: cell(name),
            outcome,
            note,
            user_id: cell(&self.user.id),
            target_id: cell(id),
            ..StepRow::default()
        });
    }

    pub fn finish(self) -> Result<Vec<StepRow>, Failure> {
        self.writes.finish(self.rows)
    }
}
