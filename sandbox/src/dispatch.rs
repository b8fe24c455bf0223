//! Runs one operation: checks the request, follows the operation's plan and shapes the reply.

use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect};
use http::{HeaderMap, HeaderName, Method, StatusCode};
use serde_json::Value;

use crate::call::{Call, join};
use crate::error::{Answer, ApiError};
use crate::generic::{check, documents, example, files, fit, jobs, objects};
use crate::plan::{Plan, is_collection};
use crate::platform::handlers;
use crate::platform::hooks::{self, Platform};
use crate::request::Incoming;
use crate::routes::{pattern, placeholder};
use crate::shared::Shared;
use crate::state::State;
use crate::state::sessions::Caller;
use crate::store::Address;

/// The reply header that is `true` when the body is an example, and not the org's data.
pub const EXAMPLE_HEADER: &str = "x-sandbox-example";

pub struct Outcome {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Option<Value>,
}

/// A call with no body, on the org's true state.
pub fn new_call<'a>(
    shared: &'a Shared,
    state: &'a mut State,
    request: &'a Incoming,
    operation: Arc<Descriptor>,
    caller: Caller,
) -> Call<'a> {
    Call {
        routes: &shared.routes,
        options: &shared.options,
        hooks: &Platform,
        state,
        request,
        status: operation.status,
        operation,
        caller,
        body: Value::Null,
        lags: false,
        reply_headers: HeaderMap::new(),
    }
}

pub fn run(
    shared: &Shared,
    state: &mut State,
    request: &Incoming,
    operation: Arc<Descriptor>,
    caller: Caller,
) -> Answer<Outcome> {
    check::parameters(&operation, request)?;
    let body = check::body(&operation, request, handlers::optional_fields(&operation.name))?;
    let (plan, status) = (&*shared.plans.get(&shared.routes, &operation), operation.status);
    let mut call = new_call(shared, state, request, operation, caller);
    call.body = body;
    call.lags = lags(&call, plan);
    check_ids(&call)?;
    let mut reply = follow(&mut call, plan)?;
    let upload = files::offer_upload(&mut call, &mut reply);
    let start = match plan {
        Plan::Create(reader) => jobs::Start::Created(reader),
        Plan::Example => jobs::Start::Example,
        _ => jobs::Start::Other,
    };
    jobs::start(&mut call, start, &mut reply, upload)?;
    if !plan.is_stateful(&call.operation) {
        call.set_header(HeaderName::from_static(EXAMPLE_HEADER), "true");
    }
    let is_bare = call.status == StatusCode::NO_CONTENT || call.status.is_redirection();
    let is_bare = is_bare || call.is(Method::HEAD) || (call.status != status && reply.is_null());
    let body = call.operation.output.as_ref().filter(|_| !is_bare).map(|shape| fit::reply(shape, reply));
    Ok(Outcome { status: call.status, headers: call.reply_headers, body })
}

/// Gets, lists and searches lag. Jobs do not, since a client polls one as soon as it has started it.
fn lags(call: &Call<'_>, plan: &Plan) -> bool {
    let operation = &call.operation;
    !call.options.faults.lag.is_zero()
        && operation.effect == Effect::Read
        && operation.job.is_none()
        && operation.upload.is_none()
        && !matches!(plan, Plan::Poll(_) | Plan::Results(_))
        && !handlers::never_lags(&operation.name)
        && !call.target().is_ok_and(|object| jobs::is_job(&object))
}

fn follow(call: &mut Call<'_>, plan: &Plan) -> Answer {
    match plan {
        Plan::Handler(handler) => handler(call),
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
        if placeholder(key).is_some() && is_collection(call.routes, &template) {
            let address = Address::new(&join(&segments[..depth]), &segments[depth]);
            if !call.org().collection(&address.collection).contains(&address.id)
                && !handlers::restores(&call.operation.name)
            {
                return Err(ApiError::not_found(&address.path()));
            }
            hooks::check_not_deleted(call, &address)?;
        }
        template = format!("{template}/{key}");
    }
    Ok(())
}
