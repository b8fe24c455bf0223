//! Joins rows into a plan, and works out what each step needs.

use std::collections::HashMap;

use cordboard_registry::JsonRef;

use super::placeholder;
use super::row::PlannedRow;
use super::step::{Edit, Intent, Step};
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

    /// Makes room for rows of one step each, since growing would copy them all and touch the memory twice.
    pub fn reserve(&mut self, rows: usize) {
        self.plan.rows.reserve(rows);
        self.plan.steps.reserve(rows);
    }

    pub fn push(&mut self, mut row: PlannedRow, steps: Vec<Step>) -> usize {
        let first = self.plan.steps.len();
        let mut last_on = HashMap::new();
        for (index, mut step) in (first..).zip(steps) {
            let texts = step.secrets.iter().filter_map(|secret| secret.value.as_ref()).chain([&step.params]);
            let makers = texts.flat_map(|json| placeholder::find(json.text(), &self.makers)).map(|(_, maker)| *maker);
            let same_object = step.touches().into_iter().filter_map(|object| last_on.insert(object, index));
            let needs = Vec::from_iter(makers.chain(same_object));
            step.needs.extend(needs);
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
        let mut ids = step.ids();
        if let Some(own) = ids.last().filter(|_| is_delete) {
            step.needs.extend(self.touching.get(own).into_iter().flatten());
        }
        // One row's new object may refer to another's, which the platform keeps for as long as that is so.
        if let Intent::Delete { before: Some(before), .. } | Intent::Edit(Edit { before, .. }) = &step.intent
            && self.plan.is_composed
        {
            add_texts(before.view(), &mut ids);
        }
        ids.into_iter().for_each(|id| self.touching.entry(id).or_default().push(index));
    }
}

/// Every text in a value, keys included, since any of them may be an id.
pub fn add_texts(value: JsonRef<'_>, texts: &mut Vec<String>) {
    texts.extend(value.as_str().map(String::from));
    value.items().into_iter().flatten().for_each(|item| add_texts(item, texts));
    for (key, member) in value.members().unwrap_or_default() {
        texts.extend(key.contains('-').then(|| key.into_owned()));
        add_texts(member, texts);
    }
}

/// The system's randomness, as the standard library's hasher has it. `fastrand` alone seeds from the clock.
fn entropy() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), jiff::Timestamp::now())
}
