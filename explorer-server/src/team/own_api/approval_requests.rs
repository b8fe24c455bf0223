//! Asking for a plan's approval, and deciding on it.

use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use cordboard_executor::Error;
use cordboard_registry::Json;
use cordboard_runs::Plan;
use serde::Deserialize;
use tower::ServiceExt;

use super::asker::Asker;
use crate::api::held::{self, Held};
use crate::api::{read_request, row_json};
use crate::respond::{Answer, Failure, encoded, extended, ok};
use crate::team::approvals::{Approval, Status, VERSION};
use crate::team::audit::Line;
use crate::team::member::Member;
use crate::team::session::{Session, now};
use crate::team::site::Site;

const LONGEST_TEXT: usize = 1000;
const MOST_WAITING: usize = 50;
const LONGEST_ANSWER: usize = 1 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Asking {
    plan: String,
    reason: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Decision {
    comment: String,
}

fn text(key: &str, given: &str) -> Result<Option<String>, Error> {
    if given.chars().count() > LONGEST_TEXT {
        return Err(Error::refused(format!("the {key} is over the limit of {LONGEST_TEXT} characters")));
    }
    Ok(Some(given.trim().to_owned()).filter(|text| !text.is_empty()))
}

fn conflict(message: &str) -> Failure {
    Failure::refused(StatusCode::CONFLICT, message)
}

fn may_see(member: &Member, approval: &Approval) -> bool {
    let grant = member.grant();
    approval.author.id == member.person.id || approval.is_for(&member.person, &grant) || grant.is_admin()
}

fn visible(member: &Member, approval: Option<Approval>) -> Result<Approval, Failure> {
    let unknown = || Failure::refused(StatusCode::NOT_FOUND, "there is no such request for approval");
    approval.filter(|approval| may_see(member, approval)).ok_or_else(unknown)
}

fn shown(member: &Member, approval: &Approval) -> Result<Json, Error> {
    let status = approval.status_now();
    Ok(Json::object([
        ("id", (&approval.id).into()),
        ("status", encoded(&status)?),
        ("author", encoded(&approval.author)?),
        ("reason", (&approval.reason).into()),
        ("why", (&approval.why).into()),
        ("operation", (&approval.operation).into()),
        ("summary", (&approval.summary).into()),
        ("writes", approval.writes.into()),
        ("asked", approval.asked.into()),
        ("expires", approval.expires.into()),
        ("decider", encoded(&approval.decider)?),
        ("comment", approval.comment.as_ref().into()),
        ("run", approval.run.as_ref().into()),
        ("isOwn", (approval.author.id == member.person.id).into()),
        ("canDecide", (status == Status::Waiting && approval.is_for(&member.person, &member.grant())).into()),
    ]))
}

fn line(member: &Member, approval: &Approval, outcome: &str) -> Line {
    let line = member.line("approval").with("approval", &approval.id).with_person("author", &approval.author);
    let line = line.with("operation", &approval.operation).with("writes", approval.writes);
    line.with("reason", &approval.reason).with("comment", approval.comment.as_ref()).with("outcome", outcome)
}

/// Tells the chat channel who and what, and never a reason, a name of an object or a value, which may be secret.
fn announce(Asker { site, active }: &Asker, approval: &Approval, what: &str) {
    let (common, org) = (site.common.clone(), active.member.org.clone());
    let Some(link) = common.config.webhook.clone() else { return };
    let words = format!(
        "{} {what}: {} by {}, {} write{}.",
        active.member.person.name,
        approval.operation,
        approval.author.name,
        approval.writes,
        if approval.writes == 1 { "" } else { "s" },
    );
    // A chat service reads these as a mention or a link.
    let words = words.replace(['<', '>', '@', '[', ']'], " ");
    let text = format!("{words} {}/approvals/{}", site.address.main_origin(), approval.id);
    tokio::spawn(async move {
        let Some(tenant) = common.config.tenants.iter().find(|tenant| tenant.id == org) else { return };
        if let Err(error) = tenant.post_to_webhook(&link, &Json::object([("text", text.into())])).await {
            (common.warn)(&format!("the approvals' webhook was not told: {error}"));
        }
    });
}

/// Those that the person asked for or may decide on, and for an admin all. Newest first.
pub async fn list(State(Asker { active, .. }): State<Asker>) -> Answer {
    let (member, all) = (&active.member, active.member.approvals().all());
    let listed = all.iter().filter(|approval| may_see(member, approval)).map(|approval| shown(member, approval));
    ok(&listed.collect::<Result<Vec<_>, _>>()?.into())
}

pub async fn show(State(Asker { active, .. }): State<Asker>, Path(id): Path<String>) -> Answer {
    let (member, approvals) = (&active.member, active.member.approvals());
    let approval = visible(member, approvals.get(&id))?;
    let details = approvals.details(&id).ok_or_else(|| conflict("its plan can no longer be shown"))?;
    ok(&extended(&shown(member, &approval)?, [("plan", details)]))
}

fn details(plan: &Plan) -> Result<Json, Error> {
    let request = |step: &cordboard_runs::Step| {
        Json::object([("operation", (&step.operation).into()), ("params", step.shown_params().clone())])
    };
    Ok(Json::object([
        ("rows", Json::array(plan.rows().map(|row| row_json(&row)))),
        ("steps", Json::array(plan.steps().iter().map(request))),
        ("totals", encoded(&plan.totals())?),
        ("undoes", plan.undoes().into()),
    ]))
}

pub async fn ask(State(asker): State<Asker>, body: Bytes) -> Answer {
    let Asking { plan: id, reason } = read_request(&body, "{plan, reason}")?;
    let reason = text("reason", &reason)?.ok_or_else(|| Error::refused("give the approver a reason"))?;
    let (member, server) = (&asker.active.member, &asker.active.server);
    let (org, approvals) = (server.orgs.open(None)?, member.approvals());
    let Held::Waiting(waiting) = held::take(server, &org, &id).await? else {
        return Err(conflict("that plan has been applied"));
    };
    // Asking twice is harmless, and does not reopen what was declined.
    if let Some(earlier) = approvals.get(&id) {
        return ok(&shown(member, &earlier)?);
    }
    let is_waiting = |own: &&Approval| own.author.id == member.person.id && own.status_now() == Status::Waiting;
    if approvals.all().iter().filter(is_waiting).count() >= MOST_WAITING {
        return Err(conflict(&format!("{MOST_WAITING} of your requests are waiting already; withdraw one first")));
    }
    let (plan, needs) = (&waiting.plan, member.needs(&waiting.plan).await?);
    let summary = server.registry().get(plan.operation()).map_or(plan.operation().into(), |own| own.summary.clone());
    let approval = Approval {
        version: VERSION,
        author: member.person.clone(),
        session: member.token.is_none().then(|| asker.active.session.name.clone()),
        reason,
        why: needs.reason.ok_or_else(|| conflict("that plan needs no approval, so apply it"))?,
        operation: plan.operation().into(),
        summary: if plan.undoes().is_some() { format!("Undo: {summary}") } else { summary },
        writes: plan.steps().len(),
        plan: plan.id().into(),
        digest: approvals.digest(plan)?,
        approvers: needs.approvers,
        asked: now(),
        expires: now() + member.common.config.approval_life.as_secs() * 1000,
        status: Status::Waiting,
        decider: None,
        comment: None,
        run: None,
        id: id.clone(),
    };
    held::renew(server, &org, &id)?;
    approvals.put_details(&id, &details(plan)?)?;
    member.common.audit.append_or_refuse(line(member, &approval, "requested"))?;
    let approval = approvals.change(&id, |_| Ok::<_, Error>(approval))?;
    announce(&asker, &approval, "asks for approval");
    ok(&shown(member, &approval)?)
}

/// Adds `problem` if the run could not start, in which case its author can apply it.
pub async fn approve(State(asker): State<Asker>, Path(id): Path<String>, body: Bytes) -> Answer {
    let member = &asker.active.member;
    // An approver's standing is read now, and is not one from minutes ago.
    member.force_recheck();
    if !asker.site.sessions.recheck(&asker.active, Duration::ZERO).await? {
        return Err(Failure::refused(StatusCode::UNAUTHORIZED, "sign in first"));
    }
    let approval = decide(&asker, &id, &body, true)?;
    let problem = start_as_author(&asker.site, &approval).await.err().map(|error| ("problem", error.message().into()));
    ok(&extended(&shown(member, &member.approvals().get(&id).unwrap_or(approval))?, problem))
}

/// By its author, this withdraws it.
pub async fn decline(State(asker): State<Asker>, Path(id): Path<String>, body: Bytes) -> Answer {
    ok(&shown(&asker.active.member, &decide(&asker, &id, &body, false)?)?)
}

fn decide(asker: &Asker, id: &str, body: &Bytes, approves: bool) -> Result<Approval, Failure> {
    let member = &asker.active.member;
    let Decision { comment } = if body.is_empty() { Decision::default() } else { read_request(body, "{comment}")? };
    let (comment, mut word) = (text("comment", &comment)?, "");
    let approval = member.approvals().change(id, |approval| {
        let approval = visible(member, approval)?;
        let is_own = approval.author.id == member.person.id;
        if (approves || !is_own) && !approval.is_for(&member.person, &member.grant()) {
            member.common.audit.try_append(line(member, &approval, "refused"));
            let cause = if is_own { "nobody approves their own plan" } else { "you are not among its approvers" };
            return Err(Failure::refused(StatusCode::FORBIDDEN, cause));
        }
        let status;
        (status, word) = match approval.status_now() {
            Status::Waiting | Status::Approved if is_own => (Status::Withdrawn, "withdrawn"),
            Status::Waiting if approves => (Status::Approved, "approved"),
            Status::Waiting => (Status::Declined, "declined"),
            Status::Expired => return Err(conflict("the request has expired")),
            _ => return Err(conflict("the request has been decided already")),
        };
        let approval = Approval { status, decider: Some(member.person.clone()), comment, ..approval };
        member.common.audit.append_or_refuse(line(member, &approval, word))?;
        Ok(approval)
    })?;
    announce(asker, &approval, &format!("has {word}"));
    Ok(approval)
}

/// The writes are the author's, so they go with the author's token, and only if the platform still admits them.
async fn start_as_author(site: &Site, approval: &Approval) -> Result<(), Error> {
    let Some(name) = approval.session.clone() else { return Ok(()) };
    let away = || Error::refused("its author is no longer signed in, and can run it when they are back");
    let is_open = site.common.config.store.keep(&name, None).await?;
    let author = site.sessions.open(Session::named(&site.common, name)).await?;
    let author = author.filter(|author| is_open && author.life().is_some()).ok_or_else(away)?;
    author.member.force_recheck();
    if !site.sessions.recheck(&author, Duration::ZERO).await? {
        return Err(away());
    }
    let room =
        author.room.clone().try_acquire_owned().map_err(|_| Error::refused("its author has too much under way"))?;
    let request = Request::post(format!("/api/plans/{}/apply", approval.id)).body(Body::empty());
    let applying = author.router.clone().oneshot(request.map_err(|cause| Error::refused(cause.to_string()))?);
    let Ok(answer) = site.common.shutdown.scope(&author.member.ended, room).run(applying).await;
    if answer.status().is_success() {
        return Ok(());
    }
    let body = axum::body::to_bytes(answer.into_body(), LONGEST_ANSWER).await.unwrap_or_default();
    let failure: serde_json::Value = serde_json::from_slice(&body).unwrap_or_default();
    Err(Error::refused(failure["error"]["message"].as_str().unwrap_or("it could not be started")))
}
