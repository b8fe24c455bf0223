//! The routes under `/api`.

use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::get;
use cordboard_executor::{Call, Error, ErrorKind, Observer, Progress};
use cordboard_registry::{Json, JsonError, Params};
use serde::Deserialize;
use tokio::sync::OnceCell;

use crate::Settings;
use crate::respond::{Failure, json, refusal, status_of};

type Answer = Result<Response, Failure>;

struct Api {
    settings: Settings,
    organization: OnceCell<Json>,
}

pub fn routes(settings: Settings) -> Router {
    Router::new()
        .route("/session", get(session))
        .route("/areas", get(areas))
        .route("/operations", get(list))
        .route("/operations/{name}", get(describe).post(run))
        .route("/operations/{name}/choices/{param}", get(choices))
        .fallback(async || refusal(StatusCode::NOT_FOUND, "the explorer's API has no such route"))
        .with_state(Arc::new(Api { settings, organization: OnceCell::new() }))
}

fn ok(body: &Json) -> Answer {
    Ok(json(StatusCode::OK, body))
}

async fn session(State(api): State<Arc<Api>>) -> Answer {
    let Settings { client, allow_writes, is_sandbox, .. } = &api.settings;
    let ask =
        async || Ok::<_, Error>(client.check_token().await?.view().at("organization").map(|org| org.to_owned()).into());
    // The page is still of use without the name, and a call will say what is wrong.
    let organization = api.organization.get_or_try_init(ask).await.ok().cloned();
    let connection = client.connection();
    ok(&Json::object([
        ("sandbox", (*is_sandbox).into()),
        ("allowWrites", (*allow_writes).into()),
        ("region", connection.api_url.is_none().then(|| connection.region.name()).into()),
        ("apiUrl", client.api_url().into()),
        ("profile", connection.profile.as_ref().into()),
        ("organization", organization.into()),
    ]))
}

async fn areas(State(api): State<Arc<Api>>) -> Answer {
    let registry = api.settings.client.registry();
    let operations = registry.all();
    ok(&Json::array(registry.areas().into_iter().map(|area| {
        let count = operations.iter().filter(|operation| operation.areas.iter().any(|name| name == area.name)).count();
        Json::object([("name", area.name.into()), ("title", area.title.into()), ("operations", count.into())])
    })))
}

#[derive(Deserialize)]
struct Search {
    #[serde(default)]
    search: String,
    area: Option<String>,
    limit: Option<usize>,
}

async fn list(State(api): State<Arc<Api>>, Query(query): Query<Search>) -> Answer {
    let found =
        api.settings.client.registry().search(&query.search, query.area.as_deref().filter(|area| !area.is_empty()))?;
    ok(&Json::array(found.iter().take(query.limit.unwrap_or(usize::MAX)).map(|operation| operation.listing())))
}

async fn describe(State(api): State<Arc<Api>>, Path(name): Path<String>) -> Answer {
    let descriptor = api.settings.client.registry().get(&name)?;
    ok(&(api.settings.describe.0)(&descriptor))
}

#[derive(Deserialize)]
struct Choosing {
    #[serde(default)]
    q: String,
    #[serde(default)]
    params: String,
}

async fn choices(
    State(api): State<Arc<Api>>,
    Path((name, param)): Path<(String, String)>,
    Query(query): Query<Choosing>,
) -> Answer {
    let found = api.settings.client.choices(&name, &param, &query.q, &read_params(query.params.as_bytes())?).await?;
    ok(&Json::encode(&found).map_err(|cause| Error::new(ErrorKind::Decode, cause.to_string()))?)
}

async fn run(State(api): State<Arc<Api>>, Path(name): Path<String>, body: Result<Bytes, BytesRejection>) -> Answer {
    let body = match body {
        Ok(body) => body,
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return Ok(refusal(rejection.status(), &format!("the request {}", JsonError::TooLarge)));
        }
        Err(rejection) => return Ok(refusal(rejection.status(), &rejection.body_text())),
    };
    let mut call = Call::new(name, read_params(&body)?);
    let warnings = Arc::new(Mutex::new(Vec::new()));
    let heard = warnings.clone();
    call.context.progress = Some(Observer::new(move |progress| {
        if let Progress::Warning(warning) = progress {
            heard.lock().unwrap_or_else(PoisonError::into_inner).push(warning);
        }
    }));
    let (status, mut members) = match api.settings.client.execute(call).await.and_then(|reply| reply.to_members()) {
        Ok(members) => (StatusCode::OK, members.to_vec()),
        Err(error) => (status_of(&error), vec![("error", error.to_json())]),
    };
    let warnings = std::mem::take(&mut *warnings.lock().unwrap_or_else(PoisonError::into_inner));
    members.extend((!warnings.is_empty()).then(|| ("warnings", warnings.into())));
    Ok(json(status, &Json::object(members)))
}

fn read_params(bytes: &[u8]) -> Result<Params, Error> {
    let text = std::str::from_utf8(bytes).map_err(|_| Error::refused("the request is not UTF-8"))?;
    if text.trim().is_empty() {
        return Ok(Params::new());
    }
    let json = Json::parse(text.trim_start_matches('\u{feff}'))
        .map_err(|problem| Error::refused(format!("the request {problem}")))?;
    Ok(Params::from_json(json.view())?)
}
