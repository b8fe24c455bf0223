//! The earlier runs of the same rows, which a new one must not repeat.

use std::collections::HashSet;

use cordboard_executor::Error;
use cordboard_registry::{Effect, Registry, Remedy, WriteRule};
use http::Method;

use crate::journal::{Heading, Journals, RunState, StepState};
use crate::plan::{Intent, Plan, Step};

/// How many of an operation's latest sheets a new one's creations are compared with.
const MOST_COMPARED: usize = 10;

pub struct Earlier<'a> {
    journals: &'a Journals,
    ours: &'a Plan,
    /// The runs of the same operation on the same org, newest first.
    runs: Vec<(String, Heading)>,
    /// The newest journal that could be anyone's, since its first line cannot be read.
    unreadable: Option<(String, Error)>,
}

/// Whether sending it twice makes two of something.
fn creates(registry: &Registry, step: &Step) -> bool {
    match step.intent {
        // An id that the step chooses is taken the second time.
        Intent::Create { .. } => step.object.is_none(),
        Intent::Call => registry.get(&step.operation).is_ok_and(|write| {
            write.method == Some(Method::POST) && write.effect == Effect::Write && step.body().is_some()
        }),
        _ => false,
    }
}

/// Whether the platform would refuse to make its object twice.
fn is_unique(registry: &Registry, step: &Step) -> bool {
    let kind = step.kind.as_ref().and_then(|kind| registry.kinds().get(kind).ok());
    kind.is_some_and(|kind| kind.write_rules().any(|rule| matches!(rule, WriteRule::KeyTaken { .. })))
}

/// What a step sends, whatever the order of its fields.
fn content(step: &Step) -> String {
    format!("{} {}", step.operation, step.params.decode::<serde_json::Value>().unwrap_or_default())
}

impl<'a> Earlier<'a> {
    pub fn of(journals: &'a Journals, ours: &'a Plan) -> Result<Self, Error> {
        let mut earlier = Self { journals, ours, runs: Vec::new(), unreadable: None };
        for (id, heading) in journals.headings()? {
            match heading {
                Ok(theirs) if theirs.operation == ours.operation && theirs.org.is(&ours.org) => {
                    earlier.runs.push((id, theirs))
                }
                Ok(_) => {}
                Err(error) => drop(earlier.unreadable.get_or_insert((id, error))),
            }
        }
        Ok(earlier)
    }

    fn of_the_same_rows(&self) -> impl Iterator<Item = &str> {
        let is_same = |theirs: &Heading| {
            theirs.fingerprint.is_some()
                && theirs.fingerprint == self.ours.fingerprint
                && theirs.source.is_some() == self.ours.source.is_some()
        };
        self.runs.iter().filter(move |(_, theirs)| is_same(theirs)).map(|(id, _)| id.as_str())
    }

    fn is_unfinished(&self, id: &str) -> Result<bool, Error> {
        let run = self.journals.get(Some(id))?;
        Ok(run.state == RunState::Running || run.state == RunState::Interrupted && !run.has_undoing)
    }

    /// The newest run of the same file, if it has not finished, and whether its rows are the same. A file that was
    /// edited after a crash still has the rows that were sent.
    pub fn unfinished(&self) -> Result<Option<(&str, bool)>, Error> {
        if self.ours.source.is_none() {
            return Ok(None);
        }
        if let Some(id) = self.of_the_same_rows().next()
            && self.is_unfinished(id)?
        {
            return Ok(Some((id, true)));
        }
        match self.runs.iter().find(|(_, theirs)| theirs.source == self.ours.source) {
            Some((id, _))
                if self.journals.get(Some(id))?.state == RunState::Interrupted && self.is_unfinished(id)? =>
            {
                Ok(Some((id, false)))
            }
            _ => Ok(None),
        }
    }

