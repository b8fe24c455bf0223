//! What one plan or run knows of the org, and its reads, which never trail our own writes.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cordboard_executor::internal::{Caller, Next, Step as Request, Supervisor};
use cordboard_executor::{CallContext, CancellationToken, Client, Error, ErrorKind, Progress, Reply};
use cordboard_registry::{
    Descriptor, Effect, Json, Members, ObjectView, Params, Registry, Reversal, Role, WriteProfile, placeholders,
};
use futures_util::future::BoxFuture;
use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use crate::clock::{self, LAG, Wait};
use crate::journal::{Journal, Taken};
use crate::members::list::{self, List};
use crate::members::request;
use crate::names::Names;
use crate::plan::{Intent, Step};
use crate::read;
use crate::recent::{Judged, Recent};
use crate::sync::lock;

/// A list is kept up with the run's own writes, and read again after this long for everyone else's.
const LIST_LIFE: Duration = Duration::from_secs(60);
/// Beyond this many, lists that would be read again anyway are dropped.
const MANY_LISTS: usize = 1000;

type CachedList = Option<(Instant, List)>;

#[derive(Default)]
pub struct RunContext {
    is_plan: bool,
    pub names: Names,
    /// The operations that it has called.
    pub called: Mutex<BTreeSet<String>>,
    pub recent: Mutex<Recent>,
    /// Ends its waits, as it does the client's calls.
    pub cancellation: CancellationToken,
    profiles: Mutex<HashMap<String, Arc<WriteProfile>>>,
    lists: Mutex<HashMap<String, Arc<tokio::sync::Mutex<CachedList>>>>,
}

/// A list that no other step of the run touches until this is dropped.
pub struct ListGuard(OwnedMutexGuard<CachedList>);

impl ListGuard {
    pub fn list(&mut self) -> &mut List {
        &mut self.0.get_or_insert_with(|| (Instant::now(), List::default())).1
    }

    /// After a write whose effect is not known.
    pub fn invalidate(&mut self) {
        *self.0 = None;
    }
}

impl RunContext {
    /// A new context, and the client whose calls it sees.
    pub fn start(client: &Client, is_plan: bool, recent: Recent) -> (Arc<Self>, Client) {
        let cancellation = client.context().cancellation.clone().unwrap_or_default();
        let run = Arc::new(Self { is_plan, recent: recent.into(), cancellation, ..Self::default() });
        let mut context = CallContext::default();
        // A plan's rows are checked for misspellings by themselves, since its bodies also hold what the platform gave.
        (context.mode.plan, context.mode.allow_unknown_keys) = (is_plan, is_plan);
        context.lookups = Some(Default::default());
        context.supervise(run.clone());
        (run, client.with_context(context))
    }

    pub fn profile(&self, registry: &Registry, write: &Arc<Descriptor>) -> Arc<WriteProfile> {
        let mut profiles = lock(&self.profiles);
        profiles.entry(write.name.clone()).or_insert_with(|| WriteProfile::of(registry, write.clone()).into()).clone()
    }

    pub fn profile_of(&self, registry: &Registry, operation: &str) -> Result<Arc<WriteProfile>, Error> {
        Ok(self.profile(registry, &registry.get(operation)?))
    }

    /// The object that a write's params name. `listed` is that object from a list, which saves the first read.
    pub async fn object(
        &self,
        caller: &dyn Caller,
        view: &ObjectView,
        params: &Params,
        mut listed: Option<Json>,
    ) -> Result<Json, Error> {
        let (address, mut wait) = (view.address(params), None);
        loop {
            let read = match listed.take() {
                Some(object) => Ok(view.as_body(&object)),
                None => read::object(caller, view, params).await,
            };
            let judged = lock(&self.recent).judge(view, &address, read);
            match judged {
                Judged::Stale(at, _) if self.pause(&mut wait, at).await? => {}
                Judged::Stale(_, read) | Judged::Current(read) => return read,
                Judged::Older(_, ours) => return Ok(ours),
            }
        }
    }

