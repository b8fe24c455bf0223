//! One caller: its credentials, its current token and its pace.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, timeout};
use tracing::Instrument;
use tracing::instrument::WithSubscriber;

use super::renewal::{Renewal, Renewed, StoreState, locked};
use super::token::{not_set, not_signed_in};
use super::{Credentials, Login, Source, StoredToken, Token, TokenStore};
use crate::pacing::Pacer;
use crate::progress::Monitor;
use crate::{Error, ErrorKind};

/// How long a call waits for another's renewal.
const TIMEOUT: Duration = Duration::from_secs(10);
/// How long a refused login is remembered, so that a batch does not try a wrong secret on every line.
const REFUSAL_MEMORY: Duration = Duration::from_secs(30);

/// Who a call is made as. Clones share one token and one allowance.
#[derive(Clone)]
pub struct Identity(Arc<Shared>);

struct Shared {
    credentials: Credentials,
    guest_token: Option<Token>,
    store: Option<Box<dyn TokenStore>>,
    pacer: Pacer,
    state: Mutex<State>,
    renewal: Arc<tokio::sync::Mutex<()>>,
}

#[derive(Default)]
struct State {
    token: Option<Arc<Token>>,
    store_state: StoreState,
    /// Why the store lacks the token.
    unsaved: Option<Error>,
    /// A code or an assertion works once.
    is_grant_spent: bool,
    failure: Option<(Instant, Error)>,
}

impl Identity {
    /// An identity whose token is kept in memory only.
    pub fn new(credentials: Credentials) -> Self {
        Self::with_parts(credentials, None, None, Pacer::default())
    }

    /// An identity whose token is kept in a store, which it may share with other processes.
    ///
    /// With a new sign-in's credentials, [`Client::sign_in`](crate::Client::sign_in) saves the token. With
    /// [`Credentials::signed_in`] the token is taken from the store, and when it is due just one process refreshes it.
    /// [`Client::sign_out`](crate::Client::sign_out) revokes it and clears the store.
    pub fn stored(credentials: Credentials, store: impl TokenStore) -> Self {
        Self::with_parts(credentials, None, Some(Box::new(store)), Pacer::default())
    }

    pub(crate) fn with_parts(
        credentials: Credentials,
        guest_token: Option<Token>,
        store: Option<Box<dyn TokenStore>>,
        pacer: Pacer,
    ) -> Self {
        let state = State { token: credentials.token.clone().map(Arc::new), ..State::default() };
        Self(Arc::new(Shared { credentials, guest_token, store, pacer, state: state.into(), renewal: Arc::default() }))
    }

    pub(crate) fn pacer(&self) -> &Pacer {
        &self.0.pacer
    }

    pub(crate) fn guest_token(&self) -> Result<&Token, Error> {
        self.0.guest_token.as_ref().ok_or_else(|| {
            not_set().and("This operation takes a guest's token, never the OAuth one: set CORDBOARD_GUEST_TOKEN")
        })
    }

    pub(crate) fn current(&self) -> Option<Arc<Token>> {
        self.state().token.clone()
    }

    pub(crate) fn can_renew(&self) -> bool {
        let state = self.state();
        let can_refresh = state.token.as_ref().is_some_and(|token| token.refresh.is_some());
        match &self.0.credentials.source {
            Source::Nothing | Source::Implicit(_) => false,
            Source::Client(_) => true,
            Source::Person(_) => can_refresh,
            Source::Code { .. } | Source::Saml { .. } => can_refresh || !state.is_grant_spent,
        }
    }

    /// Takes up the store's token, unless this identity has one of its own making.
    pub(crate) async fn load(&self) -> Result<(), Error> {
        let credentials = &self.0.credentials;
        let is_settled = |state: &State| state.is_grant_spent || state.store_state != StoreState::NeverStored;
        let store = self.0.store.as_ref().filter(|_| !credentials.is_new_sign_in() && !is_settled(&self.state()));
        let Some(store) = store else { return Ok(()) };
        let stored = match store.load().await {
            Err(_) if credentials.is_client_credentials() => None,
            loaded => loaded?.and_then(|stored| stored.token()),
        };
        let left = |token: &Token| token.left().unwrap_or(Duration::MAX);
        let mut state = self.state();
        let is_better = |stored: &Token| state.token.as_ref().is_none_or(|given| left(stored) > left(given));
        if let Some(token) = stored.filter(|stored| !is_settled(&state) && is_better(stored)) {
            (state.token, state.store_state) = (Some(Arc::new(token)), StoreState::Stored);
        }
        Ok(())
    }

