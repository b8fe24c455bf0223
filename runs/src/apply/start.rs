//! All that is checked before a plan's first write.

use std::collections::HashSet;
use std::sync::Arc;

use cordboard_executor::{CallContext, CancellationToken, Client, Error, ErrorKind};
use cordboard_registry::{Effect, Params, Remedy};

use super::earlier::Earlier;
use super::jobs::Routes;
use super::progress::{Progress, mark_done};
use super::run::Run;
use super::send::Sender;
use crate::context::RunContext;
use crate::journal::{Entry, Event, Heading, Journal, Journals};
use crate::org::Org;
use crate::plan::{Plan, RowOutcome};
use crate::recent::Recent;

/// What to do about an earlier run of the same plan, or the same rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// Start a new run, but refuse if that would repeat the earlier one.
    #[default]
    Afresh,
    /// Go on with it, sending only what it did not.
    Resume,
    /// Start a new run regardless, which may repeat writes.
    Restart,
}

impl Plan {
    /// Checks that it may be applied, and begins its journal. An error means that nothing was sent.
    pub async fn start(self, client: &Client, journals: &Journals, start: Start) -> Result<Run, Error> {
        if self.has_writes() {
            self.org.check_is(&Org::of(client).await?, "the plan")?;
        }
        self.start_on_its_org(client, journals, start).await
    }

    /// As [`Self::start`], for a plan that this client has just made, and that nobody else has.
    pub(crate) async fn start_at_once(self, client: &Client, journals: &Journals, start: Start) -> Result<Run, Error> {
        let has_no_past = self.source.is_none() && start == Start::Afresh;
        self.start_on_its_org(client, journals, if has_no_past { Start::Restart } else { start }).await
    }

    async fn start_on_its_org(self, client: &Client, journals: &Journals, start: Start) -> Result<Run, Error> {
        let client = self.client(client)?;
        self.org.check_services(&client, "the plan")?;
        self.check_is_whole()?;
        // Its removals were allowed when it was made, so only a limit that is given now can refuse it.
        client.context().max_changes.map_or(Ok(()), |limit| self.check_changes(Some(limit)))?;
        self.check_is_allowed(&client)?;
        client.permits_plan(&self).await?;
        let (journal, progress) = match &self.undoes {
            Some(run) => (Some(self.begin_undo(&client, journals, run)?), Progress::none(&self)),
            // A run that sends nothing needs no journal, unless it takes the place of an unfinished one.
            None if self.steps.is_empty() && self.source.is_none() && start != Start::Resume => {
                (None, Progress::none(&self))
            }
            None if self.steps.is_empty()
                && self.has_writes()
                && self.continues.is_none()
                && start == Start::Afresh =>
            {
                Earlier::of(journals, &self)?.check(client.registry())?;
                (None, Progress::none(&self))
            }
            None if self.has_writes() => {
                self.begin(&client, journals, start).map(|(journal, done)| (Some(journal), done))?
            }
            None => (None, Progress::none(&self)),
        };
        let mut as_planned = CallContext::default();
        as_planned.mode.allow_unknown_keys = true;
        let (context, client) =
            RunContext::start(&client.with_context(as_planned), false, Recent::of(journals, &self.org));
        let sender = Sender {
            routes: Routes::new(&client, &context),
            client,
            context,
            journal: journal.map(Arc::new),
            may_replace: self.may_replace,
            read_together: Default::default(),
            gone_before: Default::default(),
        };
        Ok(Run { concurrency: 4, stop: CancellationToken::new(), plan: self, sender, progress })
    }

    /// A sheet of reads is the only plan that was not made for one org.
    fn has_writes(&self) -> bool {
        !self.org.api.is_empty()
    }

    fn is_of_one_operation(&self) -> bool {
        self.undoes.is_none() && !self.is_composed
    }

    /// The client whose calls are the task's own, if this is a task's plan.
    pub(crate) fn client(&self, client: &Client) -> Result<Client, Error> {
        let mut context = CallContext::default();
        if self.is_of_one_operation() && self.has_writes() && client.registry().get(&self.operation)?.has_logic() {
            context.within_task(&self.operation);
        }
        Ok(client.with_context(context))
    }

    fn check_is_whole(&self) -> Result<(), Error> {
        if let Some(row) = self.rows.iter().find(|row| row.outcome == RowOutcome::Refused) {
            let cause = row.error().unwrap_or_else(|| Error::refused("it is refused"));
            return Err(cause.during(format!("no write was sent, since row {} must be mended first", row.number)));
        }
        if (self.rows.len() as u64) < self.row_count {
            return Err(Error::new(ErrorKind::Cancelled, "stopped before any write was sent"));
        }
        self.check_may_replace()
    }

    pub(crate) fn check_may_replace(&self) -> Result<(), Error> {
        match self.replaces.as_ref().filter(|_| !self.may_replace) {
            Some(reason) => {
                Err(Error::refused(format!("{reason}. It would wipe what is not given, and cannot be undone"))
                    .with_remedy(Remedy::AllowReplace))
            }
            None => Ok(()),
        }
    }

