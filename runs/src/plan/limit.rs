//! How much a plan changes, and whether that is allowed.

use std::collections::HashSet;

use cordboard_executor::{Error, MaxChanges};
use cordboard_registry::JsonRef;

use super::row::PlannedRow;
use super::step::{Intent, Step};
use super::value::Plan;

/// One for each object that is created, edited or deleted, each member, and each other write.
fn count(steps: &[Step]) -> u64 {
    let mut objects = HashSet::new();
    let of_step = |step: &Step| match &step.intent {
        Intent::Read | Intent::EditNew => 0,
        Intent::Members(deltas) => deltas.len() as u64,
        Intent::Call => 1,
        _ => step.object.clone().is_none_or(|object| objects.insert(object)).into(),
    };
    steps.iter().map(of_step).sum()
}

impl Plan {
    /// Refuses more changes than the limit. With none, it refuses too many removals that nobody named.
    pub(crate) fn check_changes(&self, limit: Option<MaxChanges>) -> Result<(), Error> {
        let changes = count(&self.steps);
        match limit {
            Some(limit) => limit.check(changes, self.objects_in_scope()),
            None => self.scopes.iter().try_for_each(|scope| scope.check(changes)),
        }
    }

    /// Unless the plan's maker has said, they are its rows, and for a task the rows of its result.
    fn objects_in_scope(&self) -> u64 {
        let of_row = |row: &PlannedRow| {
            let listed = row.result.as_ref().map(|result| result.view()).and_then(JsonRef::items);
            listed.map_or(1, |items| items.len() as u64).max(count(&self.steps[row.steps.clone()]))
        };
        match self.scopes.as_slice() {
            [] => self.rows.iter().map(of_row).sum(),
            scopes => scopes.iter().map(|scope| scope.objects).sum(),
        }
    }
}
