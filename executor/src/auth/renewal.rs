//! Gets a new token in step with the other processes that share a store, so that only one of them asks for it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::login::Form;
use super::random::random_text;
use super::token::{not_set, not_signed_in};
use super::{Credentials, Login, Source, StoredToken, Token, TokenStore};
use crate::progress::Monitor;
use crate::{Error, ErrorKind};

const LEASE: Duration = Duration::from_secs(7);
const EXTEND_EVERY: Duration = Duration::from_secs(1);
/// Longer than a lease, so that a dead holder is outwaited.
const LOCK_TIMEOUT: Duration = Duration::from_secs(9);
const ASK_EVERY: Duration = Duration::from_millis(25);
const SAVE_TRIES: u32 = 3;

/// Whether the store has the token that is in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum StoreState {
    /// The store has not had a token of this sign-in.
    #[default]
    NeverStored,
    /// It came from the store or went to it, so others may hold its refresh token.
    Stored,
    /// It could not be saved, so what the store has is older.
    Unsaved,
}

pub(super) struct Renewal<'a> {
    pub credentials: &'a Credentials,
    pub ours: Option<Arc<Token>>,
    pub store_state: StoreState,
    pub login: &'a Login,
    pub monitor: &'a Monitor,
}

pub(super) struct Renewed {
    pub token: Token,
    /// Why the store does not have it.
    pub unsaved: Option<Error>,
}

impl Renewal<'_> {
    pub async fn run(&self, store: Option<&dyn TokenStore>) -> Result<Renewed, Error> {
        let Some(store) = store else {
            return Ok(Renewed { token: self.exchange(self.ours.as_deref()).await?, unsaved: None });
        };
        // A new sign-in must not be shadowed by the token of an earlier one, nor overwritten by its renewal.
        if self.ours.is_none() && self.credentials.is_new_sign_in() {
            return locked(store, |_| self.exchange_and_save(store, None)).await;
        }
        locked(store, |lock| self.in_turn(store, lock)).await
    }

    async fn in_turn(&self, store: &dyn TokenStore, lock: Result<bool, Error>) -> Result<Renewed, Error> {
        let is_person = !self.credentials.is_client_credentials();
        let is_guarded = is_person && self.store_state == StoreState::Stored;
        let stored = match store.load().await {
            _ if is_person && self.store_state == StoreState::Unsaved => None,
            Ok(None) if is_guarded => return Err(not_set().and("The sign-in has been ended; sign in again")),
            Err(error) if is_guarded => return Err(error.during("cannot renew the sign-in")),
            loaded => loaded.ok().flatten().and_then(|stored| stored.token()),
        };
        // Another process may have renewed meanwhile, and spent the refresh token that we hold.
        let theirs = stored.filter(|theirs| self.ours.as_ref().is_none_or(|ours| ours.expose() != theirs.expose()));
        if let Some(token) = theirs.clone().filter(|theirs| !theirs.is_due()) {
            return Ok(Renewed { token, unsaved: None });
        }
        let theirs = theirs.filter(|theirs| theirs.refresh.is_some());
        match lock {
            Ok(false) if is_person => {
                Err(Error::new(ErrorKind::Timeout, "another process is still renewing the sign-in; try again"))
            }
            Err(error) if is_guarded || (is_person && theirs.is_some()) => {
                Err(error.during("cannot renew the sign-in"))
            }
            _ => self.exchange_and_save(store, theirs.as_ref().or(self.ours.as_deref())).await,
        }
    }

    async fn exchange_and_save(&self, store: &dyn TokenStore, known: Option<&Token>) -> Result<Renewed, Error> {
        let token = self.exchange(known).await?;
        let mut unsaved = store.save(StoredToken::of(&token)).await.err();
        // Until this is saved, the store offers others a refresh token that is spent.
        if self.store_state == StoreState::Stored && token.refresh.is_some() {
            for tries in 1..SAVE_TRIES {
                if unsaved.is_some() {
                    sleep(ASK_EVERY * 10 * tries).await;
                    unsaved = store.save(StoredToken::of(&token)).await.err();
                }
            }
        }
        Ok(Renewed { token, unsaved })
    }

    async fn exchange(&self, known: Option<&Token>) -> Result<Token, Error> {
        let source = &self.credentials.source;
        let refresh = known.and_then(|token| token.refresh.clone()).filter(|_| !matches!(source, Source::Client(_)));
        let refreshing =
            self.credentials.oauth_client().zip(refresh.as_ref()).map(|(client, token)| Form::refresh(client, token));
        let form = refreshing.or_else(|| Form::first(source)).ok_or_else(not_signed_in)?;
        let mut token = self.login.exchange(&form, self.monitor).await?;
        token.refresh = token.refresh.or(refresh);
        Ok(token)
    }
}

/// Waits for the store's lock, and holds it during `work`, which is told whether the lock was had.
pub(super) async fn locked<T, Work: Future<Output = Result<T, Error>>>(
    store: &dyn TokenStore,
    work: impl FnOnce(Result<bool, Error>) -> Work,
) -> Result<T, Error> {
    let (holder, give_up) = (random_text()?, Instant::now() + LOCK_TIMEOUT);
    let mut lock = store.try_lock(&holder, LEASE).await;
    while matches!(lock, Ok(false)) && Instant::now() < give_up {
        sleep(ASK_EVERY).await;
        lock = store.try_lock(&holder, LEASE).await;
    }
    if !matches!(lock, Ok(true)) {
        return work(lock).await;
    }
    let outcome = tokio::select! {
        outcome = work(lock) => outcome,
        never = extend(store, &holder) => match never {},
    };
    // A lock that cannot be freed lapses.
    let _ = store.unlock(&holder).await;
    outcome
}

async fn extend(store: &dyn TokenStore, holder: &str) -> Infallible {
    loop {
        sleep(EXTEND_EVERY).await;
        let _ = store.try_lock(holder, LEASE).await;
    }
}
