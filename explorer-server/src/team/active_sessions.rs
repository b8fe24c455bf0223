//! What this replica holds for each session that it has served: the explorer's own API, with that person's client,
//! folder and files as its state. Only the store decides whether a session goes on.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use axum::Router;
use cordboard_executor::{Client, Credentials, Error, ErrorKind, Identity};
use cordboard_registry::Json;
use futures_util::StreamExt;
use tokio::sync::Semaphore;

use super::TeamSettings;
use super::common::Common;
use super::encrypted_files::EncryptedFiles;
use super::encrypted_records::EncryptedRecords;
use super::member::Member;
use super::membership::Person;
use super::people::{self, JOURNALS};
use super::pruning::FILES;
use super::service_tokens::ServiceToken;
use super::session::{Record, Session, now};
use super::supervisor::Supervised;
use crate::Settings;
use crate::api::{self, Server};
use crate::mutex::lock;
use crate::orgs::{Org, Orgs};

const REVOKE_TIMEOUT: Duration = Duration::from_secs(8);
const MAINTAINED_AT_ONCE: usize = 16;
/// How long work goes on while the platform cannot say that its person still has access. A long run spends the
/// person's whole allowance, and the question may then wait a minute for its turn.
const UNCONFIRMED_GRACE: Duration = Duration::from_secs(120);

