//! What this replica holds for each session that it has served: the explorer's own API, with that person's client,
//! folder and files as its state. Only the store decides whether a session goes on.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use cordboard_executor::internal::safe_file_name;
use cordboard_executor::{CallContext, CancellationToken, Credentials, Error, ErrorKind, Identity};
use cordboard_registry::Json;
use futures_util::StreamExt;
use tokio::sync::Semaphore;

use super::TeamSettings;
use super::common::Common;
use super::encrypted_files::EncryptedFiles;
use super::encrypted_records::EncryptedRecords;
use super::member::Member;
use super::pruning::FILES;
use super::session::{Record, Session, now};
use crate::Settings;
use crate::api::{self, Server};
use crate::mutex::lock;
use crate::orgs::{Org, Orgs};

const REVOKE_TIMEOUT: Duration = Duration::from_secs(8);
const MAINTAINED_AT_ONCE: usize = 16;

pub struct ActiveSession {
    pub session: Session,
    pub member: Arc<Member>,
    /// The same for a person in each of their sessions, on every replica.
    pub key: String,
    pub router: Router,
    /// A permit for each request or stream that is under way.
    pub room: Arc<Semaphore>,
    pub ended: CancellationToken,
    began: u64,
}

pub struct ActiveSessions {
    common: Arc<Common>,
    settings: TeamSettings,
    routes: Router<Arc<Server>>,
    open: Mutex<HashMap<String, Arc<ActiveSession>>>,
}

impl ActiveSession {
    /// How long the session lasts if nothing more happens. `None` once its lifetime is over.
    pub fn life(&self) -> Option<Duration> {
        let lifetimes = self.member.common.config.sessions;
        let left =
            lifetimes.lifetime_seconds.duration().checked_sub(Duration::from_millis(now().saturating_sub(self.began)));
        Some(left?.min(lifetimes.idle_seconds.duration())).filter(|life| !life.is_zero())
    }
}

impl ActiveSessions {
    pub fn new(common: Arc<Common>, settings: TeamSettings) -> Self {
        Self { common, settings, routes: api::routes(), open: Mutex::default() }
    }

    pub fn count(&self) -> usize {
        lock(&self.open).len()
    }

    pub async fn find(&self, cookie: &str) -> Result<Option<Arc<ActiveSession>>, Error> {
        let session = Session::of(&self.common, cookie);
        if let Some(active) = lock(&self.open).get(&session.name) {
            return Ok(Some(active.clone()));
        }
        Ok(session.record().await?.and_then(|record| self.begin(session, record)))
    }

    /// `None` if the organisation is no longer configured.
    pub fn begin(&self, session: Session, record: Record) -> Option<Arc<ActiveSession>> {
        let config = &self.common.config;
        let tenant = config.tenants.iter().find(|tenant| tenant.id == record.org)?;
        let client = tenant.client_as(Identity::stored(Credentials::signed_in(tenant.oauth.clone()), session.clone()));
        let key = config.vault.name(&format!("person {} {}", tenant.id, record.person.id));
        let home = config.data.join("people").join(&tenant.id).join(safe_file_name(&record.person.id));
        let member = Arc::new(Member::new(self.common.clone(), record.org, record.person, client.clone()));
        let mut context = CallContext::default();
        context.supervise(member.clone());

        let mut settings = Settings::new(client.with_context(context));
        settings.allow_writes = !self.settings.read_only;
        settings.describe = self.settings.describe.clone();
        settings.journals = Some(home.join("journals"));
        let files = Box::new(EncryptedFiles::new(home.join(FILES), &key, member.clone(), settings.client.clone()));
        let records = Box::new(EncryptedRecords::new(&home, &key, self.common.clone()));
        settings.home = Some(home);
        let organization = Json::object([("id", (&tenant.id).into()), ("name", record.org_name.into())]);
        let orgs = Orgs::with_first(Org::of_member(&settings, key.clone(), organization), &settings);
        let server = Server::new(settings, orgs, files, records, Some(member.clone()));
        let active = ActiveSession {
            router: self.routes.clone().with_state(Arc::new(server)),
            room: Arc::new(Semaphore::new(config.limits.requests_at_once.count())),
            ended: CancellationToken::new(),
            began: record.began,
            session,
            member,
            key,
        };
        Some(lock(&self.open).entry(active.session.name.clone()).or_insert_with(|| Arc::new(active)).clone())
    }

    /// For a session that the store no longer has.
    pub fn forget(&self, active: &ActiveSession) {
        lock(&self.open).remove(&active.session.name);
        active.ended.cancel();
    }

    /// Revokes the token, and says whether the platform agreed. The session ends either way.
    pub async fn end(&self, active: &ActiveSession, reason: &str) -> Result<bool, Error> {
        let late = |_| Err(Error::new(ErrorKind::Timeout, "the platform did not answer in time"));
        let revoked = tokio::time::timeout(REVOKE_TIMEOUT, active.member.unsupervised.sign_out()).await;
        self.common.config.store.remove(&active.session.name).await?;
        self.forget(active);
        let revoked = revoked.unwrap_or_else(late).err().filter(|error| error.kind() != ErrorKind::NotSignedIn);
        let line = active.member.line("sign_out").with("reason", reason);
        self.common.audit.append_or_warn(match &revoked {
            None => line.with("outcome", "ok"),
            Some(error) => line.failed("not_revoked", error),
        });
        Ok(revoked.is_none())
    }

    /// Whether the platform still knows the person, whose roles are then up to date.
    pub async fn recheck(&self, active: &ActiveSession) -> Result<bool, Error> {
        match active.member.recheck().await {
            Err(error) if error.kind() == ErrorKind::NotSignedIn => {
                Box::pin(self.end(active, "rejected")).await.map(|_| false)
            }
            other => {
                other.map(|()| true).map_err(|error| error.during("your roles cannot be read, so nothing was sent"))
            }
        }
    }

    /// Drops what has expired. A long run makes no requests, so it is kept alive, and under the policy, from here.
    pub async fn maintain(&self) {
        let config = &self.common.config;
        config.store.sweep();
        let sessions: Vec<Arc<ActiveSession>> = lock(&self.open).values().cloned().collect();
        let maintain = |active: Arc<ActiveSession>| async move {
            let is_busy = active.room.available_permits() < config.limits.requests_at_once.count();
            let Some(life) = active.life() else { return self.forget(&active) };
            match config.store.keep(&active.session.name, is_busy.then_some(life)).await {
                Ok(false) => self.forget(&active),
                Ok(true) if is_busy => drop(self.recheck(&active).await),
                _ => {}
            }
        };
        futures_util::stream::iter(sessions).for_each_concurrent(MAINTAINED_AT_ONCE, maintain).await;
    }
}
