//! Makes a call once, walks its pages or waits for its job.

use std::sync::Arc;

use cordboard_executor::internal::one_page_warning;
use cordboard_executor::{Call, Client, Error, ErrorKind, Items, OfferedFile};
use cordboard_registry::{Descriptor, Json, MAX_INPUT_BYTES};
use cordboard_runs::{Journals, Safeguards};
use http::Method;

use crate::cut::{Window, compact, keep_fields};
use crate::outcome::{Listed, Outcome};
use crate::progress_log::ProgressLog;
use crate::secrets::Redactor;

#[derive(Clone, Copy, PartialEq)]
pub enum FetchMode {
    Once,
    Pages,
    Job,
}

pub struct Invocation {
    pub client: Client,
    pub descriptor: Arc<Descriptor>,
    pub fetch: FetchMode,
    pub writes: bool,
    /// What to keep of items as they arrive.
    pub streamed: Option<Window>,
    /// Where to journal its writes, if it makes any.
    pub journals: Option<Journals>,
    pub safeguards: Safeguards,
    pub max_bytes: usize,
    pub redactor: Redactor,
}

impl Invocation {
    pub async fn run(mut self, mut call: Call) -> Outcome {
        let (log, observer) = ProgressLog::start();
        call.context.progress = Some(observer);
        // One more than is wanted shows whether there are more.
        let end = self.streamed.as_ref().and_then(|window| Some(window.offset.saturating_add(window.limit?.get())));
        call.limit = end.map(|end| (end as u64).saturating_add(1));
        let mut outcome = Outcome::new(&self.descriptor.name);
        let journals = self.journals.as_ref().filter(|_| self.fetch != FetchMode::Once);
        let recording =
            journals.map(|journals| journals.record_with(&self.client, &call.name, self.safeguards.clone()));
        if let Some(recording) = &recording {
            self.client = recording.client().clone();
        }
        let ended = match self.fetch {
            FetchMode::Once => self.once(call, &mut outcome).await,
            FetchMode::Pages => self.gather(self.client.walk(call), &mut outcome).await,
            FetchMode::Job => self.wait(call, &mut outcome).await,
        };
        self.note_run(recording.and_then(|recording| recording.finish()), &mut outcome);
        outcome.error = ended.err();
        log.add_to(&mut outcome);
        outcome
    }

    fn note_run(&self, run: Option<String>, outcome: &mut Outcome) {
        let Some((run, journals)) = run.zip(self.journals.as_ref()) else { return };
        let org = journals.get(Some(&run)).ok().and_then(|run| Json::encode(&run.org()).ok());
        outcome.facts.extend([("run", run.into()), ("org", org.into())]);
    }

    async fn once(&self, call: Call, outcome: &mut Outcome) -> Result<(), Error> {
        let reply = match &self.journals {
            Some(journals) => {
                let recorded = journals.execute_with(&self.client, call, self.safeguards.clone()).await;
                self.note_run(recorded.run, outcome);
                recorded.outcome?
            }
            None => self.client.execute(call).await?,
        };
        outcome.facts.push(("status", reply.status().as_u16().into()));
        outcome.facts.extend(reply.is_example().then(|| ("example", true.into())));
        let mut body = compact(self.redactor.reply(reply.json()?.view()).view());
        outcome.list = self.descriptor.paging.as_ref().map(|paging| paging.items.clone());
        if !reply.files().is_empty() {
            outcome.list = Some("result".into());
            // In the body, where a long list of them can be cut and read on.
            let file =
                |file: &OfferedFile| Json::object([("name", (&file.name).into()), ("link", (&file.link).into())]);
            body = Json::object([("result", body), ("files", Json::array(reply.files().iter().map(file)))]);
        }
        if let Some(warning) = one_page_warning(&self.descriptor, body.view(), "`all`") {
            outcome.is_partial = true;
            outcome.warnings.push(warning);
        }
        outcome.body = Some(body);
        if reply.is_in_part() {
            return Err(Error::new(ErrorKind::InPart, "only part of the work was done; the warnings say what is left"));
        }
        Ok(())
    }

    async fn wait(&self, call: Call, outcome: &mut Outcome) -> Result<(), Error> {
        let job = match self.client.run_job(call).await {
            Ok(job) => job,
            Err(error) => {
                if matches!(error.kind(), ErrorKind::Timeout | ErrorKind::AwaitingApproval | ErrorKind::JobFailed) {
                    outcome.body = error.body().map(|status| compact(self.redactor.item(status.view()).view()));
                }
                let route = self.descriptor.job.as_ref().filter(|_| outcome.body.is_some()).map(|job| &job.poll);
                let poll = route.and_then(|route| self.client.registry().at_route(&Method::GET, route));
                outcome
                    .warnings
                    .extend(poll.map(|poll| format!("The job was started; {} gives its state.", poll.name)));
                return Err(error);
            }
        };
        outcome.facts.extend(job.id().map(|id| ("jobId", id.into())));
        let shortfall = job.shortfall();
        self.gather(job.results(), outcome).await?;
        shortfall.map_or(Ok(()), |undone| Err(Error::new(ErrorKind::InPart, undone)))
    }

    /// Dropping the items stops their requests, so no page is fetched long after the size is reached.
    async fn gather(&self, mut items: Items, outcome: &mut Outcome) -> Result<(), Error> {
        let room = if self.streamed.is_some() { self.max_bytes } else { MAX_INPUT_BYTES };
        let window = self.streamed.clone().unwrap_or_default();
        let (mut kept, mut skipped, mut size, mut has_more) = (Vec::new(), 0, 0, false);
        let ended = loop {
            match items.try_next().await {
                Ok(Some(_)) if skipped < window.offset => skipped += 1,
                Ok(Some(_)) if size > room || window.limit.is_some_and(|limit| kept.len() == limit.get()) => {
                    has_more = true;
                    break Ok(());
                }
                Ok(Some(item)) => {
                    let item = compact(keep_fields(self.redactor.item(item.view()).view(), &window.fields).view());
                    size += item.text().len() + 1;
                    kept.push(item);
                }
                ended => break ended.map(drop),
            }
        };
        if ended.is_ok() || !kept.is_empty() {
            outcome.listed = Some(Listed { from: window.offset, has_more, can_repeat: self.streamed.is_some() });
            outcome.body = Some(kept.into());
        }
        ended
    }
}
