//! What whoever runs a team's server does from its shell. It works on the files, so no replica need be running.

use std::fmt;
use std::sync::Arc;

use cordboard_executor::{Client, Error};
use cordboard_registry::{Effect, Json, Params};
use jiff::SignedDuration;

use super::TeamSettings;
use super::audit::{AuditLog, Line};
use super::config::Config;
use super::membership::Membership;
use super::policy::{Judge, Pins, Size, Subject};
use super::service_tokens::ServiceToken;
use super::tenant::Tenant;
use crate::access::is_policy_refusal;
use crate::respond::encoded;

const LONGEST_TOKEN_LIFE: SignedDuration = SignedDuration::from_hours(366 * 24);
const LONGEST_NAME: usize = 60;

/// A team's configuration and data folder.
pub struct Operator {
    config: Config,
    warn: fn(&str),
}

/// Whether the policy lets someone do a thing.
#[derive(Debug)]
pub struct Verdict {
    /// Whether it does, if only with an approval.
    pub is_allowed: bool,
    /// The answer and its rules, in lines of text.
    pub text: String,
}

impl Operator {
    /// Reads the configuration and the policy.
    pub fn open(settings: &TeamSettings) -> Result<Self, Error> {
        Ok(Self { config: Config::read(settings)?, warn: settings.warn })
    }

    fn audit(&self, line: Line) -> Result<(), Error> {
        let data = &self.config.data;
        cordboard_files::create_private_folder(data).map_err(|cause| Error::file("write in", data, cause))?;
        AuditLog::open(self.config.audit.clone(), Default::default(), self.warn)?.append_or_refuse(line)
    }

    fn tenant(&self, org: Option<&str>) -> Result<&Tenant, Error> {
        let found = match (org, self.config.tenants.as_slice()) {
            (None, [only]) => Some(only),
            (_, all) => {
                all.iter().find(|own| org.is_some_and(|org| own.id.eq_ignore_ascii_case(org) || own.name == org))
            }
        };
        found.ok_or_else(|| {
            let known = Vec::from_iter(self.config.tenants.iter().map(|tenant| tenant.name.as_str())).join(", ");
            Error::refused(format!("say which org is meant; the configuration has {known}"))
        })
    }

