//! Who has access to an admin's organisation at present, and ending it.

use axum::extract::Path;
use axum::http::StatusCode;
use cordboard_registry::Json;

use super::asker::{Admin, Asker};
use crate::respond::{Answer, Failure, encoded, ok};
use crate::team::service_tokens::ServiceToken;
use crate::team::session::Session;

/// Gives `{sessions, tokens, problems}`. A session's id is a keyed hash, and is of no use as a cookie.
pub async fn overview(Admin(Asker { site, active }): Admin) -> Answer {
    let (config, org, mut found) = (&site.common.config, &active.member.org, Vec::new());
    for name in config.store.sessions().await? {
        let record = Session::named(&site.common, name.clone()).record().await?;
        found.extend(record.filter(|record| record.org == *org).map(|record| (name, record)));
    }
    found.sort_by_key(|(_, record)| std::cmp::Reverse(record.began));
    let mut sessions = Vec::new();
    for (name, record) in found {
        sessions.push(Json::object([
            ("isOwn", (name == active.session.name).into()),
            ("id", name.into()),
            ("person", encoded(&record.person)?),
            ("began", record.began.into()),
        ]));
    }
    let mut tokens = ServiceToken::all(&config.data)?;
    tokens.retain(|token| token.org == *org);
    let problems = config.policy.problems(org);
    ok(&Json::object([("sessions", sessions.into()), ("tokens", encoded(&tokens)?), ("problems", problems.into())]))
}

pub async fn end_session(Admin(Asker { site, active }): Admin, Path(id): Path<String>) -> Answer {
    let theirs = site.sessions.open(Session::named(&site.common, id)).await?;
    let theirs = theirs.filter(|theirs| theirs.member.org == active.member.org && theirs.member.token.is_none());
    let theirs = theirs.ok_or_else(|| Failure::refused(StatusCode::NOT_FOUND, "that session has ended already"))?;
    let revoked = site.sessions.end(&theirs, "ended", Some(&active.member.person)).await?;
    ok(&Json::object([("revoked", revoked.into())]))
}

pub async fn revoke_token(Admin(Asker { site, active }): Admin, Path(id): Path<String>) -> Answer {
    let tokens = ServiceToken::all(&site.common.config.data)?;
    let token = tokens.iter().find(|token| token.id == id && token.org == active.member.org);
    let token = token.ok_or_else(|| Failure::refused(StatusCode::NOT_FOUND, "that token is revoked already"))?;
    token.revoke()?;
    site.common.audit.append_or_warn(token.line("revoked").with_person("by", &active.member.person));
    ok(&Json::object([("revoked", true.into())]))
}
