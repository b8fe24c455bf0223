//! A signed-in person or a service token, and what the policy lets them do at present.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cordboard_executor::{CancellationToken, Client, Error, ErrorKind};

use super::approvals::Approvals;
use super::audit::Line;
use super::common::Common;
use super::membership::{Membership, Person};
use super::policy::Grant;
use super::service_tokens::ServiceToken;
use crate::mutex::lock;

/// A request waits this long for the roles, and not for every retry.
const TIMEOUT: Duration = Duration::from_secs(15);

pub struct Member {
    pub(super) common: Arc<Common>,
    pub(super) org: String,
    pub person: Person,
    pub(super) token: Option<ServiceToken>,
    /// For the server's own calls.
    pub(super) unsupervised: Client,
    /// Stops their streams and runs on this replica, and any write that has not left.
    pub(super) ended: CancellationToken,
    access: Mutex<CurrentAccess>,
    reading: tokio::sync::Mutex<()>,
}

struct CurrentAccess {
    grant: Arc<Grant>,
    membership: Option<Arc<Membership>>,
    /// When the platform was last asked, of the times that it answered.
    confirmed: Instant,
    is_due: bool,
}

impl Member {
    /// Nothing is allowed to a person until their roles have been read.
    pub(super) fn new(
        common: Arc<Common>,
        org: String,
        person: Person,
        token: Option<ServiceToken>,
        unsupervised: Client,
    ) -> Self {
        let grant = Arc::new(common.config.policy.grant(&org, None, token.as_ref().map(|token| &*token.rule)));
        let access = Mutex::new(CurrentAccess { grant, membership: None, confirmed: Instant::now(), is_due: true });
        Self {
            common,
            org,
            person,
            token,
            unsupervised,
            ended: CancellationToken::new(),
            access,
            reading: Default::default(),
        }
    }

    pub(super) fn line(&self, event: &str) -> Line {
        Line::new(event, Some(&self.org), Some(&self.person))
    }

    pub(super) fn approvals(&self) -> Approvals<'_> {
        Approvals { common: &self.common, org: &self.org }
    }

    pub(super) fn membership(&self) -> Option<Arc<Membership>> {
        lock(&self.access).membership.clone()
    }

    /// Under the policy that is in force now, even in the middle of a run.
    pub fn grant(&self) -> Arc<Grant> {
        let (policy, mut access) = (&self.common.config.policy, lock(&self.access));
        if !policy.is_current(&access.grant) {
            let rule = self.token.as_ref().map(|token| &*token.rule);
            access.grant = Arc::new(policy.grant(&self.org, access.membership.clone(), rule));
            // It may have new names to look up.
            access.is_due = true;
        }
        access.grant.clone()
    }

    pub(super) fn unconfirmed_for(&self) -> Duration {
        lock(&self.access).confirmed.elapsed()
    }

    /// Reads the account, roles and groups again, if they are due or will be within `ahead`.
    pub(super) async fn recheck(&self, ahead: Duration) -> Result<(), Error> {
        if let Some(token) = &self.token {
            lock(&self.access).confirmed = Instant::now();
            let ended = || Error::new(ErrorKind::NotSignedIn, "the service token is revoked or has expired");
            return token.is_live().then_some(()).ok_or_else(ended);
        }
        let config = &self.common.config;
        let is_fresh = || {
            let access = lock(&self.access);
            !access.is_due
                && config.policy.is_current(&access.grant)
                && access.confirmed.elapsed() + ahead < config.sessions.recheck_seconds.duration()
        };
        if is_fresh() {
            return Ok(());
        }
        let read = async {
            let _turn = self.reading.lock().await;
            if is_fresh() {
                return Ok(());
            }
            let asked = Instant::now();
            self.set_membership(Membership::read(&self.unsupervised).await?, asked).await
        };
        let late = |_| Err(Error::new(ErrorKind::Timeout, "the platform did not answer in time"));
        tokio::time::timeout(TIMEOUT, Box::pin(read)).await.unwrap_or_else(late)
    }

    pub(super) async fn set_membership(&self, membership: Membership, confirmed: Instant) -> Result<(), Error> {
        let policy = &self.common.config.policy;
        policy.pin_names(&self.org, &self.unsupervised, Some(&membership)).await?;
        let membership = Some(Arc::new(membership));
        let grant = Arc::new(policy.grant(&self.org, membership.clone(), None));
        *lock(&self.access) = CurrentAccess { grant, membership, confirmed, is_due: false };
        Ok(())
    }

    /// Makes the next request find out whether the platform still knows this person.
    pub(super) fn force_recheck(&self) {
        lock(&self.access).is_due = true;
    }
}