    fn check_is_allowed(&self, client: &Client) -> Result<(), Error> {
        let own = self.rows.iter().filter(|_| self.is_of_one_operation()).map(|row| (&self.operation, &row.params));
        let mut asked = HashSet::new();
        for (operation, params) in own.chain(self.steps.iter().map(|step| (&step.operation, &step.params))) {
            let operation = client.registry().get(operation)?;
            let effect = match operation.effect_when {
                Some(_) => operation.effect_of(&Params::from_json(params.view())?),
                None => operation.effect,
            };
            if asked.insert((operation.name.clone(), effect == Effect::Delete, effect == Effect::Read)) {
                client.permits(&operation, effect)?;
                // Now, and not once the writes to other services have been made.
                client.check_service_credentials(&operation)?;
            }
        }
        Ok(())
    }

    fn check_secrets(&self, progress: &Progress) -> Result<(), Error> {
        let pending = self.steps.iter().zip(&progress.done).filter(|(_, done)| done.is_none());
        let mut secrets = pending.flat_map(|(step, _)| &step.secrets).filter(|secret| secret.value.is_none());
        match secrets.find_map(|secret| secret.name.clone()) {
            Some(name) => Err(Error::refused(format!("a stored plan holds no secret, and this one needs {name}"))
                .with_remedy(Remedy::GiveSecret(name))),
            None => Ok(()),
        }
    }

    fn begin(&self, client: &Client, journals: &Journals, start: Start) -> Result<(Journal, Progress), Error> {
        // Held until the journal exists, or two runs that start together would each find no other.
        let _folder = journals.lock()?;
        let progress = Progress::none(self);
        if let Some(run) = &self.continues {
            let journal = open_to_resume(journals, run)?;
            match journal.plan()? {
                Some(stored) if stored.id == self.id && start == Start::Resume => return self.resume(journal),
                Some(_) => {
                    return Err(
                        Error::refused(format!("the run {run} has been resumed since")).with_remedy(Remedy::PlanAgain)
                    );
                }
                None => self.check_secrets(&progress)?,
            }
            journal.append(&[Entry::new(Event::Plan, Some(self))])?;
            return Ok((journal, progress));
        }
        if start != Start::Restart {
            let earlier = Earlier::of(journals, self)?;
            match earlier.of_this_plan()? {
                Some(run) if start == Start::Resume => return self.resume(open_to_resume(journals, run)?),
                Some(run) => {
                    let remedy = if journals.get(Some(run))?.can_resume { Remedy::Resume } else { Remedy::PlanAgain };
                    return Err(Error::refused(format!("the plan has been applied already, as the run {run}"))
                        .with_remedy(remedy));
                }
                None => earlier.check(client.registry())?,
            }
        }
        self.check_secrets(&progress)?;
        let heading = Heading {
            source: self.source.clone(),
            rows: Some(self.row_count).filter(|count| *count > 1 || self.source.is_some()),
            fingerprint: self.fingerprint.clone(),
            plan: Some(self.id.clone()),
            label: journals.label.clone().or(self.label.clone()),
            ..Heading::of(&self.operation, self.org.clone())
        };
        Ok((Journal::create(&journals.folder, heading, Some(self))?, progress))
    }

    fn resume(&self, journal: Journal) -> Result<(Journal, Progress), Error> {
        let progress = Progress::of(self, &journal)?;
        self.check_secrets(&progress).map(|()| (journal, progress))
    }

    fn begin_undo(&self, client: &Client, journals: &Journals, run: &str) -> Result<Journal, Error> {
        if client.context().mode.read_only {
            return Err(Error::refused("undoing is a write, and read-only mode allows only reads"));
        }
        self.check_secrets(&Progress::none(self))?;
        let journal = journals.open(run)?;
        let (is_repeat, length) = journal.history(|past| (past.undo_plans.contains(&self.id), past.length));
        if is_repeat || length != self.journal_length {
            let cause = if is_repeat {
                "the plan has been applied already"
            } else {
                "the run has been resumed or undone since the plan was made"
            };
            return Err(Error::refused(cause).with_remedy(Remedy::PlanAgain));
        }
        journal.append(&[Entry::<()> { id: Some(self.id.clone()), ..Entry::new(Event::Undoing, None) }])?;
        Ok(journal)
    }
}

pub fn open_to_resume(journals: &Journals, run: &str) -> Result<Journal, Error> {
    let journal = journals.open(run)?;
    if journal.history(|history| history.has_undoing) {
        return Err(Error::refused(format!(
            "the run {run} has been undone, so there is nothing to resume; apply it afresh"
        )));
    }
    Ok(journal)
}

impl Journals {
    /// The plan of a run, with what it has done marked. Start it with [`Start::Resume`].
    pub async fn stored_plan(&self, client: &Client, run: &str) -> Result<Plan, Error> {
        let journal = open_to_resume(self, run)?;
        journal.heading.org.check_is(&Org::of(client).await?, &format!("the run {run}"))?;
        let cause = || Error::refused(format!("the journal of the run {run} has no plan; resume it with its sheet"));
        let mut plan = journal.plan()?.ok_or_else(cause)?;
        mark_done(&mut plan, &journal).map(|()| plan)
    }
}
