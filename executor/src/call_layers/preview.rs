//! In a dry run, answers with the request instead of sending it. In a plan, answers a write with a placeholder.

use std::sync::Arc;

use cordboard_registry::{Auth, Descriptor, Effect, Json, PREVIEW_ID, REDACTED, ShapeKind, is_secret_extra};
use http::StatusCode;
use tower::ServiceExt;

use super::{Checked, CheckedCall, bind};
use crate::layer::{Inner, layer};
use crate::services::{Carrier, Services, with_query};
use crate::{Error, Reply};

layer!(PreviewLayer(Arc<Services>) makes Preview: Checked => Reply);

async fn run(services: Arc<Services>, inner: impl Inner<Checked, Reply>, mut checked: Checked) -> Result<Reply, Error> {
    let mode = checked.call.context.mode;
    if mode.plan && !mode.dry_run && checked.effect() != Effect::Read {
        bind::request(&services, &checked)?;
        return Ok(Reply::new(StatusCode::OK, placeholder(&checked.descriptor)));
    }
    if !mode.dry_run {
        return inner.oneshot(checked).await;
    }
    let CheckedCall { call, descriptor } = &mut *checked;
    call.params = descriptor.redact(&call.params);
    for (name, value) in call.query.iter_mut().chain(&mut call.headers) {
        if is_secret_extra(name) {
            REDACTED.clone_into(value);
        }
    }
    let (mut request, link) = bind::request(&services, &checked)?;
    let token = match link.as_ref().map_or(&Carrier::bearer(), |link| &link.carrier) {
        _ if checked.descriptor.auth == Auth::None => None,
        Carrier::Nowhere => None,
        Carrier::Header(name, prefix) => Some((name.to_string(), format!("{prefix}{REDACTED}"))),
        Carrier::Query(name) => {
            *request.uri_mut() = with_query(request.uri(), name, REDACTED)?;
            None
        }
    };
    let headers = request
        .headers()
        .iter()
        .map(|(name, value)| (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned()));
    let preview = Json::object([
        ("method", request.method().as_str().into()),
        ("url", request.uri().to_string().into()),
        ("headers", Json::object(headers.chain(token).map(|(name, value)| (name, value.into())))),
        ("body", checked.call.params.get("body").cloned().into()),
    ]);
    Ok(Reply::new(StatusCode::OK, preview))
}

/// The least reply that the operation's type decodes.
pub(crate) fn placeholder(descriptor: &Descriptor) -> Json {
    match descriptor.output.as_ref().map(|shape| &shape.kind) {
        Some(ShapeKind::Object(_) | ShapeKind::Any) => Json::object([("id", PREVIEW_ID.into())]),
        Some(ShapeKind::Map(_)) => Json::object::<&str>([]),
        Some(ShapeKind::List(_)) => Vec::<Json>::new().into(),
        Some(ShapeKind::Text) => PREVIEW_ID.into(),
        Some(ShapeKind::Boolean) => true.into(),
        Some(ShapeKind::Integer | ShapeKind::Number) => 0.into(),
        _ => Json::null(),
    }
}
