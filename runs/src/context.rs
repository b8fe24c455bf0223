//! What one run knows: its operations' profiles, and the objects, lists and names that it has seen.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cordboard_executor::internal::{Caller, Next, Step as Request, Supervisor};
use cordboard_executor::{CallContext, Client, Error, Reply};
use cordboard_registry::{Descriptor, Effect, Json, Members, ObjectView, Params, Registry, WriteProfile};
use futures_util::future::BoxFuture;
use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use crate::members::{self, List};
use crate::names::Names;
use crate::read;
use crate::sync::lock;

/// A list is kept up with the run's own writes, and read again after this long for everyone else's.
const LIST_LIFE: Duration = Duration::from_secs(60);
/// Beyond this many, lists that would be read again anyway are dropped.
const MANY_LISTS: usize = 1000;

type CachedList = Option<(Instant, List)>;

#[derive(Default)]
pub struct RunContext {
    pub is_plan: bool,
    pub names: Names,
    /// The operations that it has called.
    pub called: Mutex<BTreeSet<String>>,
    profiles: Mutex<HashMap<String, Arc<WriteProfile>>>,
    /// In a plan, objects as its earlier steps would leave them.
    expected: Mutex<HashMap<String, Json>>,
    lists: Mutex<HashMap<String, Arc<tokio::sync::Mutex<CachedList>>>>,
}

/// A list that no other write of the run touches until this is dropped.
pub struct ListGuard(OwnedMutexGuard<CachedList>);

impl ListGuard {
    pub fn list(&mut self) -> &mut List {
        &mut self.0.get_or_insert_with(|| (Instant::now(), List::new())).1
    }

    /// After a write that failed, the list is not known.
    pub fn invalidate(&mut self) {
        *self.0 = None;
    }
}

impl RunContext {
    /// A new run's context, and the client whose calls it sees.
    pub fn start(client: &Client, is_plan: bool) -> (Arc<Self>, Client) {
        let run = Arc::new(Self { is_plan, ..Self::default() });
        let mut context = CallContext::default();
        context.mode.plan = is_plan;
        context.lookups = Some(Default::default());
        context.supervise(run.clone());
        (run, client.with_context(context))
    }

    pub fn profile(&self, registry: &Registry, write: &Arc<Descriptor>) -> Arc<WriteProfile> {
        let mut profiles = lock(&self.profiles);
        profiles.entry(write.name.clone()).or_insert_with(|| WriteProfile::of(registry, write.clone()).into()).clone()
    }

    pub async fn object(&self, caller: &dyn Caller, view: &ObjectView, params: &Params) -> Result<Json, Error> {
        match self.expected(view, params) {
            Some(object) => Ok(object),
            None => read::object(caller, view, params).await,
        }
    }

    pub fn expected(&self, view: &ObjectView, params: &Params) -> Option<Json> {
        lock(&self.expected).get(&view.address(params)).cloned()
    }

    /// In a plan, makes later reads of the object give this.
    pub fn expect(&self, view: &ObjectView, params: &Params, object: Json) {
        if self.is_plan {
            lock(&self.expected).insert(view.address(params), object);
        }
    }

    pub async fn list(
        &self,
        caller: &dyn Caller,
        members: &Members,
        params: &Params,
        keep: bool,
    ) -> Result<ListGuard, Error> {
        let is_fresh =
            |list: &CachedList| list.as_ref().is_some_and(|(read, _)| self.is_plan || read.elapsed() < LIST_LIFE);
        let cached = {
            let (mut lists, address) = (lock(&self.lists), members::address(members, params));
            if lists.len() >= MANY_LISTS && lists.len() == lists.capacity() {
                lists
                    .retain(|_, list| Arc::strong_count(list) > 1 || list.try_lock().is_ok_and(|list| is_fresh(&list)));
            }
            if keep { lists.entry(address).or_default().clone() } else { lists.remove(&address).unwrap_or_default() }
        };
        let mut cached = cached.lock_owned().await;
        if !is_fresh(&cached) {
            *cached = Some((Instant::now(), members::read(caller, members, params).await?));
        }
        Ok(ListGuard(cached))
    }
}

impl Supervisor for RunContext {
    fn around<'a>(&'a self, request: &'a Request, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        lock(&self.called).insert(request.descriptor.name.clone());
        if request.effect != Effect::Read {
            return next.send();
        }
        Box::pin(async move {
            let reply = next.send().await?;
            reply.as_json().into_iter().for_each(|json| self.names.learn(json));
            Ok(reply)
        })
    }
}
