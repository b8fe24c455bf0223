//! Starts a job, polls it to its end, and fetches its results.

mod latest_export;
mod state;

use std::time::Duration;

use cordboard_registry::{Effect, Job, Json, JsonRef, Params, Remedy, StartsJob};
use futures_util::StreamExt;
use http::{Method, StatusCode};
use tokio::time::Instant;

use self::latest_export::Threshold;
use self::state::{Verdict, failure_reason, texts_at};
use crate::{Call, Client, Error, ErrorKind, Items, Progress};

const USUAL_DEADLINE: Duration = Duration::from_secs(3600);
const FIRST_DELAY: Duration = Duration::from_millis(200);
const LONGEST_DELAY: Duration = Duration::from_secs(10);

/// A job that has succeeded.
#[derive(Debug)]
pub struct FinishedJob {
    job: Started,
    status: Json,
}

#[derive(Debug)]
struct Started {
    client: Client,
    /// The start, with its params as they were sent.
    start: Call,
    metadata: Job,
    id: Option<String>,
    /// Set where the poll may serve an earlier job's file.
    threshold: Option<Threshold>,
}

impl Client {
    /// Starts a typed job, waits for it, and gives its results. If it left some of its work undone, an error of the
    /// kind [`ErrorKind::InPart`] follows them.
    pub fn wait<O: StartsJob>(&self, operation: O) -> Items<O::Item> {
        let (client, call) = (self.clone(), Call::of(&operation));
        Items::later(async move { Ok(client.run_job(call?).await?.results_then_shortfall()) }).typed()
    }

    /// Starts a job, sends its file if it takes one, and polls until it ends or the call's `deadline` passes.
    /// A job that rests until someone approves it is never approved: that is [`ErrorKind::AwaitingApproval`].
    pub async fn run_job(&self, mut call: Call) -> Result<FinishedJob, Error> {
        call.context.inherit(&self.context);
        let descriptor = call.descriptor(self.registry())?;
        let name = &descriptor.name;
        let metadata = descriptor
            .job
            .clone()
            .ok_or_else(|| Error::refused(format!("{name} starts no job that can be waited for")))?;
        if call.context.mode.dry_run || (call.context.mode.plan && descriptor.effect != Effect::Read) {
            return Err(Error::refused("a dry run has no job to wait for"));
        }
        if descriptor.upload.is_some() && call.upload.is_none() {
            descriptor.check(call.params)?;
            return Err(Error::refused(format!("the job of {name} waits for a file")).with_remedy(Remedy::GiveUpload));
        }
        let give_up = Instant::now().checked_add(call.deadline.unwrap_or(USUAL_DEADLINE));
        let earlier = match latest_export::is_shared(&metadata) {
            true => Some(self.poll_before_start(&mut call, name, &metadata).await?),
            false => None,
        };
        let sent_at = Instant::now();
        let reply = self.execute(call.clone()).await?;
        let threshold =
            earlier.map(|earlier| Threshold::new(&metadata, earlier.view(), reply.headers(), sent_at.elapsed()));
        let (status, body) = (reply.status(), reply.json()?);
        let id = metadata.id.iter().find_map(|path| texts_at(body.view(), path).pop());
        let lacks_id = id.is_none() && !metadata.id.is_empty();
        if lacks_id && (status != StatusCode::OK || body.view().at("result").is_none()) {
            return Err(reply.undecodable("has no job id to poll").with_body(body));
        }
        let job = Started {
            client: self.clone(),
            start: call.follow_up(reply.sent_or(&call.params)),
            metadata,
            id,
            threshold,
        };
        if lacks_id {
            // A small query is answered at once, with no job.
            return Ok(FinishedJob { job: Started { metadata: Job::default(), ..job }, status: body });
        }
        let is_own_poll = descriptor.method == Some(Method::GET) && job.metadata.poll == descriptor.path;
        match job.poll_to_end(is_own_poll.then_some((status.as_u16(), body)), give_up).await {
            Ok(status) => Ok(FinishedJob { job, status }),
            Err(error) => {
                Err(error
                    .during(job.id.map_or_else(|| format!("the job of {name}"), |id| format!("job {id} of {name}"))))
            }
        }
    }

    async fn poll_before_start(&self, call: &mut Call, name: &str, metadata: &Job) -> Result<Json, Error> {
        // So that the start does not look its names up again.
        call.context.lookups.get_or_insert_default();
        let params = self.with_context(call.context.clone()).resolve(name, call.params.clone()).await?;
        let (client, start, metadata) = (self.clone(), call.follow_up(params), metadata.clone());
        let job = Started { client, start, metadata, id: None, threshold: None };
        let polled = job.poll_once(job.call_to(&job.metadata.poll)?).await;
        Ok(polled.map_err(|error| error.during("it was not started, since reading the latest export failed"))?.1)
    }
}

