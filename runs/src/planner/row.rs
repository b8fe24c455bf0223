//! The steps of one row, as they are found.

use std::sync::{Arc, Mutex};

use cordboard_registry::{Params, Registry, WriteProfile};

use super::org_view::Planner;
use crate::describe;
use crate::plan::{Step, placeholder};
use crate::sync::lock;

pub struct RowPlanner {
    pub planner: Arc<Planner>,
    /// Its place among the plan's rows.
    index: usize,
    /// Whether a later write of the plan may touch the same object, or use the reply.
    pub recurs: bool,
    steps: Mutex<Vec<Step>>,
    /// The params of the row's own operation, as they would be sent.
    pub sent: Mutex<Option<Params>>,
}

impl RowPlanner {
    pub fn new(planner: &Arc<Planner>, index: usize, recurs: bool) -> Arc<Self> {
        Arc::new(Self { planner: planner.clone(), index, recurs, steps: Mutex::default(), sent: Mutex::default() })
    }

    pub fn registry(&self) -> &Registry {
        self.planner.client.registry()
    }

    pub fn push(&self, mut step: Step, profile: &WriteProfile) {
        describe::add_names(&mut step, profile, &self.planner.context.names);
        lock(&self.steps).push(step);
    }

    /// Adds a step whose reply has an id, and gives what stands for that id.
    pub fn push_with_placeholder(&self, mut step: Step, profile: &WriteProfile) -> String {
        describe::add_names(&mut step, profile, &self.planner.context.names);
        let mut steps = lock(&self.steps);
        let id = placeholder::id(self.index + 1, steps.len() + 1);
        steps.push(Step { placeholder: Some(id.clone()), ..step });
        id
    }

    /// Gives the last step a note.
    pub fn note(&self, note: Option<String>) {
        self.amend(|step| step.note = note);
    }

    /// Changes the last step.
    pub fn amend(&self, change: impl FnOnce(&mut Step)) {
        if let Some(step) = lock(&self.steps).last_mut() {
            change(step);
        }
    }

    pub fn step_count(&self) -> usize {
        lock(&self.steps).len()
    }

    /// Takes back the steps after the first `count`, of a write that then failed.
    pub fn truncate(&self, count: usize) {
        lock(&self.steps).truncate(count);
    }

    pub fn take_steps(&self) -> Vec<Step> {
        std::mem::take(&mut lock(&self.steps))
    }
}
