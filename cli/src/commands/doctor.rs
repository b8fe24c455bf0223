//! `cordboard doctor`.

use std::io::Write;

use anyhow::{Result, anyhow};
use clap::Args;
use cordboard::registry::least_privilege::{Needs, permission_needs, scope_needs};
use cordboard::{Client, Error, ErrorKind, Json, JsonRef, Mode};
use serde_json::json;

use crate::advice::explain;
use crate::console::printable;
use crate::output::{Destination, align};
use crate::session::Session;

/// Beyond this, periods such as `today` and the ends of tokens are noticeably wrong.
const MOST_SECONDS_OFF: i64 = 120;
const PROXY_VARIABLES: [&str; 6] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy", "NO_PROXY", "no_proxy"];

#[derive(Args)]
pub struct Doctor {
    /// The operations whose scopes and permissions to check
    #[arg(value_name = "OP", value_delimiter = ',', default_values = ["getUsers", "getRoutingQueues"])]
    operations: Vec<String>,
}

#[derive(Default)]
struct Findings(Vec<Vec<String>>);

impl Findings {
    fn add(&mut self, check: &str, status: &str, words: impl AsRef<str>) {
        self.0.push(vec![check.into(), status.into(), printable(words.as_ref())]);
    }
}

impl Doctor {
    pub async fn run(self, session: &Session) -> Result<()> {
        self.operations.iter().try_for_each(|name| session.registry.get(name).map(drop))?;
        let mut findings = Findings::default();
        if let Err(error) = self.check(session, &mut findings).await {
            let kind = error.downcast_ref::<Error>().map(Error::kind);
            let check =
                if matches!(kind, Some(ErrorKind::Network | ErrorKind::Timeout)) { "network" } else { "sign-in" };
            findings.add(check, "problem", explain(&error));
        }
        let mut out = Destination::open(None)?;
        align(&findings.0, &mut out)?;
        out.flush()?;
        out.finish()?;
        match findings.0.iter().any(|finding| finding[1] == "problem") {
            true => Err(anyhow!("a check found a problem")),
            false => Ok(()),
        }
    }

    async fn check(&self, session: &Session, findings: &mut Findings) -> Result<()> {
        let mut mode = Mode::default();
        mode.read_only = true;
        let client = session.client(mode)?;
        findings.add("region", "info", format!("{}. An OAuth client exists only in its own region", client.api_url()));
        // Only their names, since a proxy's address may hold a password.
        let set = Vec::from_iter(PROXY_VARIABLES.into_iter().filter(|name| std::env::var_os(name).is_some()));
        findings.add(
            "proxy",
            "info",
            if set.is_empty() { "no proxy variable is set".into() } else { format!("set: {}", set.join(", ")) },
        );

        let reply = match client.call("getTokensMe", json!({})).await {
            Err(error) if error.status().is_some_and(|status| status == 403) => {
                findings.add(
                    "scopes",
                    "problem",
                    "the OAuth client needs the scope user-basic-info; add it, and sign in again",
                );
                return Ok(());
            }
            reply => reply?,
        };
        let token = reply.json()?;
        let text = |path: &str| token.view().at(path).and_then(JsonRef::as_str).unwrap_or_default().into_owned();
        findings.add(
            "sign-in",
            "ok",
            format!("{}, with the client {}", text("organization.name"), text("OAuthClient.name")),
        );

        let date = reply.headers().get("date").and_then(|date| date.to_str().ok());
        match date.and_then(|date| jiff::fmt::rfc2822::parse(date).ok()) {
            Some(theirs) => {
                let off = (jiff::Timestamp::now().as_second() - theirs.timestamp().as_second()).abs();
                let status = if off > MOST_SECONDS_OFF { "problem" } else { "ok" };
                findings.add("clock", status, format!("this machine's is {off} s from the platform's"));
            }
            None => findings.add("clock", "unknown", "the reply has no date"),
        }

        let scopes = texts(token.view().at("authorizedScope"));
        if scopes.is_empty() {
            findings.add("scopes", "ok", "this token is limited by its roles alone");
        } else {
            let has =
                |scope: &str| scopes.iter().any(|own| own == scope || Some(&**own) == scope.strip_suffix(":readonly"));
            self.report("scopes", session, scope_needs, &has, findings);
        }
        match held_permissions(&client, &text("OAuthClient.id")).await {
            Ok(held) => self.report(
                "permissions",
                session,
                permission_needs,
                &|one| held.iter().any(|own| covers(own, one)),
                findings,
            ),
            Err(error) => findings.add("permissions", "unknown", format!("the roles cannot be read: {error}")),
        }
        Ok(())
    }

    fn report(
        &self,
        check: &str,
        session: &Session,
        needs: Needs,
        has: &dyn Fn(&str) -> bool,
        findings: &mut Findings,
    ) {
        for operation in self.operations.iter().filter_map(|name| session.registry.get(name).ok()) {
            let unmet = needs(&operation).into_iter().filter(|choices| !choices.iter().any(|one| has(one)));
            match Vec::from_iter(unmet.map(|choices| choices.join(" or "))).join(", and ").as_str() {
                "" => findings.add(check, "ok", &operation.name),
                lacking => findings.add(check, "problem", format!("{} needs {lacking}", operation.name)),
            }
        }
    }
}

fn texts(list: Option<JsonRef<'_>>) -> Vec<String> {
    list.and_then(JsonRef::items).into_iter().flatten().filter_map(JsonRef::as_str).map(String::from).collect()
}

/// Each as `domain:entity:actions`, in any division.
async fn held_permissions(client: &Client, client_id: &str) -> Result<Vec<String>, Error> {
    let subject: Json = match client.call("getAuthorizationSubjectsMe", json!({})).await {
        // A client's token has no user.
        Err(error) if error.status().is_some_and(|status| status == 400) => {
            client.call("getAuthorizationSubject", json!({"subjectId": client_id})).await?.json()?
        }
        reply => reply?.json()?,
    };
    let grants = subject.view().at("grants").and_then(JsonRef::items).into_iter().flatten();
    let policies = grants.filter_map(|grant| grant.at("role.policies")?.items()).flatten();
    let words = |policy: JsonRef<'_>| {
        let (domain, entity) = (policy.at("domain")?.as_str()?, policy.at("entityName")?.as_str()?);
        Some(format!("{domain}:{entity}:{}", texts(policy.at("actions")).join(",")))
    };
    Ok(policies.filter_map(words).collect())
}

fn covers(held: &str, needed: &str) -> bool {
    let has = |(held, needed): (&str, &str)| held.split(',').any(|own| own == "*" || own.eq_ignore_ascii_case(needed));
    held.split(':').zip(needed.split(':')).all(has)
}
