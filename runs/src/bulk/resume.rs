//! Finds the earlier run of the same rows, and what it left to do.

use std::collections::HashMap;

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Descriptor, FieldPath, Step};
use cordboard_sheets::Row;
use sha2::{Digest, Sha256};

use super::report::RowOutcome;
use crate::journal::{Heading, Journal, Journals, RunState, StepState};

/// Secrets are left out, since a hash of a short one could be reversed.
pub fn fingerprint(descriptor: &Descriptor, rows: &[Row]) -> String {
    let mut hash = Sha256::new();
    for row in rows {
        hash.update(row.number.to_le_bytes());
        for step in row.item_paths.iter().flat_map(FieldPath::steps) {
            if let Step::Index(index) = step {
                hash.update((*index as u64).to_le_bytes());
            }
        }
        for (key, value) in descriptor.redact(&row.params).iter() {
            [key, "\0", value.text(), "\0"].into_iter().for_each(|text| hash.update(text));
        }
    }
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The bulk runs of this operation at this address, newest first.
pub fn of_the_operation(journals: &Journals, ours: &Heading) -> Result<Vec<(String, Heading)>, Error> {
    let is_alike = |theirs: &Heading| {
        theirs.fingerprint.is_some() && (&theirs.operation, &theirs.org.api) == (&ours.operation, &ours.org.api)
    };
    Ok(journals.headings()?.filter(|(_, theirs)| is_alike(theirs)).collect())
}

/// The newest run of the same rows or the same file, if it has not finished. A file that was edited after a crash
/// still has the rows that were sent.
pub fn unfinished<'a>(
    journals: &Journals,
    ours: &Heading,
    earlier: &'a [(String, Heading)],
) -> Result<Option<&'a (String, Heading)>, Error> {
    if let Some(run) = earlier.iter().find(|(_, theirs)| theirs.fingerprint == ours.fingerprint)
        && is_unfinished(journals, &run.0)?
    {
        return Ok(Some(run));
    }
    match earlier.iter().find(|(_, theirs)| ours.source.is_some() && theirs.source == ours.source) {
        Some(run) if journals.get(Some(&run.0))?.state == RunState::Interrupted => Ok(Some(run)),
        _ => Ok(None),
    }
}

fn is_unfinished(journals: &Journals, id: &str) -> Result<bool, Error> {
    Ok(matches!(journals.get(Some(id))?.state, RunState::Interrupted | RunState::Running))
}

/// The journal to go on with. There is none if the run died before it began one, and so before its first write.
pub fn to_resume(journals: &Journals, ours: &Heading, earlier: &[(String, Heading)]) -> Result<Option<Journal>, Error> {
    if let Some((id, _)) = earlier.iter().find(|(_, theirs)| theirs.fingerprint == ours.fingerprint) {
        let journal = journals.open(Some(id))?;
        if journal.history(|history| history.has_undoing) {
            return Err(Error::refused(format!(
                "the run {id} has been undone, so there is nothing to resume; apply the sheet afresh"
            )));
        }
        return Ok(Some(journal));
    }
    for (id, theirs) in earlier {
        if theirs.source == ours.source || is_unfinished(journals, id)? {
            return Err(Error::refused(format!(
                "the rows are not those of the run {id}, so resuming could repeat writes; give the same file and options as then"
            )));
        }
    }
    Ok(None)
}

pub type Settled = (RowOutcome, Option<Error>);

/// The rows that must not be sent again. One that failed is among them, since its sheet may have been rerun.
pub fn settled(journal: &Journal, has_logic: bool) -> Result<HashMap<u64, Settled>, Error> {
    let in_doubt = Error::new(
        ErrorKind::UnknownOutcome,
        "the outcome is unknown: the earlier run may have applied it, so it was not sent again. Check before you repeat it",
    );
    let mut rows = HashMap::new();
    journal.history(|history| {
        for (row, step) in history.steps.values().filter_map(|step| Some((step.row?, step))) {
            match step.state {
                StepState::NotApplied => None,
                // A task that wrote and did not end may have had more to write.
                StepState::Applied if !has_logic && !step.has_more => rows.insert(row, (RowOutcome::DoneEarlier, None)),
                StepState::Applied | StepState::Unknown => {
                    rows.insert(row, (RowOutcome::Unknown, Some(in_doubt.clone())))
                }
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
