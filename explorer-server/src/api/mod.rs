//! The routes, and what they share.

mod catalog;
mod history;
mod names;
mod posted;
mod run;
mod session;
mod sheets;
mod sign_in;
mod streams;
mod topics;

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::routing::{get, post, put};
use cordboard_executor::Error;
use cordboard_registry::{Descriptor, Json, MAX_INPUT_BYTES, Registry};
use serde::de::DeserializeOwned;

use crate::Settings;
use crate::files::Files;
use crate::orgs::{Org, Orgs};
use crate::respond::{Failure, refusal};
use crate::team::Member;

/// One person's explorer. A team's server has one for each session.
pub struct Server {
    settings: Settings,
    orgs: Orgs,
    files: Files,
    sign_ins: sign_in::SignIns,
    member: Option<Arc<Member>>,
}

impl Server {
    pub fn new(settings: Settings, orgs: Orgs, files: Files, member: Option<Arc<Member>>) -> Self {
        Self { settings, orgs, files, sign_ins: sign_in::SignIns::default(), member }
    }

    /// Whether the page may show it. Running it is the executor's to refuse.
    fn offers(&self, descriptor: &Descriptor) -> bool {
        self.member.as_ref().is_none_or(|member| member.grant().offers(descriptor))
    }

    fn offered(&self, name: &str) -> Result<Arc<Descriptor>, Error> {
        let descriptor = self.registry().get(name)?;
        self.member.iter().try_for_each(|member| member.require(&descriptor))?;
        Ok(descriptor)
    }

    fn registry(&self) -> &Registry {
        self.settings.client.registry()
    }
}

type Shared = State<Arc<Server>>;

pub fn routes() -> Router<Arc<Server>> {
    let api = Router::new()
        .route("/session", get(session::describe))
        .route("/permissions", get(session::permissions))
        .route("/sign-in", post(sign_in::begin))
        .route("/areas", get(catalog::areas))
        .route("/operations", get(catalog::list))
        .route("/operations/{name}", get(catalog::describe).post(run::once))
        .route("/operations/{name}/choices/{param}", get(names::choices))
        .route("/operations/{name}/pages", post(streams::pages))
        .route("/operations/{name}/job", post(streams::job))
        .route("/events", post(streams::events))
        .route("/topics", get(topics::list))
        .route("/names", post(names::of_ids))
        .route("/files/{id}", get(async |State(server): Shared, Path(id): Path<String>| server.files.serve(&id).await))
        .route("/history", get(history::show).post(history::remember).delete(history::clear))
        .route("/favourites/{name}", put(history::star).delete(history::unstar))
        .merge(sheets::routes())
        .fallback(async || refusal(StatusCode::NOT_FOUND, "the explorer's API has no such route"));
    Router::new()
        .nest("/api", api)
        .fallback(sign_in::finish_or_serve_page)
        .layer(DefaultBodyLimit::max(MAX_INPUT_BYTES))
}

/// The organisation that a request is for: the one whose key it carries, or else the one the explorer started on.
struct Target(Arc<Org>);

impl FromRequestParts<Arc<Server>> for Target {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let Some(key) = parts.headers.get("x-cordboard-org") else { return Ok(Self(server.orgs.open(None)?)) };
        let retired = "the sign-in has changed since this tab was opened, so nothing was sent; reload the page";
        server.orgs.with_key(key.as_bytes()).map(Self).ok_or_else(|| Failure::refused(StatusCode::CONFLICT, retired))
    }
}

/// Reads a request's body. The error quotes none of it, since it may hold a secret.
fn read<T: DeserializeOwned>(body: &Bytes, form: &str) -> Result<T, Error> {
    let json = std::str::from_utf8(body).ok().and_then(|text| Json::parse(text).ok());
    json.and_then(|json| json.decode().ok()).ok_or_else(|| Error::refused(format!("the request must be {form}")))
}