    /// Gets a token. A person's sign-in is of no use to others unless it is saved, so that must succeed too.
    pub(crate) async fn sign_in(&self, login: &Arc<Login>, monitor: &Monitor) -> Result<(), Error> {
        let token = self.token(login, None, monitor).await?;
        match (&self.0.credentials.source, &self.0.store) {
            // Its token needs no exchange, so nothing else would store it.
            (Source::Implicit(_), Some(store)) => locked(&**store, |_| store.save(StoredToken::of(&token))).await,
            (Source::Client(_), _) => Ok(()),
            _ => self.state().unsaved.clone().map_or(Ok(()), Err),
        }
    }

    pub(crate) async fn forget(&self) -> Result<(), Error> {
        // In turn, or a renewal that is under way would bring the sign-in back.
        let _turn = timeout(TIMEOUT, self.0.renewal.lock()).await;
        *self.state() = State { is_grant_spent: true, ..State::default() };
        match &self.0.store {
            Some(store) => locked(&**store, |_| store.clear()).await,
            None => Ok(()),
        }
    }

    /// A token to send, other than one that the platform has just rejected. One renewal runs at a time.
    pub(crate) async fn token(
        &self,
        login: &Arc<Login>,
        rejected: Option<Arc<Token>>,
        monitor: &Monitor,
    ) -> Result<Arc<Token>, Error> {
        self.load().await?;
        let usable = |is_too_old: fn(&Token) -> bool| {
            self.current().filter(|token| {
                !is_too_old(token) && rejected.as_ref().is_none_or(|rejected| !Arc::ptr_eq(rejected, token))
            })
        };
        if let Some(token) = usable(Token::is_due) {
            return Ok(token);
        }
        if !self.can_renew() {
            let ended = || not_set().and("The sign-in has expired; sign in again");
            return usable(Token::has_ended)
                .ok_or_else(|| if self.current().is_some() { ended() } else { not_signed_in() });
        }
        let arrived = Instant::now();
        let turn = match (self.0.renewal.clone().try_lock_owned(), usable(Token::has_ended)) {
            (Ok(turn), _) => turn,
            (Err(_), Some(still_good)) => return Ok(still_good),
            (Err(_), None) => timeout(TIMEOUT, self.0.renewal.clone().lock_owned()).await.map_err(|_| {
                Error::new(ErrorKind::Timeout, "another call's sign-in took more than 10 s, so this call was not sent")
            })?,
        };
        let is_replaced = |token: &Arc<Token>| !token.is_due() || rejected.is_some();
        if let Some(token) = usable(Token::has_ended).filter(is_replaced) {
            return Ok(token);
        }
        let renewed = match self.recent_failure(arrived) {
            Some(error) => Err(error),
            None => {
                // A task of its own: were it dropped with its call, a rotated refresh token would be lost.
                let (identity, login) = (self.clone(), login.clone());
                let monitor = Monitor { observer: monitor.observer.clone(), cancellation: None };
                let renewal = async move {
                    let _turn = turn;
                    identity.renew(&login, &monitor).await
                };
                let task = tokio::spawn(renewal.in_current_span().with_current_subscriber());
                task.await.unwrap_or_else(|_| Err(Error::cancelled()))
            }
        };
        renewed.or_else(|error| usable(Token::has_ended).ok_or(error))
    }

    fn recent_failure(&self, arrived: Instant) -> Option<Error> {
        let (when, error) = self.state().failure.clone()?;
        (when >= arrived || (error.kind() == ErrorKind::NotSignedIn && when.elapsed() < REFUSAL_MEMORY))
            .then_some(error)
    }

    async fn renew(&self, login: &Login, monitor: &Monitor) -> Result<Arc<Token>, Error> {
        let (credentials, ours, store_state) = (&self.0.credentials, self.current(), self.state().store_state);
        let outcome = Renewal { credentials, ours, store_state, login, monitor }.run(self.0.store.as_deref()).await;
        let Renewed { token, unsaved } =
            outcome.inspect_err(|error| self.state().failure = Some((Instant::now(), error.clone())))?;
        if let Some(error) = &unsaved {
            monitor.warn(format!("the token is not kept for later runs: {error}"));
        }
        let token = Arc::new(token);
        let store_state = if unsaved.is_some() { StoreState::Unsaved } else { StoreState::Stored };
        *self.state() = State { token: Some(token.clone()), store_state, unsaved, is_grant_spent: true, failure: None };
        Ok(token)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let client = self.0.credentials.oauth_client().map(|client| &client.id);
        formatter.debug_struct("Identity").field("client", &client).finish_non_exhaustive()
    }
}