    /// A run of a sheet whose creations still stand, if the plan would make any of them again.
    pub fn repeated(&self, registry: &Registry) -> Result<Option<&str>, Error> {
        let ours =
            Vec::from_iter(self.ours.steps.iter().filter(|step| self.ours.source.is_some() && creates(registry, step)));
        if ours.is_empty() || self.runs.is_empty() {
            return Ok(None);
        }
        // A sheet that has been sorted or added to has other rows, and still makes the same objects.
        let duplicable = HashSet::<String>::from_iter(
            ours.iter().filter(|step| !is_unique(registry, step)).map(|step| content(step)),
        );
        let sheets = self.runs.iter().filter(|(_, theirs)| theirs.source.is_some() && !duplicable.is_empty());
        let others = sheets.take(MOST_COMPARED).map(|(id, _)| (id.as_str(), false));
        for (id, has_the_same_rows) in self.of_the_same_rows().map(|id| (id, true)).chain(others) {
            let journal = match self.journals.peek(id) {
                Err(_) if !has_the_same_rows => continue,
                journal => journal?,
            };
            for record in journal.history(|past| Vec::from_iter(past.steps.values().cloned())) {
                let stands = matches!(record.state, StepState::Applied | StepState::Unknown) && !record.is_undone;
                let step = (stands && record.undoes.is_none()).then(|| journal.step(&record)).transpose()?;
                if step.is_some_and(|(step, _)| {
                    creates(registry, &step) && (has_the_same_rows || duplicable.contains(&content(&step)))
                }) {
                    return Ok(Some(id));
                }
            }
        }
        Ok(None)
    }

    /// Refuses a new run that would repeat an earlier one.
    pub fn check(&self, registry: &Registry) -> Result<(), Error> {
        let (cause, remedy) = match (self.unfinished()?, self.repeated(registry)?) {
            (Some((id, _)), _) if self.journals.get(Some(id))?.state == RunState::Running => {
                return Err(Error::refused(format!("the run {id} of these same rows is going on; wait for it to end")));
            }
            (Some((id, true)), _) => {
                (format!("the run {id} of these same rows has not finished"), Remedy::ResumeOrRestart)
            }
            (Some((id, false)), _) => (
                format!("the run {id} of a file of this name, with other rows, has not finished"),
                Remedy::ResumeOriginalOrRestart,
            ),
            (None, Some(id)) => (
                format!(
                    "the run {id} has applied these same rows, or some of them, and they would create their objects again"
                ),
                if self.journals.get(Some(id))?.can_resume { Remedy::ResumeOrRestart } else { Remedy::Restart },
            ),
            (None, None) => return Ok(()),
        };
        Err(Error::refused(cause).with_remedy(remedy))
    }

    /// The run that has applied this very plan.
    pub fn of_this_plan(&self) -> Result<Option<&str>, Error> {
        let own = self.runs.iter().find(|(_, theirs)| theirs.plan.as_ref() == Some(&self.ours.id));
        let made = self.ours.made.replace(['-', ':'], "").replace('T', "-");
        self.check_none_unreadable_since(own.map_or(made.trim_end_matches('Z'), |(id, _)| id))?;
        Ok(own.map(|(id, _)| id.as_str()))
    }

    /// The run of these rows to go on with. There is none if it died before it began its journal, and so before its
    /// first write.
    pub fn to_resume(&self) -> Result<Option<&str>, Error> {
        let own = self.of_the_same_rows().next();
        self.check_none_unreadable_since(own.unwrap_or_default())?;
        if own.is_some() {
            return Ok(own);
        }
        if self.ours.source.is_none() {
            return Err(Error::refused("no earlier run has these same parameters, so there is nothing to resume"));
        }
        for (id, theirs) in self.runs.iter().filter(|(_, theirs)| theirs.source.is_some()) {
            if theirs.source == self.ours.source || self.is_unfinished(id)? {
                return Err(Error::refused(format!(
                    "the rows are not those of the run {id}, so resuming could repeat writes; give the same file and options as then"
                )));
            }
        }
        Ok(None)
    }

    fn check_none_unreadable_since(&self, earliest: &str) -> Result<(), Error> {
        match self.unreadable.as_ref().filter(|(id, _)| id.as_str() > earliest) {
            Some((id, cause)) => Err(Error::refused(format!(
                "the run {id} may have sent these writes already, so none was sent: {cause}"
            ))
            .with_remedy(Remedy::Restart)),
            None => Ok(()),
        }
    }
}
