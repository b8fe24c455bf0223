//! Holds a write against the fields, divisions and approvals of the rules that cover it.

use std::sync::Arc;

use cordboard_executor::{Client, Error};
use cordboard_registry::{Effect, FieldPath, Params};
use cordboard_runs::Plan;

use super::footprint::{Reader, Subject};
use super::grant::Grant;
use super::rule::{Holders, Rule, listed};
use crate::access::POLICY_REFUSAL;

/// How much the change that a write is part of concerns.
#[derive(Clone, Copy)]
pub enum Size {
    Rows(usize),
    /// It comes from no plan that the server holds, so any number of others may follow it.
    Unknown,
}

/// The approvals that some writes need. One person must satisfy them all.
#[derive(Default)]
pub struct Needs {
    /// For each, those of whom any one will do.
    pub approvers: Vec<Vec<Holders>>,
    /// Such as "the rule at line 4 needs a second person's approval for deletes".
    pub reason: Option<String>,
}

impl Size {
    pub fn of(plan: &Plan) -> Self {
        Self::Rows(plan.steps().iter().map(|step| step.reach()).sum())
    }
}

pub struct Judge<'a> {
    grant: &'a Grant,
    client: &'a Client,
    reader: Reader<'a>,
    size: Size,
    pub needs: Needs,
}

impl<'a> Judge<'a> {
    /// The client must be under no policy.
    pub fn new(grant: &'a Grant, client: &'a Client, size: Size) -> Self {
        Self { grant, client, reader: Reader::new(client), size, needs: Needs::default() }
    }

    /// What it shows is only a forecast: each request is judged again as it is sent.
    pub async fn plan(mut self, plan: &Plan) -> Result<Needs, Error> {
        let registry = self.client.registry();
        let is_task = plan.undoes().is_none() && registry.get(plan.operation()).is_ok_and(|own| own.has_logic());
        let (task, has_rows) = (is_task.then(|| plan.operation()), plan.totals().rows > 1);
        for step in plan.steps() {
            let (descriptor, params) = (registry.get(&step.operation)?, Params::from_json(step.shown_params().view())?);
            let judged =
                self.write(&Subject { descriptor: &descriptor, params: &params, task, step: Some(step) }).await;
            match (judged, step.row.filter(|_| has_rows)) {
                (Err(error), Some(row)) => return Err(error.during(format!("row {row} ({})", step.target))),
                (judged, _) => judged?,
            }
        }
        Ok(self.needs)
    }

    /// Refuses it, or notes the approvals that it needs. A write that no rule covers is for `permit` to refuse.
    pub async fn write(&mut self, subject: &Subject<'_>) -> Result<(), Error> {
        let (grant, effect) = (self.grant, subject.effect());
        if effect == Effect::Read {
            return Ok(());
        }
        self.under(subject, grant.covering(&subject.descriptor.name, effect, subject.task).collect()).await?;
        // What limits a task limits its writes, whichever rule lets it make them.
        let Some(task) = subject.task else { return Ok(()) };
        let of_task = [Effect::Write, Effect::Delete].map(|effect| grant.covering(task, effect, None));
        self.under(subject, of_task.into_iter().flatten().collect()).await
    }

    async fn under(&mut self, subject: &Subject<'_>, mut rules: Vec<&Arc<Rule>>) -> Result<(), Error> {
        if rules.is_empty() || rules.iter().any(|rule| rule.is_plain()) {
            return Ok(());
        }
        let limits =
            listed(rules.iter().map(|rule| format!("the {rule} allows it {}", rule.conditions().join(" and "))));
        let refuse =
            |what: String| Error::refused(format!("{POLICY_REFUSAL} you {} {what}: {limits}", subject.descriptor.name));
        if rules.iter().any(|rule| !rule.divisions.is_empty()) {
            let divisions = self.reader.divisions(subject).await?;
            let fits =
                |rule: &Rule| divisions.as_ref().is_ok_and(|all| all.iter().all(|id| self.grant.is_in(rule, id)));
            rules.retain(|rule| rule.divisions.is_empty() || fits(rule));
            match divisions {
                _ if !rules.is_empty() => {}
                Ok(_) => return Err(refuse("in that division".into())),
                Err(reason) => return Err(refuse(format!("here, since {reason}"))),
            }
        }
        if rules.iter().all(|rule| rule.fields.is_empty()) {
            self.note(subject, &rules);
            return Ok(());
        }
        match self.reader.fields(subject).await? {
            Ok(fields) if fields.is_empty() => {
                // Even a write that changes nothing may set something off, so it must be one that the rule is about.
                let takes = |field: &FieldPath| {
                    subject.descriptor.body().is_some_and(|body| field.shape(&body.shape).is_some())
                };
                rules.retain(|rule| rule.fields.is_empty() || rule.fields.iter().any(takes));
                if rules.is_empty() {
                    return Err(refuse("here, since it takes none of the fields".into()));
                }
                self.note(subject, &rules);
            }
            Ok(fields) => {
                let mut barred = Vec::new();
                for field in fields {
                    let mut own = rules.clone();
                    own.retain(|rule| rule.fields.is_empty() || rule.fields.iter().any(|own| own.covers(&field)));
                    if own.is_empty() { barred.push(field) } else { self.note(subject, &own) }
                }
                if !barred.is_empty() {
                    return Err(refuse(format!("to change {}", listed(barred))));
                }
            }
            Err(reason) => {
                rules.retain(|rule| rule.fields.is_empty());
                if rules.is_empty() {
                    return Err(refuse(format!("here, since {reason}")));
                }
                self.note(subject, &rules);
            }
        }
        Ok(())
    }

    /// Any one of the rules allows it, so it needs approval only if they all say so.
    fn note(&mut self, subject: &Subject<'_>, rules: &[&Arc<Rule>]) {
        let is_over = |most: usize| !matches!(self.size, Size::Rows(rows) if rows <= most);
        let asked = rules.iter().map(|rule| {
            let approval = rule.approval.as_ref();
            approval
                .filter(|own| own.always || (own.deletes && subject.removes()) || own.over_rows.is_some_and(is_over))
        });
        let Some(asked) = asked.collect::<Option<Vec<_>>>() else { return };
        let approvers = Vec::from_iter(asked.iter().map(|approval| approval.approvers.clone()));
        if !self.needs.approvers.contains(&approvers) {
            self.needs.approvers.push(approvers);
            self.needs.reason.get_or_insert(format!("the {} needs a second person's approval {}", rules[0], asked[0]));
        }
    }
}
