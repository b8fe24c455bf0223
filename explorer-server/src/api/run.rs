//! Runs one call, and answers as a `batch` line.

use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::Response;
use cordboard_executor::{Error, Observer, Progress, Reply};
use cordboard_registry::Json;

use super::posted::Posted;
use super::{Shared, Target};
use crate::files::{Content, Files, file_name};
use crate::respond::{json, status_of};

pub async fn once(
    State(server): Shared,
    Target(org): Target,
    Posted { mut call, folder: _folder }: Posted,
) -> Response {
    let warnings = Arc::new(Mutex::new(Vec::new()));
    let heard = warnings.clone();
    call.context.progress = Some(Observer::new(move |progress| {
        if let Progress::Warning(warning) = progress {
            heard.lock().unwrap_or_else(PoisonError::into_inner).push(warning);
        }
    }));
    let name = call.name.clone();
    let outcome = org.client.execute(call).await.and_then(|reply| members_of(&reply, &name, &server.files));
    let (status, mut members) = match outcome {
        Ok(members) => (StatusCode::OK, members),
        Err(error) => (status_of(&error), vec![("error", error.to_json())]),
    };
    let warnings = std::mem::take(&mut *warnings.lock().unwrap_or_else(PoisonError::into_inner));
    members.extend((!warnings.is_empty()).then(|| ("warnings", warnings.into())));
    json(status, &Json::object(members))
}

fn members_of(reply: &Reply, operation: &str, files: &Files) -> Result<Vec<(&'static str, Json)>, Error> {
    let is_file = is_file(reply);
    let body = reply.json().or_else(|error| if is_file { Ok(Json::null()) } else { Err(error) })?;
    let mut members = vec![("status", reply.status().as_u16().into()), ("body", body)];
    if is_file {
        let file = files.hold(&file_name(reply.headers(), operation), Content::Bytes(reply.bytes().to_vec().into()));
        members.push(("files", Json::array([file])));
    }
    members.extend(reply.headers().contains_key("x-sandbox-example").then(|| ("example", true.into())));
    Ok(members)
}

/// Where JSON was promised, broken JSON or a gateway's page is an error, but any other type is a file.
fn is_file(reply: &Reply) -> bool {
    if reply.bytes().is_empty() {
        return false;
    }
    if reply.as_json().is_some() {
        return reply.headers().contains_key(CONTENT_DISPOSITION);
    }
    let media_type = reply.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let is_other = |media_type: &str| ["json", "html", "plain"].iter().all(|word| !media_type.contains(word));
    !reply.promises_json() || media_type.is_some_and(is_other)
}
