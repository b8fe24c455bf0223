//! A signed-in person, and what the policy lets them do at present.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::http::Method;
use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::{Descriptor, Effect, Json, JsonRef};

use super::audit::Line;
use super::common::Common;
use super::membership::{Membership, Person};
use super::policy::Grant;
use crate::access::Access;
use crate::mutex::lock;

/// A request waits this long for the roles, and not for every retry.
const TIMEOUT: Duration = Duration::from_secs(15);
const LOOKUP: &str = "x-lookup";

pub struct Member {
    pub(super) common: Arc<Common>,
    pub(super) org: String,
    pub person: Person,
    /// For the server's own calls.
    pub(super) unsupervised: Client,
    access: Mutex<CurrentAccess>,
    reading: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct CurrentAccess {
    grant: Arc<Grant>,
    permissions: Option<Json>,
    good_until: Option<Instant>,
}

impl Member {
    /// Nothing is allowed until the roles have been read.
    pub(super) fn new(common: Arc<Common>, org: String, person: Person, unsupervised: Client) -> Self {
        Self { common, org, person, unsupervised, access: Mutex::default(), reading: Default::default() }
    }

    pub(super) fn line(&self, event: &str) -> Line {
        Line::new(event, Some(&self.org), Some(&self.person))
    }

    pub fn grant(&self) -> Arc<Grant> {
        lock(&self.access).grant.clone()
    }

    /// Reads the roles and groups again, if they are due.
    pub(super) async fn recheck(&self) -> Result<(), Error> {
        let is_fresh = || lock(&self.access).good_until.is_some_and(|until| Instant::now() < until);
        if is_fresh() {
            return Ok(());
        }
        let read = async {
            let _turn = self.reading.lock().await;
            if !is_fresh() {
                self.set_membership(self.common.config.policy.membership(&self.unsupervised).await?);
            }
            Ok(())
        };
        let late = |_| Err(Error::new(ErrorKind::Timeout, "the platform did not answer in time"));
        tokio::time::timeout(TIMEOUT, Box::pin(read)).await.unwrap_or_else(late)
    }

    pub(super) fn set_membership(&self, membership: Membership) {
        let config = &self.common.config;
        *lock(&self.access) = CurrentAccess {
            grant: Arc::new(config.policy.grant(&self.org, &membership)),
            permissions: membership.permissions,
            good_until: Some(Instant::now() + config.sessions.recheck_seconds.duration()),
        };
    }

    /// Makes the next request find out whether the platform still knows this person.
    pub(super) fn force_recheck(&self) {
        lock(&self.access).good_until = None;
    }
}

impl Access for Member {
    fn person(&self) -> Json {
        Json::object([("name", (&self.person.name).into()), ("email", self.person.email.as_ref().into())])
    }

    fn permissions(&self) -> Option<Json> {
        lock(&self.access).permissions.clone()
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