    /// Makes a service token under the rules of this name, and gives it. It cannot be had again.
    pub fn add_token(&self, name: &str, rule: &str, org: Option<&str>, life: &str) -> Result<String, Error> {
        let tenant = self.tenant(org)?;
        let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
        if !is_plain || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(Error::refused(format!(
                "a token's name is up to {LONGEST_NAME} letters, digits, `-`, `_` and `.`"
            )));
        }
        let days = jiff::SpanRelativeTo::days_are_24_hours();
        let life = life.parse().and_then(|span: jiff::Span| span.to_duration(days)).ok();
        let life = life.filter(|life| life.is_positive() && *life <= LONGEST_TOKEN_LIFE);
        let life =
            life.ok_or_else(|| Error::refused("a token's life is a time such as 12h or 30d, and at most 366d"))?;
        if !self.config.policy.has_rule(&tenant.id, rule) {
            return Err(Error::refused(format!("no rule for the org {} has name = \"{rule}\"", tenant.name)));
        }
        if !tenant.has_service_login() {
            let need = "needs `service_client_id` and its secret, by which tokens reach the platform";
            return Err(Error::refused(format!("the org {} {need}", tenant.name)));
        }
        let announce = |token: &ServiceToken| self.audit(token.line("created"));
        Ok(ServiceToken::create(&self.config.data, [name, &tenant.id, rule], life, announce)?.1)
    }

    /// `{id, name, org, rule, created, expires}` for each token.
    pub fn tokens(&self) -> Result<Json, Error> {
        encoded(&ServiceToken::all(&self.config.data)?)
    }

    /// Ends a token on every replica.
    pub fn revoke_token(&self, name: &str) -> Result<(), Error> {
        let token = self.token(name)?;
        token.revoke()?;
        self.audit(token.line("revoked"))
            .map_err(|_| Error::refused("it is revoked, but the audit log cannot be written"))
    }

    fn token(&self, name: &str) -> Result<ServiceToken, Error> {
        let token = ServiceToken::all(&self.config.data)?.into_iter().find(|own| own.name == name || own.id == name);
        token.ok_or_else(|| Error::refused(format!("there is no token called `{}`", name.escape_debug())))
    }

    /// Forgets what a name stood for, so that it is looked up again.
    pub fn unpin(&self, name: &str, org: Option<&str>) -> Result<(), Error> {
        let (org, name) = (&self.tenant(org)?.id, name.trim().to_lowercase());
        if !Pins::read(&self.config.data)?.pins.iter().any(|pin| pin.org == *org && pin.name == name) {
            return Err(Error::refused(format!("`{}` is not pinned", name.escape_debug())));
        }
        self.audit(Line::new("unpin", Some(org), None).with("target", &name).with("outcome", "ok"))?;
        Pins::change(&self.config.data, |pins| pins.pins.retain(|pin| pin.org != *org || pin.name != name)).map(drop)
    }

    /// `who` is an email, a user's id or `token:NAME`. With params, that very write is judged. It sends only reads, by
    /// the org's service login or else by `own`.
    pub async fn can(
        &self,
        who: &str,
        org: Option<&str>,
        operation: &str,
        params: Option<Params>,
        own: impl FnOnce() -> Result<Client, Error>,
    ) -> Result<Verdict, Error> {
        let (policy, no) = (&self.config.policy, |why| Verdict { is_allowed: false, text: format!("No: {why}\n") });
        let descriptor = policy.registry.get(operation)?;
        let token = who.strip_prefix("token:").map(|name| self.token(name)).transpose()?;
        let tenant = self.tenant(token.as_ref().map(|token| &*token.org).or(org))?;
        let client = if tenant.has_service_login() { tenant.service_client().await? } else { own()? };
        tenant.check_is_own(&client).await?;
        let person = match &token {
            Some(token) if token.has_expired() => return Ok(no("the token has expired".into())),
            Some(_) => None,
            None => {
                let user =
                    if who.contains('@') && !who.starts_with("email:") { format!("email:{who}") } else { who.into() };
                let Some(person) = Membership::of_user(&client, &user).await? else {
                    return Ok(no("their account is not active".into()));
                };
                Some(Arc::new(person))
            }
        };
        policy.pin_names(&tenant.id, &client, person.as_deref()).await?;
        let grant = policy.grant(&tenant.id, person, token.as_ref().map(|token| &*token.rule));
        let params = match params {
            Some(params) => Some(client.resolve(&descriptor.name, params).await?),
            None => None,
        };
        let effect = params.as_ref().map_or(descriptor.effect, |params| descriptor.effect_of(params));
        if let Err(refusal) = grant.permit(&descriptor, effect, None) {
            return Ok(no(refusal.to_string()));
        }
        let mut judge = Judge::new(&grant, &client, Size::Rows(1));
        if let Some(params) = params.as_ref().filter(|_| !descriptor.has_logic()) {
            match judge.write(&Subject { descriptor: &descriptor, params, task: None, step: None }).await {
                Err(refusal) if is_policy_refusal(&refusal) => return Ok(no(refusal.to_string())),
                judged => judged?,
            }
        }
        let is_open = effect == Effect::Read || grant.allows_plainly(&descriptor.name, effect, None);
        let answer = match judge.needs.reason {
            Some(_) => "Yes, with approval",
            None if is_open || (params.is_some() && !descriptor.has_logic()) => "Yes",
            None => "Yes, within limits",
        };
        let rules =
            String::from_iter(grant.reasons(&descriptor.name, effect).iter().map(|rule| format!("  by {rule}\n")));
        Ok(Verdict { is_allowed: true, text: format!("{answer}: {}, a {effect}\n{rules}", descriptor.name) })
    }
}

impl fmt::Debug for Operator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Operator").field("data", &self.config.data).finish_non_exhaustive()
    }
}
