//! What a run changed of one object.

use cordboard_executor::Error;

use super::file::failure;
use super::folder::Journals;
use super::history::StepState;
use crate::plan::Step;

impl Journals {
    /// The first `most` applied steps of a run that name all of these ids: an object's parents', and its own. They
    /// are its creation, its edits, and changes to its members, its memberships and what is nested in it.
    pub fn steps_naming(&self, run: &str, ids: &[String], most: usize) -> Result<Vec<Step>, Error> {
        let journal = self.peek(run)?;
        // Most runs are about something else, and searching a file is far cheaper than parsing each step.
        let path = self.path(run);
        let bytes = std::fs::read(&path).map_err(|cause| failure("read", &path, cause))?;
        let text = String::from_utf8_lossy(&bytes);
        if !ids.iter().all(|id| text.contains(&serde_json::to_string(id).unwrap_or_default())) {
            return Ok(Vec::new());
        }
        let records = journal.history(|history| Vec::from_iter(history.steps.values().cloned()));
        let mut steps = Vec::new();
        for record in records.iter().filter(|record| record.state == StepState::Applied && record.undoes.is_none()) {
            let (step, _) = journal.step(record)?;
            let named = Vec::from_iter(step.ids().into_iter().chain(record.id.clone()));
            steps.extend(ids.iter().all(|id| named.contains(id)).then_some(step));
            if steps.len() == most {
                break;
            }
        }
        Ok(steps)
    }
}
