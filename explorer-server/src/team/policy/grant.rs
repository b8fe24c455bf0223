//! The rules that hold for one person, or for one service token.

use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_registry::{Descriptor, Effect, FieldPath};

use super::pins::Pins;
use super::rule::{Holders, NameKind, Policy, Rule, effects_of, holds_in};
use crate::access::POLICY_REFUSAL;
use crate::team::membership::Membership;

/// The policy and its pins at one moment.
pub struct InForce {
    pub policy: Arc<Policy>,
    pub pins: Pins,
    pub read_only: bool,
}

pub struct Grant {
    pub(super) source: Arc<InForce>,
    org: String,
    rules: Vec<Arc<Rule>>,
    membership: Option<Arc<Membership>>,
}

impl Grant {
    pub(super) fn new(
        source: Arc<InForce>,
        org: &str,
        membership: Option<Arc<Membership>>,
        rule: Option<&str>,
    ) -> Self {
        let holds = |own: &&Arc<Rule>| {
            let is_held = |person: &Arc<Membership>| own.everyone || source.pins.include(org, &own.holders, person);
            let is_named = rule.is_some() && own.name.as_deref() == rule;
            holds_in(&own.orgs, org) && (is_named || membership.as_ref().is_some_and(is_held))
        };
        let rules = source.policy.rules.iter().filter(holds).cloned().collect();
        Self { source, org: org.into(), rules, membership }
    }

    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    pub fn is_admin(&self) -> bool {
        let mut admins = self.source.policy.admins.iter();
        admins.any(|admins| holds_in(&admins.orgs, &self.org) && self.is_among(&admins.holders))
    }

    /// A service token is among none.
    fn is_among(&self, holders: &Holders) -> bool {
        self.membership.as_ref().is_some_and(|person| self.source.pins.include(&self.org, holders, person))
    }

    /// Where no approvers are named, the admins are.
    pub fn is_approver(&self, approvers: &Holders) -> bool {
        if approvers.is_empty() { self.is_admin() } else { self.is_among(approvers) }
    }

    pub fn has_conditions(&self) -> bool {
        self.rules.iter().any(|rule| !rule.is_plain())
    }

    pub fn may_need_approval(&self) -> bool {
        self.rules.iter().any(|rule| rule.approval.is_some())
    }

    /// Whether they may ever have to ask for an approval, or to give one.
    pub fn meets_approvals(&self) -> bool {
        let all = self.source.policy.rules.iter().filter(|rule| holds_in(&rule.orgs, &self.org));
        self.may_need_approval()
            || all.filter_map(|rule| rule.approval.as_ref()).any(|approval| self.is_approver(&approval.approvers))
    }

    /// Whether the person can run it themselves, with some params.
    pub fn offers(&self, descriptor: &Descriptor) -> bool {
        effects_of(descriptor).any(|effect| self.allows(&descriptor.name, effect, None))
    }

    pub fn allows(&self, name: &str, effect: Effect, task: Option<&str>) -> bool {
        self.covering(name, effect, task).next().is_some()
    }

    /// Whatever it changes, and with nobody's approval.
    pub fn allows_plainly(&self, name: &str, effect: Effect, task: Option<&str>) -> bool {
        self.covering(name, effect, task).any(|rule| rule.is_plain())
    }

    pub(super) fn covering<'a>(
        &'a self,
        name: &'a str,
        effect: Effect,
        task: Option<&'a str>,
    ) -> impl Iterator<Item = &'a Arc<Rule>> {
        let is_possible = effect == Effect::Read || !self.source.read_only;
        self.rules.iter().filter(move |rule| is_possible && rule.covers(name, effect, task))
    }

    /// Each rule that covers it, with what limits a write under that rule.
    pub fn reasons(&self, name: &str, effect: Effect) -> Vec<String> {
        let reason = |rule: &Arc<Rule>| {
            let conditions = rule.conditions().into_iter().filter(|_| effect != Effect::Read);
            Vec::from_iter([format!("the {rule}")].into_iter().chain(conditions)).join("; ")
        };
        self.covering(name, effect, None).map(reason).collect()
    }

    pub(super) fn is_in(&self, rule: &Rule, division: &str) -> bool {
        rule.divisions.iter().any(|own| self.source.pins.means(&self.org, NameKind::Division, own, division))
    }

    /// Whether some rule lets an edit change this field or a part of it, in this division if that is known.
    pub fn may_change(&self, edit: &Descriptor, field: &FieldPath, division: Option<&str>) -> bool {
        self.covering(&edit.name, edit.effect, None).any(|rule| {
            (rule.fields.is_empty() || rule.fields.iter().any(|own| own.covers(field) || field.covers(own)))
                && (rule.divisions.is_empty() || division.is_none_or(|division| self.is_in(rule, division)))
        })
    }

    pub fn permit(&self, descriptor: &Descriptor, effect: Effect, task: Option<&str>) -> Result<(), Error> {
        // Journals ask this to know which organisation a run belongs to.
        let is_token_check = descriptor.path == "/api/v2/tokens/me" && effect == Effect::Read;
        if is_token_check || self.allows(&descriptor.name, effect, task) {
            return Ok(());
        }
        Err(self.refusal(&descriptor.name, effect, task))
    }

    pub fn refusal(&self, name: &str, effect: Effect, task: Option<&str>) -> Error {
        if self.source.read_only && effect != Effect::Read {
            return Error::refused(format!("{POLICY_REFUSAL} {name}, a {effect}: this server is read-only"));
        }
        let need = task.map(|task| format!(", which {task} needs")).unwrap_or_default();
        Error::refused(format!(
            "{POLICY_REFUSAL} you {name}, a {effect}{need}. Whoever runs this server can add it to a rule for one of your \
             roles or groups: operations = [\"{name}\"], effects = [\"{effect}\"]"
        ))
    }
}