    /// Waits until reads show our last write, if `matters` says so of it. That is for reads which are not the
    /// engine's own, and so cannot be checked one by one: a handler's, and look-ups. The result is whether there was one.
    pub async fn catch_up(&self, caller: &dyn Caller, matters: impl Fn(&Step) -> bool) -> Result<bool, Error> {
        let creation = Step { intent: Intent::Create { can_delete: false }, ..Step::default() };
        let unanswered = lock(&self.recent).unanswered.filter(|at| !Wait::after(*at).is_over() && matters(&creation));
        if let Some(at) = unanswered {
            // Planned now, an object that reads do not show yet would be made again.
            caller.report(Progress::Note("a creation has just had no answer, so reads get time to show it".into()));
            let mut wait = None;
            while self.pause(&mut wait, at).await? {}
        }
        let newest = lock(&self.recent).newest.clone();
        let Some((_, step, taken)) = newest.filter(|(at, step, _)| clock::now() < at + LAG && matters(step)) else {
            return Ok(unanswered.is_some());
        };
        let Ok(profile) = self.profile_of(caller.registry(), &step.operation) else { return Ok(unanswered.is_some()) };
        let params = Params::from_json(step.params.view())?;
        let get =
            profile.kind_as(Role::Create).and_then(|kind| ObjectView::at(caller.registry(), &kind.get.as_ref()?.path));
        let (view, params) = match (&profile.reversal, &profile.view, taken.id) {
            (Reversal::Members(members), ..) => {
                // Whatever keeps it from being read is no concern of this plan.
                let _ = self.list(caller, members, &params, false).await;
                return Ok(true);
            }
            (Reversal::Delete(created), _, Some(id)) => (&created.view, created.params(&params, id.into())),
            (_, Some(view), _) => (view, params),
            (_, _, Some(id)) if let Some(view) = &get => {
                (view, params.with(placeholders(&view.route).last().unwrap_or_default(), id))
            }
            _ => return Ok(unanswered.is_some()),
        };
        let mut wait = None;
        loop {
            let read = read::object(caller, view, &params).await;
            let judged = lock(&self.recent).judge(view, &view.address(&params), read);
            match judged {
                Judged::Stale(at, _) | Judged::Older(at, _) if self.pause(&mut wait, at).await? => {}
                _ => return Ok(true),
            }
        }
    }

    /// Pauses before another read, unless the write made `at` that time has had long enough to show.
    pub async fn pause(&self, wait: &mut Option<Wait>, at: clock::Millis) -> Result<bool, Error> {
        let goes_on = wait.get_or_insert_with(|| Wait::after(at)).again(&self.cancellation).await;
        match self.cancellation.is_cancelled() {
            true => Err(Error::new(ErrorKind::Cancelled, "cancelled")),
            false => Ok(goes_on),
        }
    }

    /// With `must_be_read`, what the run knows of the list is not enough.
    pub async fn list(
        &self,
        caller: &dyn Caller,
        members: &Members,
        params: &Params,
        must_be_read: bool,
    ) -> Result<ListGuard, Error> {
        let address = list::address(members, params);
        let mut cached = self.cached(&address).lock_owned().await;
        let mut wait = None;
        if must_be_read || !self.is_fresh(&cached) {
            *cached = None;
        }
        while cached.is_none() {
            let read = request::read_direct(caller, members, params).await;
            let stale_since = match &read {
                Ok(list) => lock(&self.recent).missing_from(&address, list),
                Err(error) => lock(&self.recent).made_at(&address).filter(|_| read::is_gone(error)),
            };
            if let Some(at) = stale_since
                && self.pause(&mut wait, at).await?
            {
                continue;
            }
            *cached = Some((Instant::now(), read?));
        }
        Ok(ListGuard(cached))
    }

    /// The list of an object that this run has just made is empty, and a read may not find it yet.
    pub async fn start_empty(&self, members: &Members, params: &Params) {
        let cached = self.cached(&list::address(members, params));
        cached.lock().await.get_or_insert_with(|| (Instant::now(), List::default()));
    }

    fn is_fresh(&self, list: &CachedList) -> bool {
        list.as_ref().is_some_and(|(read, _)| self.is_plan || read.elapsed() < LIST_LIFE)
    }

    fn cached(&self, address: &str) -> Arc<tokio::sync::Mutex<CachedList>> {
        let mut lists = lock(&self.lists);
        if lists.len() >= MANY_LISTS && lists.len() == lists.capacity() {
            lists.retain(|_, list| {
                Arc::strong_count(list) > 1 || list.try_lock().is_ok_and(|list| self.is_fresh(&list))
            });
        }
        lists.entry(address.to_owned()).or_default().clone()
    }

    /// Journals that the platform took a step, and remembers it.
    pub fn note_applied(&self, journal: &Journal, number: usize, step: &Step, taken: &Taken) {
        journal.note_applied(number, taken);
        lock(&self.recent).note(clock::now(), step.clone(), taken.clone());
    }
}

impl Supervisor for RunContext {
    fn allows_forms(&self) -> bool {
        true
    }

    fn around<'a>(&'a self, request: &'a Request, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        lock(&self.called).insert(request.descriptor.name.clone());
        if request.effect != Effect::Read {
            return next.send();
        }
        Box::pin(async move {
            let reply = next.send().await?;
            let learn = if request.descriptor.service().is_some() { Names::learn_uncounted } else { Names::learn };
            reply.as_json().into_iter().for_each(|json| learn(&self.names, json));
            Ok(reply)
        })
    }
}
