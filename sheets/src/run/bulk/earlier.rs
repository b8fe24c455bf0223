//! Finds the earlier run of the same rows, and what it left to do.

use std::collections::HashMap;

use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::Descriptor;
use sha2::{Digest, Sha256};

use super::RowOutcome;
use crate::Row;
use crate::run::journal::{Fate, Heading, Journal};
use crate::run::{Journals, RunState};

/// Secrets are left out, since a hash of a short one could be reversed.
pub fn fingerprint(descriptor: &Descriptor, rows: &[Row]) -> String {
    let mut hash = Sha256::new();
    for row in rows {
        hash.update(row.number.to_le_bytes());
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

pub fn is_unfinished(journals: &Journals, id: &str) -> Result<bool, Error> {
    Ok(matches!(journals.get(Some(id))?.state, RunState::Interrupted | RunState::Running))
}

/// The journal to go on with. There is none if the run died before it began one, and so before its first write.
pub fn to_resume(journals: &Journals, ours: &Heading, earlier: &[(String, Heading)]) -> Result<Option<Journal>, Error> {
    if let Some((id, _)) = earlier.iter().find(|(_, theirs)| theirs.fingerprint == ours.fingerprint) {
        let journal = journals.open(Some(id))?;
        if journal.past(|past| past.has_undoing) {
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

/// The rows that must not be sent again. One that failed with nothing changed is not among them.
pub fn settled(journal: &Journal, has_logic: bool) -> HashMap<u64, RowOutcome> {
    journal.past(|past| {
        let mut rows = HashMap::new();
        for (row, fate) in past.writes.values().filter_map(|write| Some((write.row?, write.fate))) {
            match fate {
                Fate::NotApplied => None,
                // A task that wrote and did not end may have had more to write.
                Fate::Applied if !has_logic => rows.insert(row, RowOutcome::DoneEarlier),
                Fate::Applied | Fate::Unknown => rows.insert(row, RowOutcome::Unknown),
            };
        }
        rows.extend(past.done_rows.iter().map(|row| (*row, RowOutcome::DoneEarlier)));
        rows
    })
}

pub fn in_doubt() -> Error {
    Error::new(
        ErrorKind::UnknownOutcome,
        "the outcome is unknown: it was under way when the run stopped, so it was not sent again. Check before you repeat it",
    )
}