impl Started {
    /// `first` is the start's own reply, where the start is also the poll.
    async fn poll_to_end(&self, mut first: Option<(u16, Json)>, give_up: Option<Instant>) -> Result<Json, Error> {
        let poll = if first.is_some() { self.start.clone() } else { self.call_to(&self.metadata.poll)? };
        let context = &self.start.context;
        let switch = self.metadata.unattended.as_ref().and_then(|param| self.start.params.at(param));
        let is_unattended = switch.is_some_and(|switch| switch.text() == "true");
        let mut delay = FIRST_DELAY;
        loop {
            let (status, body) = match first.take() {
                Some(first) => first,
                None => self.poll_once(poll.clone()).await?,
            };
            let is_earlier = |threshold: &Threshold| !threshold.is_passed_by(&self.metadata, body.view());
            let (verdict, state) = match state::read(&self.metadata, status, body.view()) {
                (Verdict::Done, _) if self.threshold.as_ref().is_some_and(is_earlier) => {
                    (Verdict::Pending, "serving an earlier export".into())
                }
                read => read,
            };
            context.report(Progress::Job { id: self.id.clone(), state: state.clone() });
            let is_late = give_up.is_some_and(|give_up| Instant::now() >= give_up);
            let (kind, message) = match verdict {
                Verdict::Done => {
                    state::shortfall(&self.metadata, body.view()).into_iter().for_each(|undone| context.warn(undone));
                    return Ok(body);
                }
                Verdict::Failed => {
                    let reason = failure_reason(body.view()).unwrap_or_else(|| "the platform gave no reason".into());
                    (ErrorKind::JobFailed, format!("it ended as {state}: {reason}"))
                }
                Verdict::Resting if !is_unattended => (
                    ErrorKind::AwaitingApproval,
                    format!("it rests at {state} until someone approves it, which Cordboard never does"),
                ),
                _ if is_late => {
                    (ErrorKind::Timeout, format!("it was still {state} at the deadline, and goes on at the platform"))
                }
                _ => {
                    let left = give_up.map_or(delay, |give_up| give_up.saturating_duration_since(Instant::now()));
                    context.sleep(delay.min(left)).await?;
                    delay = delay.mul_f32(1.5).min(LONGEST_DELAY);
                    continue;
                }
            };
            return Err(Error::new(kind, message).with_body(body));
        }
    }

    async fn poll_once(&self, poll: Call) -> Result<(u16, Json), Error> {
        match self.client.execute(poll).await {
            Ok(reply) => Ok((reply.status().as_u16(), reply.json()?)),
            Err(error) => match error.status().map(|status| status.as_u16()) {
                Some(status) if self.metadata.pending_statuses.contains(&status.to_string()) => {
                    Ok((status, Json::null()))
                }
                _ => Err(error),
            },
        }
    }

    fn call_to(&self, route: &str) -> Result<Call, Error> {
        let params: &Params = &self.start.params;
        let value = |name: &str| match (name, &self.id) {
            ("id", Some(id)) => Some(id.into()),
            (_, id) => params.get(name).cloned().or_else(|| id.as_ref().map(Into::into)),
        };
        let mut call = self.client.route_call(Method::GET, route, value, &self.start.context)?;
        call.limit = self.start.limit;
        Ok(call)
    }
}

impl FinishedJob {
    /// The job's id, in the families that have one.
    pub fn id(&self) -> Option<&str> {
        self.job.id.as_deref()
    }

    /// The last poll's reply.
    pub fn status(&self) -> &Json {
        &self.status
    }

    /// What it left undone though it succeeded, such as rows that an import could not take.
    pub fn shortfall(&self) -> Option<String> {
        state::shortfall(&self.job.metadata, self.status.view())
    }

    /// The links to the files that the job made, for [`Client::download_link`].
    pub fn links(&self) -> Vec<String> {
        self.job.metadata.download.iter().flat_map(|path| texts_at(self.status.view(), path)).collect()
    }

    /// The results, and then its shortfall as an error.
    #[doc(hidden)]
    pub fn results_then_shortfall(self) -> Items {
        let shortfall = self.shortfall().map(|undone| Error::new(ErrorKind::InPart, undone));
        self.results().ending_in(shortfall)
    }

    /// The results, across all their pages. A job with no list of results gives its last status as the one item.
    pub fn results(self) -> Items {
        self.results_in_pages_of(None)
    }

    pub(crate) fn results_in_pages_of(self, page_size: Option<Json>) -> Items {
        let Self { job, status } = self;
        let activity = format!("fetching the results of job {}", job.id.as_deref().unwrap_or(&job.start.name));
        let results = Items::later(async move {
            let Job { results, poll, items, .. } = &job.metadata;
            let mut last = status;
            if let Some(route) = results.as_ref().or(Some(poll).filter(|_| items.is_some())) {
                let mut call = job.call_to(route)?;
                if let Some(paging) = &call.descriptor(job.client.registry())?.paging {
                    if let Some((param, size)) = paging.size.as_ref().zip(page_size) {
                        call.params.set_at(param, size)?;
                    }
                    return Ok(job.client.walk(call));
                }
                if results.is_some() {
                    last = job.client.execute(call).await?.json()?;
                }
            }
            let list = match items {
                Some(path) => Some(last.view().at(path).and_then(JsonRef::items).unwrap_or_default()),
                None => last.view().items(),
            };
            let limit = job.start.limit.and_then(|limit| limit.try_into().ok()).unwrap_or(usize::MAX);
            let page =
                list.unwrap_or_else(|| vec![last.view()]).into_iter().take(limit).map(JsonRef::to_owned).collect();
            Ok(Items::new(futures_util::stream::iter([Ok(page)]).boxed()))
        });
        results.during(activity)
    }
}
