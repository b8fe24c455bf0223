//! The checks before every operation (route, token, rate, faults, permissions), and the routes of file storage.

use std::sync::Arc;

use axum::response::Response;
use cordboard_registry::{Auth, Descriptor};
use http::{Method, StatusCode};
use serde_json::Value;

use super::reply;
use crate::call::join;
use crate::dispatch::{self, Outcome};
use crate::error::{Answer, ApiError};
use crate::generic::{files, jobs};
use crate::platform::{permissions, recordings, script_transfers};
use crate::request::Incoming;
use crate::shared::Shared;
use crate::state::State;
use crate::state::sessions::Caller;
use crate::store::Address;
use crate::value::ValueExt;

/// The platform's limit on the body of an API call.
const LARGEST_BODY: usize = 512 << 10;

pub fn respond(shared: &Shared, state: &mut State, request: &Incoming) -> Answer<Response> {
    let operation = find(shared, request)?;
    if request.body.len() > LARGEST_BODY {
        return Err(ApiError::too_large(LARGEST_BODY));
    }
    let caller = match operation.auth {
        // Another service takes any credentials, or none.
        _ if operation.service().is_some() => Caller::default(),
        Auth::None => Caller::default(),
        Auth::Guest if request.header("authorization").is_some() => Caller::default(),
        _ => state.sessions.authenticate(request)?,
    };
    let faults = &shared.options.faults;
    let rate = state.faults.count(&caller.token, faults.rate_limit);
    let fault = state.faults.draw(faults);
    let answer = rate.check().and_then(|()| fault.check()).and_then(|()| {
        if operation.auth == Auth::OAuth && operation.service().is_none() {
            permissions::check(&state.org, &caller, &operation.permissions)?;
        }
        dispatch::run(shared, state, request, operation.clone(), caller.clone())
    });
    let mut response =
        answer.map_or_else(|error| reply::error(&error, request), |done| render(&operation, request, done));
    state.usage.count(&caller, &operation, response.status());
    rate.headers().iter().for_each(|(name, value)| reply::set_header(&mut response, name, value));
    Ok(if fault.drops_connection() { reply::dropped() } else { response })
}

fn find(shared: &Shared, request: &Incoming) -> Answer<Arc<Descriptor>> {
    let find = |method: &Method| shared.routes.find(method, &request.segments);
    let path = join(&request.segments);
    find(&request.method).filter(|_| !request.segments.iter().any(String::is_empty)).ok_or_else(|| {
        let methods = [Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE];
        let allowed: Vec<&str> = methods.iter().filter(|method| find(method).is_some()).map(Method::as_str).collect();
        if allowed.is_empty() || allowed.contains(&request.method.as_str()) {
            return ApiError::not_found(&path);
        }
        let message = format!("{path} takes {}, not {}.", allowed.join(", "), request.method);
        ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "method.not.allowed", message)
    })
}

fn render(operation: &Descriptor, request: &Incoming, outcome: Outcome) -> Response {
    let accepts = |media_type: &&String| request.header("accept").is_some_and(|accept| accept.contains(*media_type));
    let media_type = operation.produces.iter().find(accepts).or(operation.produces.first());
    let media_type = media_type.map_or("application/json", String::as_str);
    let mut response = match outcome.body {
        None => reply::empty(outcome.status),
        Some(Value::String(text)) if !media_type.contains("json") => reply::content(outcome.status, media_type, text),
        Some(body) if media_type.contains("json") => reply::content(outcome.status, media_type, body.to_string()),
        Some(body) => reply::json(outcome.status, &body),
    };
    response.headers_mut().extend(outcome.headers);
    response
}

pub fn download(state: &State, id: &str) -> Answer<Response> {
    let (media_type, content) = recordings::audio(&state.org, id)
        .map_or_else(|| files::fetch(&state.org, id), |audio| Ok(("audio/wav".to_owned(), audio)))?;
    let mut response = reply::content(StatusCode::OK, &media_type, content);
    // A browser must not run an uploaded page as this origin.
    reply::set_header(&mut response, "content-security-policy", "sandbox");
    Ok(response)
}

pub fn upload(shared: &Shared, state: &mut State, request: &Incoming, id: &str) -> Answer<Response> {
    let file = state.org.require(files::FILES, id)?;
    let operation = file["operation"].as_str().and_then(|name| shared.routes.named(name));
    let operation = operation.ok_or_else(|| ApiError::bad_request("This link is for downloading."))?;
    let is_multipart = file["part"].is_string();
    let method = if is_multipart { Method::POST } else { Method::PUT };
    if request.method != method {
        let message = format!("This link takes a {method}.");
        return Err(ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "method.not.allowed", message));
    }
    let caller = if is_multipart { state.sessions.authenticate(request)? } else { Caller::default() };
    let job = Address::new(file.at("job.collection").text(), file.at("job.id").text());
    let call = &mut dispatch::new_call(shared, state, request, operation, caller);
    let content = files::receive(call, id, file)?;
    jobs::resume(call, &job, &content);
    Ok(reply::empty(StatusCode::OK))
}

/// The route is in no description. It needs what publishing a script does.
pub fn import_script(shared: &Shared, state: &mut State, request: &Incoming) -> Answer<Response> {
    let operation =
        shared.routes.named("postScriptsPublished").ok_or_else(|| ApiError::not_found("/uploads/v2/scripter"))?;
    let caller = state.sessions.authenticate(request)?;
    permissions::check(&state.org, &caller, &operation.permissions)?;
    let answer = script_transfers::import(&mut dispatch::new_call(shared, state, request, operation, caller))?;
    Ok(reply::json(StatusCode::OK, &answer))
}
