//! The way in to the API: who is asking, whether they may ask now, and how much they may send.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::http::header::{AUTHORIZATION, RETRY_AFTER, SET_COOKIE};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::Json;
use futures_util::StreamExt;
use tokio::time::timeout;
use tower::ServiceExt;

use super::active_sessions::ActiveSession;
use super::own_api::{self, Asker};
use super::paths::{MCP, SIGN_IN, SIGN_OUT, TEAM_API};
use super::sign_in::SESSION_COOKIE;
use super::site::Site;
use super::token_mcp;
use crate::api;
use crate::guard::texts;
use crate::respond::{json, refusal};

const BODY_TIMEOUT: Duration = Duration::from_secs(120);
/// How long a refused body is read and dropped. A browser that is cut off while it sends never sees the answer.
const DRAINED_FOR: Duration = Duration::from_secs(5);

enum Rejection {
    SignedOut,
    Unavailable(Error),
    Limited(String, Duration),
    Refused(StatusCode, String),
}

impl From<Error> for Rejection {
    fn from(error: Error) -> Self {
        Self::Unavailable(error)
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        match self {
            Self::SignedOut => {
                let error = Error::new(ErrorKind::NotSignedIn, "sign in first").to_json();
                json(StatusCode::UNAUTHORIZED, &Json::object([("error", error), ("signIn", SIGN_IN.into())]))
            }
            Self::Unavailable(error) => {
                let answer = json(StatusCode::SERVICE_UNAVAILABLE, &Json::object([("error", error.to_json())]));
                ([(RETRY_AFTER, "5")], answer).into_response()
            }
            Self::Limited(limit, wait) => {
                let seconds = wait.as_millis().div_ceil(1000).max(1);
                let message = format!("you have reached this server's limit of {limit}; try again in {seconds} s");
                ([(RETRY_AFTER, seconds.to_string())], refusal(StatusCode::TOO_MANY_REQUESTS, &message)).into_response()
            }
            Self::Refused(status, message) => refusal(status, &message),
        }
    }
}

pub async fn enter(site: Arc<Site>, request: Request) -> Response {
    // A task of its own, since a handler is dropped with its connection and a write must not be.
    let entered = site.common.shutdown.requests.clone().spawn(async move { site.enter(request).await.into_response() });
    entered.await.unwrap_or_else(|_| {
        refusal(StatusCode::INTERNAL_SERVER_ERROR, "the server failed; check what was done before you repeat it")
    })
}

impl Site {
    async fn enter(self: Arc<Self>, request: Request) -> Result<Response, Rejection> {
        let stop = &self.common.shutdown;
        if stop.begun.is_cancelled() {
            return Err(Error::refused("the server is stopping, so nothing was sent; try again shortly").into());
        }
        if !self.address.is_from_own_page(request.headers()) {
            return Err(Rejection::Refused(StatusCode::FORBIDDEN, "the explorer does not answer other sites".into()));
        }
        let (parts, body) = request.into_parts();
        let active = self.session_of(&parts.headers).await?;
        if parts.method == Method::POST && parts.uri.path() == SIGN_OUT && active.member.token.is_none() {
            api::check_keys(&parts.uri, &[])
                .map_err(|error| Rejection::Refused(StatusCode::BAD_REQUEST, error.to_string()))?;
            let revoked = Box::pin(self.sessions.end(&active, "asked", None)).await?;
            let answer = json(StatusCode::OK, &Json::object([("revoked", revoked.into())]));
            return Ok(([(SET_COOKIE, self.address.clear_cookie(SESSION_COOKIE))], answer).into_response());
        }
        self.count(&active).await?;
        let limits = self.common.config.limits;
        let crowded =
            |_| Rejection::Limited(format!("{} requests at once", limits.requests_at_once.count()), Duration::ZERO);
        let room = active.room.clone().try_acquire_owned().map_err(crowded)?;
        if !self.sessions.recheck(&active, Duration::ZERO).await? {
            return Err(Rejection::SignedOut);
        }
        let request: Request = Request::from_parts(parts, read_body(body, limits.body_bytes.count()).await?.into());
        let router = match request.uri().path() {
            MCP if active.member.token.is_some() => {
                active.mcp.get_or_init(|| token_mcp::routes(&active.member, &active.server.settings)).clone()
            }
            MCP => return Err(Rejection::Refused(StatusCode::FORBIDDEN, "MCP takes a service token".into())),
            path if path.starts_with(TEAM_API) => own_api::routes(Asker { site: self.clone(), active: active.clone() }),
            _ => active.router.clone(),
        };
        let Ok(response) = stop.scope(&active.member.ended, room).run(router.oneshot(request)).await;
        Ok(response)
    }

    /// The cookie comes first, since a proxy in front may add a bearer token of its own.
    async fn session_of(&self, headers: &HeaderMap) -> Result<Arc<ActiveSession>, Rejection> {
        if let Some(cookie) = self.address.cookie(headers, SESSION_COOKIE) {
            return self.sessions.find(cookie).await?.ok_or(Rejection::SignedOut);
        }
        let mut schemes = texts(headers, AUTHORIZATION).filter_map(|value| value.split_once(' '));
        let (_, secret) =
            schemes.find(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or(Rejection::SignedOut)?;
        let unknown = "the service token is unknown, revoked or expired";
        Box::pin(self.sessions.of_token(secret.trim()))
            .await?
            .ok_or_else(|| Rejection::Refused(StatusCode::UNAUTHORIZED, unknown.into()))
    }

    /// Keeps the session alive, and holds the person to their allowance across all their sessions.
    async fn count(&self, active: &ActiveSession) -> Result<(), Rejection> {
        let config = &self.common.config;
        let usage = match active.life() {
            Some(life) => config.store.admit(&active.session.name, life, &active.key).await?,
            None => None,
        };
        let Some(usage) = usage else {
            self.sessions.forget(active);
            return Err(Rejection::SignedOut);
        };
        let allowed = config.limits.requests_a_minute.count();
        if usage.count == allowed + 1 {
            self.common.audit.try_append(active.member.line("limit").with("outcome", "refused"));
        }
        if usage.count > allowed {
            return Err(Rejection::Limited(format!("{allowed} requests a minute"), usage.resets_in));
        }
        Ok(())
    }
}

/// Read here, because some routes raise the limit for themselves.
async fn read_body(body: Body, most: usize) -> Result<Bytes, Rejection> {
    let is_declared_too_large = body.size_hint().lower() > most as u64;
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    let read = async {
        while !is_declared_too_large && bytes.len() <= most {
            let Some(chunk) = chunks.next().await else { return Ok(true) };
            bytes.extend_from_slice(&chunk?);
        }
        Ok::<_, axum::Error>(false)
    };
    match timeout(BODY_TIMEOUT, read).await {
        Ok(Ok(true)) => Ok(bytes.into()),
        Ok(Ok(false)) => {
            tokio::spawn(timeout(DRAINED_FOR, async move { while let Some(Ok(_)) = chunks.next().await {} }));
            let message = format!("the request is over this server's limit of {most} bytes, so nothing was sent");
            Err(Rejection::Refused(StatusCode::PAYLOAD_TOO_LARGE, message))
        }
        Ok(Err(_)) => Err(Rejection::Refused(StatusCode::BAD_REQUEST, "the request broke off".into())),
        Err(_) => Err(Rejection::Refused(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive".into())),
    }
}
