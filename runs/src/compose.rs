//! Makes one plan from writes of many operations, for a caller that works out what they are.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use cordboard_executor::internal::Scope;
use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::{Json, Members, Params, WriteProfile};

use crate::context::RunContext;
use crate::journal::Journals;
use crate::members::request;
use crate::org::Org;
use crate::plan::{Change, Intent, Plan, PlanBuilder, PlannedRow, RowOutcome, Step, Upload};
use crate::planner::{Given, Planner, RowPlanner};
use crate::recent::Recent;
use crate::report::RowReport;
use crate::{calls, describe};

/// A plan while its rows are added, one at a time. Each is planned on the org as the earlier ones would leave it.
pub struct Composer {
    planner: Arc<Planner>,
    builder: PlanBuilder,
}

/// The writes of one row. Their params have ids, or the placeholders that earlier creations gave.
pub struct ComposedRow(Arc<RowPlanner>);

impl Journals {
    /// Waits until the org's reads show the last write that was journaled for it, if that was a moment ago.
    pub async fn catch_up(&self, client: &Client) -> Result<(), Error> {
        let (context, reader) = RunContext::start(client, true, Recent::of(self, &Org::of(client).await?));
        context.catch_up(&reader, |_| true).await.map(drop)
    }
}

impl Composer {
    /// `name` is what the history calls the run, such as `promote`.
    pub async fn start(client: &Client, journals: &Journals, name: &str) -> Result<Self, Error> {
        let org = Org::of(client).await?;
        let planner = Planner::new(client, Recent::of(journals, &org), false);
        planner.context.catch_up(&planner.client, |_| true).await?;
        // The number of rows is not known yet, so each secret is named as one of several rows' is.
        let mut builder = PlanBuilder::new(org, name, usize::MAX);
        (builder.plan.is_composed, builder.plan.label) = (true, journals.label.clone());
        Ok(Self { planner, builder })
    }

    /// The client to read the org with. It sends no write.
    pub fn client(&self) -> &Client {
        &self.planner.client
    }

    /// Reads from lists the objects that these edits or deletes name, where that takes fewer calls.
    pub async fn prefetch(&self, operation: &str, of_writes: &[Params]) -> Result<(), Error> {
        if let Some(view) = &self.planner.context.profile_of(self.client().registry(), operation)?.view {
            self.planner.prefetch(view, of_writes).await;
        }
        Ok(())
    }

    /// The next row. Add it or drop it before asking for another.
    pub fn row(&self) -> ComposedRow {
        ComposedRow(RowPlanner::new(&self.planner, self.builder.plan.rows.len(), true))
    }

    /// Adds a row, unless it has neither steps nor `trouble`, which says what it leaves out. `about` is shown as its
    /// params, and none of it is sent unless the rows numbered in `after` were, or their creations.
    pub fn add(&mut self, row: ComposedRow, about: Json, after: &[u64], trouble: Option<String>) -> Option<RowReport> {
        let mut steps = row.0.take_steps();
        if steps.is_empty() && trouble.is_none() {
            return None;
        }
        let rows = &self.builder.plan.rows;
        let earlier = after.iter().filter_map(|number| rows.get((*number as usize).checked_sub(1)?));
        let needed = |row: &PlannedRow| {
            let creation = row.steps.clone().find(|step| self.builder.plan.steps[*step].placeholder.is_some());
            creation.map_or(row.steps.clone(), |step| step..step + 1)
        };
        let needs = Vec::from_iter(earlier.flat_map(needed));
        steps.iter_mut().for_each(|step| step.needs.clone_from(&needs));
        // A list that is to be replaced must not only lose members.
        let removes =
            |step: &Step| matches!(&step.intent, Intent::Members(all) if all.iter().all(|own| own.after.is_none()));
        let mut additions: HashMap<Option<String>, Vec<usize>> = HashMap::new();
        for (index, step) in (self.builder.plan.steps.len()..).zip(&mut steps) {
            let to_its_list = additions.entry(step.object.clone()).or_default();
            if removes(step) { step.needs.extend(&*to_its_list) } else { to_its_list.push(index) }
        }
        let mut planned = PlannedRow { number: rows.len() as u64 + 1, params: about, ..PlannedRow::default() };
        let outcome = if steps.is_empty() { RowOutcome::Failed } else { RowOutcome::Planned };
        planned.settle(outcome, trouble.map(|cause| Error::new(ErrorKind::InPart, cause)));
        let index = self.builder.push(planned, steps);
        Some(self.builder.plan.report(&self.builder.plan.rows[index]))
    }

    /// The plan, unless it changes more than is allowed among these objects.
    pub fn finish(self, scopes: Vec<Scope>) -> Result<Plan, Error> {
        let mut plan = self.builder.plan;
        (plan.row_count, plan.scopes) = (plan.rows.len() as u64, scopes);
        let plan = self.planner.finish(plan)?;
        plan.check_changes(self.planner.client.context().max_changes).map(|()| plan)
    }
}

