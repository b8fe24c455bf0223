//! Answers what the explorer's API asks about a member, and clears their plans to run.

use std::path::PathBuf;
use std::sync::Arc;

use axum::http::Method;
use cordboard_executor::{Client, Error};
use cordboard_registry::{Descriptor, Effect, FieldPath, Json, JsonRef};
use cordboard_runs::{Plan, Start};
use futures_util::future::BoxFuture;

use super::approvals::{Approval, Status};
use super::member::Member;
use super::people::{self, JOURNALS};
use super::policy::{Judge, Needs, Size};
use super::supervisor::Supervised;
use crate::access::{Access, POLICY_REFUSAL, is_policy_refusal};
use crate::blocking;

const LOOKUP: &str = "x-lookup";

impl Member {
    /// Refuses a plan that the rules' fields or divisions do not allow.
    pub(super) async fn needs(&self, plan: &Plan) -> Result<Needs, Error> {
        let grant = self.grant();
        if !grant.has_conditions() {
            return Ok(Needs::default());
        }
        Judge::new(&grant, &self.unsupervised, Size::of(plan)).plan(plan).await.inspect_err(|error| {
            if is_policy_refusal(error) {
                self.common
                    .audit
                    .try_append(self.line("plan").with("operation", plan.operation()).failed("refused", error));
            }
        })
    }

    /// The approval under which this very plan may start. That of a run also covers resuming it.
    fn approval_of(&self, id: &str, plan: &Plan, start: Start, needs: &Needs) -> Result<Approval, Error> {
        let approvals = self.approvals();
        let digest = approvals.digest(plan)?;
        let is_theirs = |own: &Approval| own.author.id == self.person.id;
        // What is left of a run comes from its journal. Secrets are given anew, and may be other ones.
        let of_run = || {
            let goes_on = |own: &Approval| {
                own.status == Status::Applied && !own.has_expired() && own.plan == plan.id() && is_theirs(own)
            };
            (start == Start::Resume && plan.secrets().is_empty()).then(|| approvals.all().into_iter().find(goes_on))?
        };
        let approval = approvals.get(id).filter(|own| is_theirs(own) && own.digest == digest).or_else(of_run);
        let covers = |own: &Approval| needs.approvers.iter().all(|need| own.approvers.contains(need));
        let cause = match approval.map(|own| (own.status_now(), own)) {
            None => "ask for it on the page, or with POST /api/team/approvals",
            Some((_, own)) if !covers(&own) => "the policy has changed since that was asked for, so plan it again",
            Some((Status::Approved, own)) => return Ok(own),
            Some((Status::Applied, own)) if own.id != id => return Ok(own),
            Some((Status::Applied, _)) => "that has been used",
            Some((Status::Waiting, _)) => "it is waiting for that",
            Some((Status::Declined, _)) => "it was declined",
            Some((Status::Withdrawn, _)) => "the request was withdrawn",
            Some((Status::Expired, _)) => "the request has expired, so plan it again",
        };
        let reason = needs.reason.as_deref().unwrap_or_default();
        Err(Error::refused(format!("{POLICY_REFUSAL} this plan, so nothing was sent: {reason}; {cause}")))
    }
}

impl Access for Member {
    fn person(&self) -> Json {
        Json::object([("name", (&self.person.name).into()), ("email", self.person.email.as_ref().into())])
    }

    fn standing(&self) -> Json {
        let grant = self.grant();
        Json::object([("isAdmin", grant.is_admin().into()), ("meetsApprovals", grant.meets_approvals().into())])
    }

    fn permissions(&self) -> Option<Json> {
        self.membership()?.permissions.clone()
    }

    fn may_change(&self, edit: &Descriptor, field: &FieldPath, division: Option<&str>) -> bool {
        self.grant().may_change(edit, field, division)
    }

    fn journals_of_another(&self, run: &str) -> Option<PathBuf> {
        let is_plain = run.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        if !is_plain || !self.grant().is_admin() {
            return None;
        }
        let data = &self.common.config.data;
        let own = people::home(data, &self.org, &self.person);
        let mut folders = [own].into_iter().chain(people::homes(data, &self.org)).map(|home| home.join(JOURNALS));
        blocking::in_place(|| folders.find(|folder| folder.join(format!("{run}.jsonl")).is_file()))
    }

    fn review<'a>(&'a self, plan: &'a Plan, start: Start) -> BoxFuture<'a, Result<Option<String>, Error>> {
        Box::pin(async move {
            let needs = self.needs(plan).await?;
            let is_covered = || start == Start::Resume && self.approval_of("", plan, start, &needs).is_ok();
            Ok(needs.reason.clone().filter(|_| !is_covered()))
        })
    }

    fn clear<'a>(self: Arc<Self>, id: &'a str, plan: &'a Plan, start: Start) -> BoxFuture<'a, Result<Client, Error>> {
        Box::pin(async move {
            // Fields and divisions are judged at each request, so only an approval is worth these reads.
            let needs = if self.grant().may_need_approval() { self.needs(plan).await? } else { Needs::default() };
            let approval = needs.reason.as_ref().map(|_| self.approval_of(id, plan, start, &needs)).transpose();
            let approval = approval.inspect_err(|error| {
                self.common
                    .audit
                    .try_append(self.line("plan").with("operation", plan.operation()).failed("refused", error));
            })?;
            let undoes = plan.undoes().map(String::from);
            Ok(Supervised { member: self, size: Size::of(plan), approval, undoes }.client())
        })
    }

    fn note_run(&self, id: &str, run: &str) {
        let approvals = self.approvals();
        if approvals.get(id).is_none_or(|own| own.author.id != self.person.id) {
            return;
        }
        let applied = |own: Option<Approval>| {
            let own = own.ok_or_else(|| Error::refused("it is gone"))?;
            Ok::<_, Error>(Approval { status: Status::Applied, run: Some(run.into()), ..own })
        };
        // The held plan has become its run already, so it cannot start again either way.
        if let Err(error) = approvals.change(id, applied) {
            (self.common.warn)(&format!("the run {run} cannot be noted in its approval: {error}"));
        }
    }

    fn has_a_rule(&self) -> bool {
        !self.grant().is_empty()
    }

    fn offers(&self, descriptor: &Descriptor) -> bool {
        self.grant().offers(descriptor)
    }

    fn require(&self, descriptor: &Descriptor) -> Result<(), Error> {
        let grant = self.grant();
        if grant.offers(descriptor) { Ok(()) } else { Err(grant.refusal(&descriptor.name, descriptor.effect, None)) }
    }

    fn may_look_up(&self, method: &Method, route: &str) -> bool {
        let list = self.common.config.policy.registry.at_route(method, route);
        list.is_some_and(|list| self.grant().allows(&list.name, Effect::Read, None))
    }

    fn without_forbidden_lookups(&self, described: JsonRef<'_>) -> Json {
        if !described.text().contains(LOOKUP) {
            return described.to_owned();
        }
        if let Some(items) = described.items() {
            return Json::array(items.into_iter().map(|item| self.without_forbidden_lookups(item)));
        }
        let Some(members) = described.members() else { return described.to_owned() };
        let is_allowed = |lookup: JsonRef<'_>| {
            let method = lookup.at("method").and_then(|method| method.as_str()?.parse().ok());
            let route = lookup.at("route").and_then(JsonRef::as_str);
            method.zip(route).is_some_and(|(method, route)| self.may_look_up(&method, &route))
        };
        let kept = members.into_iter().filter(|(key, value)| key != LOOKUP || is_allowed(*value));
        Json::object(kept.map(|(key, value)| (key, self.without_forbidden_lookups(value))))
    }
}
