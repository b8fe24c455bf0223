//! Groups a plan's steps into requests, and orders those that must not overtake each other.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use cordboard_executor::Client;
use cordboard_registry::{Descriptor, MemberChange, ObjectView, PREVIEW_ID, Params, Reversal, WriteProfile, WriteRule};

use crate::context::RunContext;
use crate::members::request::{self, Route};
use crate::plan::{Cost, Intent, Plan, Step};
use crate::sync::lock;
use crate::{batch, calls, read};

/// How many objects one call reads again.
const READ_TOGETHER: usize = 100;

/// Steps that are sent together.
#[derive(Default)]
pub struct Job {
    pub steps: Vec<usize>,
    /// The jobs that must end first.
    pub after: Vec<usize>,
    items: usize,
}

/// Finds the routes on which steps can be joined.
pub struct Routes {
    client: Client,
    context: Arc<RunContext>,
    /// The operations that change each list, and that the client may call.
    writes: Mutex<HashMap<String, Vec<Arc<Descriptor>>>>,
}

impl Routes {
    pub fn new(client: &Client, context: &Arc<RunContext>) -> Self {
        Self { client: client.clone(), context: context.clone(), writes: Mutex::default() }
    }

    pub fn profile(&self, step: &Step) -> Option<Arc<WriteProfile>> {
        self.context.profile_of(self.client.registry(), &step.operation).ok()
    }

    /// A member step's own operation.
    pub fn own(&self, step: &Step) -> Option<Route> {
        let profile = self.profile(step)?;
        let Reversal::Members(members) = &profile.reversal else { return None };
        Some(Route { write: profile.write.clone(), members: (**members).clone(), params: step.revealed_params().ok()? })
    }

    /// The operation that takes its members together with others'.
    pub fn in_bulk(&self, step: &Step) -> Option<Route> {
        let (registry, Intent::Members(deltas)) = (self.client.registry(), &step.intent) else { return None };
        let own = self.own(step)?;
        if batch::most(registry, &own.write).is_some() {
            return Some(own);
        }
        let mut writes = lock(&self.writes);
        let writes = writes.entry(own.members.list.clone()).or_insert_with(|| {
            let mut all = request::writes_of(registry, &own.members);
            // A policy that allows each change singly need not allow this way of making them.
            all.retain(|write| {
                let mut effects = [write.effect].into_iter().chain(write.effect_when.as_ref().map(|when| when.effect));
                batch::most(registry, write).is_some()
                    && effects.all(|effect| self.client.permits(write, effect).is_ok())
            });
            all
        });
        own.in_bulk(registry, writes, deltas).filter(|_| own.members.change != MemberChange::Replace)
    }

    /// What joinable steps share, how many items a request takes, and how many this step has.
    fn joining(&self, step: &Step) -> Option<(String, usize, usize)> {
        match &step.intent {
            Intent::Members(deltas) => {
                let route = self.in_bulk(step)?;
                Some((route.identity(), batch::most(self.client.registry(), &route.write)?, deltas.len()))
            }
            Intent::Create { .. } => {
                let most = batch::most(self.client.registry(), &self.profile(step)?.write)?;
                let params = calls::filtered(&Params::from_json(step.params.view()).ok()?, |key| key != "body");
                Some((format!("{} {}", step.operation, calls::to_json(&params)), most, step.body()?.items()?.len()))
            }
            _ => None,
        }
    }

    pub fn jobs(&self, plan: &Plan) -> Vec<Job> {
        let (mut jobs, mut job_of) = (Vec::<Job>::new(), Vec::<usize>::new());
        let (mut open, mut last_on, mut last_in_row) = (HashMap::new(), HashMap::new(), HashMap::new());
        for (index, step) in plan.steps.iter().enumerate() {
            let same_object = step.touches().into_iter().filter_map(|object| last_on.insert(object, index));
            let mut after = Vec::from_iter(same_object.chain(step.needs.iter().copied()).map(|step| job_of[step]));
            let in_row = last_in_row.insert(step.row, index).map(|step| job_of[step]);
            let joining = self.joining(step);
            let joined = joining.as_ref().and_then(|(key, most, items)| {
                let job: usize = *open.get(key)?;
                let is_free = after.iter().all(|other| *other < job) && in_row.is_none_or(|other| other <= job);
                (is_free && jobs[job].items + items <= *most).then_some(job)
            });
            let job = joined.unwrap_or_else(|| {
                jobs.push(Job::default());
                jobs.len() - 1
            });
            after.extend(in_row.filter(|other| *other != job));
            if let Some((key, _, items)) = joining {
                open.insert(key, job);
                jobs[job].items += items;
            }
            jobs[job].steps.push(index);
            jobs[job].after.extend(after);
            job_of.push(job);
        }
        for job in &mut jobs {
            job.after.sort_unstable();
            job.after.dedup();
        }
        jobs
    }

    /// The edits whose objects are read again together. Only a version makes an early read safe.
    pub fn read_together(&self, plan: &Plan) -> Vec<Vec<usize>> {
        let is_guarded = |view: &ObjectView| {
            let is_listed = read::listed_kind(view).is_some_and(|kind| kind.list.is_some());
            is_listed && view.rules().any(|rule| matches!(rule, WriteRule::StaleVersion { .. }))
        };
        let mut by_operation: HashMap<&str, Vec<usize>> = HashMap::new();
        let mut seen = HashSet::new();
        for (index, step) in plan.steps.iter().enumerate() {
            let is_first =
                step.object.as_ref().is_some_and(|object| seen.insert(object) && !object.contains(PREVIEW_ID));
            if is_first && matches!(step.intent, Intent::Edit(_)) {
                by_operation.entry(&step.operation).or_default().push(index);
            }
        }
        let is_worth_it = |steps: &Vec<usize>| {
            steps.len() > 1
                && self.profile(&plan.steps[steps[0]]).is_some_and(|own| own.view.as_ref().is_some_and(is_guarded))
        };
        let groups = by_operation.into_values().filter(is_worth_it);
        groups.flat_map(|steps| Vec::from_iter(steps.chunks(READ_TOGETHER).map(<[usize]>::to_vec))).collect()
    }

    /// `pages` is the reads of lists of members.
    pub fn cost(&self, plan: &Plan, pages: u64) -> Cost {
        let of_job = |job: &Job| {
            let step = &plan.steps[job.steps[0]];
            let is_read = || self.profile(step).is_some_and(|profile| profile.view.is_some());
            let chosen_ids = job.steps.iter().filter(|step| plan.steps[**step].object.is_some() && job.items > 0);
            let checks =
                if matches!(step.intent, Intent::Create { .. }) { chosen_ids.count() } else { usize::from(is_read()) };
            1 + checks + step.extra_requests
        };
        let saved: usize = self.read_together(plan).iter().map(|steps| steps.len() - 1).sum();
        let calls = self.jobs(plan).iter().map(of_job).sum::<usize>() - saved;
        Cost::of(calls as u64 + pages, self.client.calls_per_minute())
    }
}
