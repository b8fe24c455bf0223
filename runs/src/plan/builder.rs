//! Joins rows into a plan, and works out what each step needs.

use std::collections::HashMap;

use super::placeholder;
use super::row::PlannedRow;
use super::step::{Intent, Step};
use super::value::Plan;
use crate::org::Org;

pub struct PlanBuilder {
    pub plan: Plan,
    /// The step that each placeholder comes from.
    makers: HashMap<String, usize>,
    /// In an undo, the steps that touch each id.
    touching: HashMap<String, Vec<usize>>,
}

impl PlanBuilder {
    pub fn new(org: Org, operation: &str, row_count: usize) -> Self {
        let plan = Plan {
            id: format!("{:032x}", fastrand::Rng::with_seed(entropy()).u128(..)),
            made: format!("{:.0}", jiff::Timestamp::now()),
            org,
            operation: operation.to_owned(),
            row_count: row_count as u64,
            ..Plan::default()
        };
        Self { plan, makers: HashMap::new(), touching: HashMap::new() }
    }

    pub fn push(&mut self, mut row: PlannedRow, steps: Vec<Step>) -> usize {
        let first = self.plan.steps.len();
        let mut last_on = HashMap::new();
        for (index, mut step) in (first..).zip(steps) {
            let texts = step.secrets.iter().filter_map(|secret| secret.value.as_ref()).chain([&step.params]);
            let makers = texts.flat_map(|json| placeholder::find(json.text(), &self.makers)).map(|(_, maker)| *maker);
            let same_object = step.touches().into_iter().filter_map(|object| last_on.insert(object, index));
            step.needs = makers.chain(same_object).collect();
            if self.plan.undoes.is_some() {
                self.order_undo(&mut step, index);
            }
            step.needs.sort_unstable();
            step.needs.dedup();
            step.row = row.undoes.as_ref().map_or(Some(row.number), |undone| undone.row);
            if self.plan.row_count > 1 {
                for name in step.secrets.iter_mut().filter_map(|secret| secret.name.as_mut()) {
                    *name = format!("{}.{name}", row.number);
                }
            }
            self.makers.extend(step.placeholder.clone().map(|placeholder| (placeholder, index)));
            self.plan.steps.push(step);
        }
        row.steps = first..self.plan.steps.len();
        self.plan.scopes.append(&mut row.scopes);
        self.plan.rows.push(row);
        self.plan.rows.len() - 1
    }

    /// What the run created is deleted only once the run's later writes to it are undone.
    fn order_undo(&mut self, step: &mut Step, index: usize) {
        let is_delete = matches!(step.intent, Intent::Delete { .. });
        let ids = step.ids();
        if let Some(own) = ids.last().filter(|_| is_delete) {
            step.needs.extend(self.touching.get(own).into_iter().flatten());
        }
        ids.into_iter().for_each(|id| self.touching.entry(id).or_default().push(index));
    }
}

/// The system's randomness, as the standard library's hasher has it. `fastrand` alone seeds from the clock.
fn entropy() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), jiff::Timestamp::now())
}
