//! What one run knows: how its operations are handled, and the objects, lists and names that it has seen.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cordboard_executor::internal::{Caller, Next, Step, Supervisor};
use cordboard_executor::{CallContext, Client, Error, Reply};
use cordboard_registry::{Descriptor, Effect, Json, Members, Params};
use futures_util::future::BoxFuture;
use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use super::handling::Handling;
use super::members::{self, List};
use super::names::Names;
use super::object::Reader;

/// A list is kept up with the run's own writes, and read again after this long for everyone else's.
const LIST_LIFE: Duration = Duration::from_secs(60);
/// Beyond this many, lists that would be read again anyway are dropped.
const MANY_LISTS: usize = 1000;

type Slot = Option<(Instant, List)>;

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub struct State {
    pub is_plan: bool,
    pub names: Names,
    /// The operations that it has called.
    pub called: Mutex<BTreeSet<String>>,
    handlings: Mutex<HashMap<String, Arc<Handling>>>,
    /// In a plan, objects as its earlier writes would have left them.
    objects: Mutex<HashMap<String, Json>>,
    lists: Mutex<HashMap<String, Arc<tokio::sync::Mutex<Slot>>>>,
}

/// A list that no other write of the run touches until this is dropped.
pub struct HeldList(OwnedMutexGuard<Slot>);

impl HeldList {
    pub fn list(&mut self) -> &mut List {
        &mut self.0.get_or_insert_with(|| (Instant::now(), List::new())).1
    }

    /// After a write that failed, the list is not known.
    pub fn forget(&mut self) {
        *self.0 = None;
    }
}

impl State {
    /// A new run's state, and the client that it hears.
    pub fn start(client: &Client, is_plan: bool) -> (Arc<Self>, Client) {
        let state = Arc::new(Self { is_plan, ..Self::default() });
        let mut context = CallContext::default();
        context.mode.plan = is_plan;
        context.lookups = Some(Default::default());
        context.supervise(state.clone());
        (state, client.with_context(context))
    }

    pub fn handling(&self, client: &dyn Caller, write: &Descriptor) -> Arc<Handling> {
        let mut handlings = lock(&self.handlings);
        handlings.entry(write.name.clone()).or_insert_with(|| Handling::of(client.registry(), write).into()).clone()
    }

    pub async fn object(&self, client: &dyn Caller, reader: &Reader, params: &Params) -> Result<Json, Error> {
        match self.supposed(reader, params) {
            Some(object) => Ok(object),
            None => reader.read(client, params).await,
        }
    }

    pub fn supposed(&self, reader: &Reader, params: &Params) -> Option<Json> {
        lock(&self.objects).get(&reader.address(params)).cloned()
    }

    pub fn suppose(&self, reader: &Reader, params: &Params, object: Json) {
        if self.is_plan {
            lock(&self.objects).insert(reader.address(params), object);
        }
    }

    pub async fn list(
        &self,
        client: &dyn Caller,
        members: &Members,
        params: &Params,
        keep: bool,
    ) -> Result<HeldList, Error> {
        let is_fresh = |slot: &Slot| slot.as_ref().is_some_and(|(read, _)| self.is_plan || read.elapsed() < LIST_LIFE);
        let slot = {
            let (mut lists, address) = (lock(&self.lists), members::address(members, params));
            if lists.len() >= MANY_LISTS && lists.len() == lists.capacity() {
                lists
                    .retain(|_, slot| Arc::strong_count(slot) > 1 || slot.try_lock().is_ok_and(|slot| is_fresh(&slot)));
            }
            if keep { lists.entry(address).or_default().clone() } else { lists.remove(&address).unwrap_or_default() }
        };
        let mut slot = slot.lock_owned().await;
        if !is_fresh(&slot) {
            *slot = Some((Instant::now(), members::read(client, members, params).await?));
        }
        Ok(HeldList(slot))
    }
}

impl Supervisor for State {
    fn around<'a>(&'a self, step: &'a Step, next: Next<'a>) -> BoxFuture<'a, Result<Reply, Error>> {
        lock(&self.called).insert(step.descriptor.name.clone());
        if step.effect != Effect::Read {
            return next.send();
        }
        Box::pin(async move {
            let reply = next.send().await?;
            reply.as_json().into_iter().for_each(|json| self.names.learn(json));
            Ok(reply)
        })
    }
}
