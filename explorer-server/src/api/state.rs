//! What the routes share, and the organisation that a request is for.

use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use cordboard_executor::Error;
use cordboard_registry::{Descriptor, FieldPath, Registry};

use super::live_runs::LiveRuns;
use super::pending_sign_ins::PendingSignIns;
use crate::Settings;
use crate::access::Access;
use crate::files::Files;
use crate::orgs::{Org, Orgs};
use crate::records::Records;
use crate::respond::Failure;

/// One person's explorer. A team's server has one for each session.
pub struct Server {
    pub settings: Settings,
    pub orgs: Orgs,
    pub files: Box<dyn Files>,
    pub records: Box<dyn Records>,
    pub runs: LiveRuns,
    pub sign_ins: PendingSignIns,
    pub member: Option<Arc<dyn Access>>,
}

impl Server {
    pub fn new(
        settings: Settings,
        orgs: Orgs,
        files: Box<dyn Files>,
        records: Box<dyn Records>,
        member: Option<Arc<dyn Access>>,
    ) -> Self {
        Self { settings, orgs, files, records, runs: LiveRuns::default(), sign_ins: PendingSignIns::default(), member }
    }

    /// Whether the page may show it. Running it is the executor's to refuse.
    pub fn offers(&self, descriptor: &Descriptor) -> bool {
        self.member.as_ref().is_none_or(|member| member.offers(descriptor))
    }

    pub fn offered(&self, name: &str) -> Result<Arc<Descriptor>, Error> {
        let descriptor = self.registry().get(name)?;
        self.member.iter().try_for_each(|member| member.require(&descriptor))?;
        Ok(descriptor)
    }

    pub fn may_change(&self, edit: &Descriptor, field: &FieldPath, division: Option<&str>) -> bool {
        self.member.as_ref().is_none_or(|member| member.may_change(edit, field, division))
    }

    /// The organisation with the journals that have this run. A team's admin can see and undo anyone's.
    pub fn with_run(&self, org: &Arc<Org>, run: Option<&str>) -> Arc<Org> {
        let journals = self.member.as_ref().zip(run).and_then(|(member, run)| member.journals_of_another(run));
        journals.map_or_else(|| org.clone(), |journals| Arc::new(org.with_journals(journals)))
    }

    pub fn registry(&self) -> &Registry {
        self.settings.client.registry()
    }
}

pub type Shared = State<Arc<Server>>;

/// The organisation that a request is for: the one whose key it carries, or else the one the explorer started on.
pub struct Target(pub Arc<Org>);

impl FromRequestParts<Arc<Server>> for Target {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let Some(key) = parts.headers.get("x-cordboard-org") else { return Ok(Self(server.orgs.open(None)?)) };
        let retired = "the sign-in has changed since this tab was opened, so nothing was sent; reload the page";
        server.orgs.with_key(key.as_bytes()).map(Self).ok_or_else(|| Failure::refused(StatusCode::CONFLICT, retired))
    }
}