impl ComposedRow {
    fn profile(&self, operation: &str) -> Result<Arc<WriteProfile>, Error> {
        self.0.planner.context.profile_of(self.0.registry(), operation)
    }

    /// Plans a creation, a delete, or an edit of the fields that the body gives. The result is what is known of the
    /// reply, with a placeholder for a new id.
    pub async fn write(&self, operation: &str, params: &Params) -> Result<Json, Error> {
        self.write_as(operation, params, Given::Cells(&[])).await
    }

    /// Plans a PUT that may be what makes its object.
    pub async fn put(&self, operation: &str, params: &Params) -> Result<Json, Error> {
        self.write_as(operation, params, Given::Request).await
    }

    async fn write_as(&self, operation: &str, params: &Params, given: Given<'_>) -> Result<Json, Error> {
        let (profile, first) = (self.profile(operation)?, self.0.step_count());
        Box::pin(self.0.write(&profile, params, given)).await.inspect_err(|_| self.0.truncate(first))
    }

    /// Plans an edit of an object that exists. `change` is given it as it is now, in the terms of the write's body.
    pub async fn edit(
        &self,
        operation: &str,
        ids: &Params,
        change: impl FnOnce(&Json) -> Json + Send,
    ) -> Result<(), Error> {
        let profile = self.profile(operation)?;
        let view = profile.view.as_ref().ok_or_else(|| Error::refused("the object cannot be read first"))?;
        let current = Box::pin(self.0.planner.object(view, ids)).await?;
        Box::pin(self.0.edit_to(&profile, view, ids, &current, change(&current))).await.map(drop)
    }

    /// Takes a list to be empty, since its owner is deleted for now and the platform does not serve it.
    pub async fn start_empty(&self, members: &Members, owner: &Params) {
        self.0.planner.context.start_empty(members, owner).await;
    }

    /// Plans to give one member of a list these values, or with `None` to remove it. `owner` has the list's ids.
    pub async fn member(
        &self,
        members: &Members,
        owner: &Params,
        key: &BTreeMap<String, String>,
        wanted: Option<&BTreeMap<String, Json>>,
    ) -> Result<(), Error> {
        let (planner, registry) = (&self.0.planner, self.0.registry());
        let list = Box::pin(planner.context.list(&planner.client, members, owner, false));
        let now = list.await?.list().members.get(key).cloned();
        for mut call in request::to_member(registry, members, owner, key, now.as_ref(), wanted)? {
            let is_type = |key: &str| registry.kinds().is_type_field(key) && call.operation.param(key).is_some();
            for (key, value) in calls::filtered(owner, is_type).iter() {
                call.params.set(key, value.clone());
            }
            self.write(&call.operation.name, &call.params).await?;
        }
        Ok(())
    }

    /// Plans a write that sends a file as the `field` of the object called `name`. The result is a placeholder for
    /// that object's id.
    pub fn upload(
        &self,
        operation: &str,
        params: &Params,
        upload: Upload,
        [summary, name, field]: [&str; 3],
        irreversible: Option<&str>,
    ) -> Result<String, Error> {
        let profile = self.profile(operation)?;
        self.0.planner.client.permits(&profile.write, profile.write.effect)?;
        upload.form.iter().try_for_each(|_| self.0.planner.client.permits_forms())?;
        let changes = vec![Change { field: field.to_owned(), before: None, after: Some("the source's file".into()) }];
        let kind = upload.replaces.as_ref().map(|replaced| replaced.kind.clone());
        let (irreversible, call) = (irreversible.map(String::from), describe::call(&profile, params));
        let step =
            Step { changes, irreversible, kind: kind.or(call.kind.clone()), upload: Some(upload.into()), ..call };
        let id = self.0.push_with_placeholder(step, &profile);
        self.0.amend(|step| (step.summary, step.target) = (summary.to_owned(), name.to_owned()));
        self.0.planner.context.names.add(&BTreeMap::from([(id.clone(), name.to_owned())]));
        Ok(id)
    }

    /// Plans the call that a write rule spells out, such as `POST /objects/{id}`.
    pub async fn call(&self, template: &str, values: &[(&str, Json)]) -> Result<(), Error> {
        let value = |name: &str| values.iter().find(|(own, _)| *own == name).map(|(_, value)| value.clone());
        let call = calls::from_template(self.0.registry(), template, value)?;
        self.write(&call.operation.name, &call.params).await.map(drop)
    }

    /// Says why its last step cannot be undone wholly.
    pub fn cannot_be_undone(&self, reason: &str) {
        self.0.amend(|step| step.irreversible = Some(reason.to_owned()));
    }

    /// Adds to the note on its last step.
    pub fn note(&self, note: &str) {
        self.0.amend(|step| step.add_note(note));
    }
}

impl std::fmt::Debug for Composer {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Composer").finish_non_exhaustive()
    }
}

impl std::fmt::Debug for ComposedRow {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("ComposedRow").finish_non_exhaustive()
    }
}
