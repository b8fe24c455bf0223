//! Runs one operation: checks the request, follows the operation's plan and shapes the reply.

use std::sync::Arc;

use cordboard_registry::Descriptor;
use http::{HeaderMap, HeaderName, Method, StatusCode};
use serde_json::Value;

use crate::EXAMPLE_HEADER;
use crate::auth::Caller;
use crate::call::{Call, join};
use crate::error::{Answer, ApiError};
use crate::generic::{check, documents, example, files, fit, jobs, objects};
use crate::http::Incoming;
use crate::plan::{Plan, is_collection};
use crate::routes::{pattern, placeholder};
use crate::sandbox::{Shared, State};

pub struct Outcome {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Option<Value>,
}

pub fn run(
    shared: &Shared,
    state: &mut State,
    request: &Incoming,
    operation: Arc<Descriptor>,
    caller: Caller,
) -> Answer<Outcome> {
    check::parameters(&operation, request)?;
    let body = check::body(&operation, request)?;
    let (plan, status) = (shared.routes.plan(&operation), operation.status);
    let mut call = Call { shared, state, request, operation, caller, body, status, reply_headers: HeaderMap::new() };
    check_ids(&call)?;
    let mut reply = follow(&mut call, plan)?;
    let upload = files::offer_upload(&mut call, &mut reply);
    jobs::start(&mut call, plan, &mut reply, upload)?;
    if !plan.is_stateful(&call.operation) {
        call.set_header(HeaderName::from_static(EXAMPLE_HEADER), "true");
    }
    let is_bare = call.status == StatusCode::NO_CONTENT || call.status.is_redirection();
    let is_bare = is_bare || call.operation.method == Some(Method::HEAD) || (call.status != status && reply.is_null());
    let body = call.operation.output.as_ref().filter(|_| !is_bare).map(|shape| fit::reply(shape, reply));
    Ok(Outcome { status: call.status, headers: call.reply_headers, body })
}

fn follow(call: &mut Call<'_>, plan: &Plan) -> Answer {
    match plan {
        Plan::Written(handler) => handler(call),
        Plan::List => objects::list(call),
        Plan::Create(reader) => objects::create(call, reader),
        Plan::Read | Plan::Poll(_) => objects::read(call),
        Plan::Update(reader) => objects::update(call, reader),
        Plan::Delete => objects::delete(call),
        Plan::ReadDocument => documents::read(call),
        Plan::WriteDocument(reader) => documents::write(call, reader),
        Plan::ResetDocument => documents::reset(call),
        Plan::Results(start) => jobs::results(call, start),
        Plan::Example => example::reply(call),
    }
}

/// Every id in the path must be in its collection.
fn check_ids(call: &Call<'_>) -> Answer<()> {
    let segments = &call.request.segments;
    let mut template = String::new();
    for (depth, key) in pattern(&call.operation.path).enumerate() {
        let is_known = || call.org().collection(&join(&segments[..depth])).contains(&segments[depth]);
        if placeholder(key).is_some() && is_collection(&call.shared.routes, &template) && !is_known() {
            return Err(ApiError::not_found(&join(&segments[..=depth])));
        }
        template = format!("{template}/{key}");
    }
    Ok(())
}
