//! One caller: its credentials, its current token and its pace.

use std::fmt;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::login::Form;
use super::{Credentials, Login, Source, Token, TokenCache};
use crate::http_layers::Pacer;
use crate::{CallContext, Error, ErrorKind};

/// How long a call waits for another's renewal.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a refused login is remembered, so that a batch does not try a wrong secret on every line.
const REFUSAL_MEMORY: Duration = Duration::from_secs(30);

/// Who a call is made as. Clones share one token and one allowance.
#[derive(Clone)]
pub struct Identity(Arc<Shared>);

struct Shared {
    credentials: Credentials,
    guest_token: Option<Token>,
    cache: Option<TokenCache>,
    pacer: Pacer,
    state: Mutex<State>,
    renewal: Arc<tokio::sync::Mutex<()>>,
}

#[derive(Default)]
struct State {
    token: Option<Arc<Token>>,
    /// A code or an assertion works once.
    is_grant_spent: bool,
    failure: Option<(Instant, Error)>,
}

impl Identity {
    /// An identity whose token is kept in memory only.
    pub fn new(credentials: Credentials) -> Self {
        Self::with_parts(credentials, None, None, None)
    }

    pub(crate) fn with_parts(
        credentials: Credentials,
        guest_token: Option<Token>,
        cache: Option<TokenCache>,
        rate_limit: Option<NonZeroU32>,
    ) -> Self {
        // A new sign-in must not be shadowed by the token of an earlier one.
        let is_new_sign_in =
            matches!(credentials.source, Source::Code { .. } | Source::Saml { .. } | Source::Implicit(_));
        let cached = cache.as_ref().filter(|_| !is_new_sign_in).and_then(TokenCache::load);
        let known = [cached, credentials.token.clone()].into_iter().flatten();
        let state = State {
            token: known.max_by_key(|token| token.left().unwrap_or(Duration::MAX)).map(Arc::new),
            ..State::default()
        };
        let pacer = Pacer::default();
        rate_limit.into_iter().for_each(|limit| pacer.set_limit(limit));
        Self(Arc::new(Shared { credentials, guest_token, cache, pacer, state: state.into(), renewal: Arc::default() }))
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

    pub(crate) fn forget(&self) -> Result<(), Error> {
        *self.state() = State { is_grant_spent: true, ..State::default() };
        self.0
            .cache
            .iter()
            .try_for_each(|cache| cache.clear().map_err(|cause| Error::file("remove", cache.path(), cause)))
    }

    /// A token to send, other than one that the platform has just rejected. One renewal runs at a time.
    pub(crate) async fn token(
        &self,
        login: &Arc<Login>,
        rejected: Option<&Arc<Token>>,
        context: &CallContext,
    ) -> Result<Arc<Token>, Error> {
        let usable = |is_too_old: fn(&Token) -> bool| {
            self.current()
                .filter(|token| !is_too_old(token) && rejected.is_none_or(|rejected| !Arc::ptr_eq(rejected, token)))
        };
        if let Some(token) = usable(Token::is_due) {
            return Ok(token);
        }
        if !self.can_renew() {
            let ended = || not_set().and("The sign-in has expired; sign in again");
            return usable(Token::has_ended).ok_or_else(|| if self.current().is_some() { ended() } else { not_set() });
        }
        let arrived = Instant::now();
        let turn = match (self.0.renewal.clone().try_lock_owned(), usable(Token::has_ended)) {
            (Ok(turn), _) => turn,
            (Err(_), Some(still_good)) => return Ok(still_good),
            (Err(_), None) => timeout(PATIENCE, self.0.renewal.clone().lock_owned()).await.map_err(|_| {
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
                let context = CallContext { progress: context.progress.clone(), ..CallContext::default() };
                let task = tokio::spawn(async move {
                    let _turn = turn;
                    identity.renew(&login, &context).await
                });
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

    async fn renew(&self, login: &Login, context: &CallContext) -> Result<Arc<Token>, Error> {
        let outcome = self.obtain(login, context).await.map(Arc::new);
        let mut state = self.state();
        match &outcome {
            Ok(token) => *state = State { token: Some(token.clone()), is_grant_spent: true, failure: None },
            Err(error) => state.failure = Some((Instant::now(), error.clone())),
        }
        outcome
    }

    async fn obtain(&self, login: &Login, context: &CallContext) -> Result<Token, Error> {
        let mut known = self.current().map(|token| Token::clone(&token));
        let mut _lock = None;
        if let (Some(cache), Some(ours)) = (&self.0.cache, &known) {
            _lock = cache.lock(PATIENCE).await;
            // Another process may have renewed meanwhile, and spent the refresh token that we hold.
            match cache.load().filter(|theirs| theirs.expose() != ours.expose()) {
                Some(theirs) if !theirs.is_due() => return Ok(theirs),
                Some(theirs) if theirs.refresh.is_some() => known = Some(theirs),
                _ => {}
            }
        }
        let credentials = &self.0.credentials;
        let refresh =
            known.and_then(|token| token.refresh).filter(|_| !matches!(credentials.source, Source::Client(_)));
        let refreshing =
            credentials.oauth_client().zip(refresh.as_ref()).map(|(client, token)| Form::refresh(client, token));
        let form = refreshing.or_else(|| Form::first(&credentials.source)).ok_or_else(not_set)?;
        let mut token = login.exchange(&form, context).await?;
        token.refresh = token.refresh.or(refresh);
        if let Some(cache) = &self.0.cache
            && let Err(cause) = cache.save(&token)
        {
            context
                .warn(format!("the token is not kept for later runs: {}", Error::file("write", cache.path(), cause)));
        }
        Ok(token)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The words are those of the official JavaScript SDK.
fn not_set() -> Error {
    Error::new(ErrorKind::NotSignedIn, "Token is not set")
}

impl fmt::Debug for Identity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let client = self.0.credentials.oauth_client().map(|client| &client.id);
        formatter.debug_struct("Identity").field("client", &client).finish_non_exhaustive()
    }
}
