//! The org as a plan's earlier steps would leave it.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use cordboard_executor::{CallContext, Client, Error};
use cordboard_registry::{Json, Members, ObjectView, PREVIEW_ID, Params};

use super::shared_reads::SharedReads;
use crate::apply::jobs::Routes;
use crate::context::RunContext;
use crate::plan::{Intent, Plan};
use crate::read;
use crate::recent::Recent;
use crate::sync::lock;

/// What the rows of one plan share. Objects and lists are known by their addresses.
pub struct Planner {
    pub client: Client,
    pub context: Arc<RunContext>,
    pub may_replace: bool,
    pub known: Mutex<Known>,
    pub shared_reads: Arc<SharedReads>,
}

#[derive(Default)]
pub struct Known {
    /// Objects that lists gave whole.
    pub listed: HashMap<String, Json>,
    /// Objects that steps change. `None` is one that they delete.
    pub expected: HashMap<String, Option<Json>>,
    /// Those that steps create, and the fields that steps edit.
    pub new: HashSet<String>,
    pub edited: HashMap<String, Vec<String>>,
    /// Lists of members that steps change, with the params that name them.
    pub changed_lists: HashMap<String, (Members, Params)>,
    /// The pages of each list that applying reads again.
    pub pages: HashMap<String, u64>,
}

impl Planner {
    pub fn new(client: &Client, recent: Recent, may_replace: bool) -> Arc<Self> {
        let (context, client) = RunContext::start(client, true, recent);
        Arc::new(Self { client, context, may_replace, known: Mutex::default(), shared_reads: Arc::default() })
    }

    /// For a task, whose handler reads what the planning of its writes, and its other rows, would read again.
    pub fn sharing_reads(client: &Client, recent: Recent, may_replace: bool) -> Arc<Self> {
        let (context, client) = RunContext::start(client, true, recent);
        let (shared_reads, mut sharing) = (Arc::<SharedReads>::default(), CallContext::default());
        sharing.supervise(shared_reads.clone());
        Arc::new(Self {
            client: client.with_context(sharing),
            context,
            may_replace,
            known: Mutex::default(),
            shared_reads,
        })
    }

    /// Reads these objects from lists, where that takes fewer calls than reading each.
    pub async fn prefetch(&self, view: &ObjectView, of_writes: &[Params]) {
        let listed = read::objects(&self.client, view, of_writes, true).await;
        lock(&self.known).listed.extend(listed);
    }

    pub async fn object(&self, view: &ObjectView, params: &Params) -> Result<Json, Error> {
        let address = view.address(params);
        let listed = {
            let mut known = lock(&self.known);
            match known.expected.get(&address) {
                Some(Some(object)) => return Ok(view.as_body(object)),
                Some(None) => return Err(Error::refused("an earlier step deletes it")),
                None => known.listed.remove(&address),
            }
        };
        self.context.object(&self.client, view, params, listed).await
    }

    /// The object as a read gives it, unless it is gone or deleted, or will be. Planned edits are not in it, since
    /// they are in the terms of their own bodies.
    pub async fn live_object(&self, view: &ObjectView, params: &Params) -> Result<Option<Json>, Error> {
        let address = view.address(params);
        let expected = lock(&self.known).expected.get(&address).cloned();
        if let Some(expected) = expected.filter(|object| object.is_none() || self.is_new(&address)) {
            return Ok(expected);
        }
        match self.context.object(&self.client, view, params, None).await {
            Err(error) if read::is_gone(&error) => Ok(None),
            object => object.map(|object| Some(object).filter(|object| !view.is_deleted(object))),
        }
    }

    /// The plan, with its cost and the operations that making it called.
    pub fn finish(&self, mut plan: Plan) -> Result<Plan, Error> {
        // A sheet of reads is for no one org.
        for step in plan.steps.iter().filter(|step| step.intent != Intent::Read) {
            plan.org.add_destination(&self.client, step.service.as_deref())?;
        }
        let cost = Routes::new(&self.client, &self.context).cost(&plan, lock(&self.known).pages.values().sum());
        Ok(Plan { cost, called: lock(&self.context.called).clone(), ..plan })
    }

    /// Whether an earlier step creates the object, or the one that it is a part of.
    pub fn is_new(&self, address: &str) -> bool {
        address.contains(PREVIEW_ID) || lock(&self.known).new.contains(address)
    }

    /// The fields of an object that the steps so far edit.
    pub fn edited(&self, address: &str) -> Vec<String> {
        lock(&self.known).edited.get(address).cloned().unwrap_or_default()
    }
}
