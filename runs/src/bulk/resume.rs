//! Goes on with an earlier run of the same rows.

use std::collections::HashMap;

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::FieldPath;
use cordboard_sheets::Row;

use crate::apply::in_doubt;
use crate::calls;
use crate::journal::{Journal, StepState};
use crate::plan::{Plan, RowOutcome};

pub type Settled = (RowOutcome, Option<Error>);

/// Gives a stored plan the secrets that its rows have.
pub fn give_secrets(plan: &mut Plan, rows: &[Row]) {
    let has_many = plan.row_count > 1;
    for (planned, row) in plan.rows.iter().zip(rows) {
        let (params, prefix) = (calls::to_json(&row.params), format!("{}.", row.number));
        for secret in plan.steps[planned.steps.clone()].iter_mut().flat_map(|step| &mut step.secrets) {
            let path =
                secret.name.as_deref().and_then(|name| if has_many { name.strip_prefix(&prefix) } else { Some(name) });
            secret.value = path.and_then(|path| FieldPath::parse(path).pick(params.view()));
        }
    }
}

/// The rows that a journal of version 1 has given their turn. One that failed is among them, since its sheet of
/// failures may have been run.
pub fn settled(journal: &Journal, has_logic: bool) -> Result<HashMap<u64, Settled>, Error> {
    let mut rows = HashMap::new();
    journal.history(|history| {
        for (row, step) in history.steps.values().filter_map(|step| Some((step.row?, step))) {
            match step.state {
                StepState::NotApplied => None,
                // A task that wrote and did not end may have had more to write.
                StepState::Applied if !has_logic => rows.insert(row, (RowOutcome::DoneEarlier, None)),
                _ => rows.insert(row, (RowOutcome::Unknown, Some(in_doubt()))),
            };
        }
        rows.extend(history.done_rows.iter().map(|row| (*row, (RowOutcome::DoneEarlier, None))));
    });
    for (row, at) in journal.history(|history| history.failed_rows.clone()) {
        let cause = Error::new(ErrorKind::Api, journal.data::<String>(at)?.unwrap_or_default());
        rows.insert(row, (RowOutcome::Failed, Some(cause.during("in the earlier run"))));
    }
    Ok(rows)
}