pub struct ActiveSession {
    pub session: Session,
    pub member: Arc<Member>,
    /// The same for a person in each of their sessions, on every replica.
    pub key: String,
    pub server: Arc<Server>,
    pub router: Router,
    /// Made when a service token first asks for it.
    pub mcp: OnceLock<Router>,
    /// A permit for each request or stream that is under way.
    pub room: Arc<Semaphore>,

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
        if self.member.token.is_some() {
            return Some(lifetimes.idle_seconds.duration());
        }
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
        self.open(Session::of(&self.common, cookie)).await
    }

    pub async fn open(&self, session: Session) -> Result<Option<Arc<ActiveSession>>, Error> {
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
        Some(self.start(session, record, None, client))
    }

    /// A token's session has no record, and is made again whenever the store has lost it. `None` if it is not a live
    /// token of a configured organisation.
    pub async fn of_token(&self, secret: &str) -> Result<Option<Arc<ActiveSession>>, Error> {
        let config = &self.common.config;
        let Some(token) = ServiceToken::find(&config.data, secret) else { return Ok(None) };
        let Some(tenant) = config.tenants.iter().find(|tenant| tenant.id == token.org) else { return Ok(None) };
        let session = Session::named(&self.common, format!("token-{}", token.id));
        config.store.create(&session.name, config.sessions.idle_seconds.duration()).await?;
        if let Some(active) = lock(&self.open).get(&session.name) {
            return Ok(Some(active.clone()));
        }
        let client = tenant.service_client().await?;
        config.policy.pin_names(&tenant.id, &client, None).await?;
        let record =
            Record { org: token.org.clone(), org_name: tenant.name.clone(), person: token.person(), began: now() };
        Ok(Some(self.start(session, record, Some(token), client)))
    }

    fn start(
        &self,
        session: Session,
        record: Record,
        token: Option<ServiceToken>,
        client: Client,
    ) -> Arc<ActiveSession> {
        let config = &self.common.config;
        let key = config.vault.name(&format!("person {} {}", record.org, record.person.id));
        let home = people::home(&config.data, &record.org, &record.person);
        if let Err(error) = people::note(&home, &record.person) {
            (self.common.warn)(&error.to_string());
        }
        let member = Arc::new(Member::new(self.common.clone(), record.org.clone(), record.person, token, client));
        let mut settings = Settings::new(Supervised::unplanned(member.clone()).client());
        settings.allow_writes = !self.settings.read_only;
        settings.describe = self.settings.describe.clone();
        settings.journals = Some(home.join(JOURNALS));
        let files = Box::new(EncryptedFiles::new(home.join(FILES), &key, member.clone(), settings.client.clone()));
        let records = Box::new(EncryptedRecords::new(&home, &key, self.common.clone()));
        settings.home = Some(home);
        let organization = Json::object([("id", record.org.into()), ("name", record.org_name.into())]);
        let orgs = Orgs::with_first(Org::of_member(&settings, key.clone(), organization), &settings);
        let server = Arc::new(Server::new(settings, orgs, files, records, Some(member.clone())));
        let active = ActiveSession {
            router: self.routes.clone().with_state(server.clone()),
            mcp: OnceLock::new(),
            server,
            room: Arc::new(Semaphore::new(config.limits.requests_at_once.count())),

            began: record.began,
            session,
            member,
            key,
        };
        lock(&self.open).entry(active.session.name.clone()).or_insert_with(|| Arc::new(active)).clone()
    }

    /// For a session that the store no longer has.
    pub fn forget(&self, active: &ActiveSession) {
        let listed = lock(&self.open).remove(&active.session.name);
        listed.iter().map(|listed| &**listed).chain([active]).for_each(|own| own.member.ended.cancel());
    }

    /// Revokes the token, and says whether the platform agreed. The session ends either way.
    pub async fn end(&self, active: &ActiveSession, reason: &str, by: Option<&Person>) -> Result<bool, Error> {
        // First, so that their work stops even if neither the platform nor the store answers.
        self.forget(active);
        if active.member.token.is_some() {
            // The login behind it is every token's.
            return Ok(false);
        }
        let late = |_| Err(Error::new(ErrorKind::Timeout, "the platform did not answer in time"));
        let revoked = tokio::time::timeout(REVOKE_TIMEOUT, active.member.unsupervised.sign_out()).await;
        self.common.config.store.remove(&active.session.name).await?;
        self.forget(active);
        let revoked = revoked.unwrap_or_else(late).err().filter(|error| error.kind() != ErrorKind::NotSignedIn);
        let line = active.member.line("sign_out").with("reason", reason);
        let line = by.into_iter().fold(line, |line, admin| line.with_person("by", admin));
        self.common.audit.append_or_warn(match &revoked {
            None => line.with("outcome", "ok"),
            Some(error) => line.failed("not_revoked", error),
        });
        Ok(revoked.is_none())
    }

    /// Whether the platform still knows the person, whose roles are then up to date.
    pub async fn recheck(&self, active: &ActiveSession, ahead: Duration) -> Result<bool, Error> {
        match active.member.recheck(ahead).await {
            Err(error) if error.kind() == ErrorKind::NotSignedIn => {
                Box::pin(self.end(active, "rejected", None)).await.map(|_| false)
            }
            other => {
                other.map(|()| true).map_err(|error| error.during("your roles cannot be read, so nothing was sent"))
            }
        }
    }

    /// Drops what has expired. A long run makes no requests, so it is kept alive, and under the policy, from here.
    /// It is called every `pause`, and asks early enough that access ends on time.
    pub async fn maintain(self: &Arc<Self>, pause: Duration) {
        let config = &self.common.config;
        config.store.sweep();
        let sessions: Vec<Arc<ActiveSession>> = lock(&self.open).values().cloned().collect();
        let maintain = |active: Arc<ActiveSession>| async move {
            let is_busy = active.room.available_permits() < config.limits.requests_at_once.count();
            let Some(life) = active.life() else { return self.forget(&active) };
            if is_busy {
                // Apart, so that one slow answer holds up nobody else's.
                tokio::spawn(self.clone().confirm(active.clone(), pause * 2));
            }
            if let Ok(false) = config.store.keep(&active.session.name, is_busy.then_some(life)).await {
                self.forget(&active);
            }
        };
        futures_util::stream::iter(sessions).for_each_concurrent(MAINTAINED_AT_ONCE, maintain).await;
    }

    async fn confirm(self: Arc<Self>, active: Arc<ActiveSession>, ahead: Duration) {
        let longest = self.common.config.sessions.recheck_seconds.duration() + UNCONFIRMED_GRACE;
        if self.recheck(&active, ahead).await.is_err() && active.member.unconfirmed_for() > longest {
            self.forget(&active);
        }
    }
}
