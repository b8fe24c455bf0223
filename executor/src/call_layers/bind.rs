//! The foot of the upper stack: makes the HTTP request, and reads the outcome.

use std::sync::Arc;

use cordboard_registry::{Descriptor, ShapeKind, percent_encode};
use http::header::{AUTHORIZATION, CONTENT_LENGTH, HOST, TRANSFER_ENCODING};
use http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri};
use tower::ServiceExt;
use tracing::Instrument;

use super::{Checked, CheckedCall, encode};
use crate::exchange::{Origin, Redirected, Request, Style, successful};
use crate::services::{Link, Services};
use crate::{Error, HttpService, Reply};

#[derive(Clone)]
pub(super) struct Bind {
    pub services: Arc<Services>,
    pub http: HttpService,
}

impl Bind {
    pub async fn send(self, checked: Checked) -> Result<Reply, Error> {
        let (mut request, link) = request(&self.services, &checked)?;
        let CheckedCall { call, descriptor } = *checked;
        // A parameter can turn a read into a write, such as `createDefault`.
        let resend_safe = descriptor.resend_safe && descriptor.effect_of(&call.params) == descriptor.effect;
        let style = if call.internal.is_transfer { Style::Transfer } else { Style::Plain };
        call.context.attach(&mut request, descriptor.auth, resend_safe, style);

        link.into_iter().for_each(|link| link.attach(&mut request));
        let is_follow_up = call.internal.is_follow_up;
        if let Some(hooks) = call.internal.hooks {
            request.extensions_mut().insert(hooks);
        }
        request.extensions_mut().insert(Origin(descriptor.clone()));
        let span = tracing::info_span!("call", operation = %descriptor.name);
        let response = self.http.oneshot(request).instrument(span).await?;
        let redirected = response.extensions().get::<Redirected>().copied();
        let is_own_reply = redirected.is_none_or(|redirected| !redirected.has_left);
        match successful(response, resend_safe, || descriptor.secrets(&call.params)) {
            Ok(response) => {
                let is_whole = response.body().bytes().is_some();
                let promises_json = redirected.is_none() && answers_in_json(&descriptor);
                let reply = Reply { response, sent: call.params, promises_json };
                if reply.is_example() && !is_follow_up {
                    call.context
                        .warn(format!("The sandbox made this reply up: {} read and changed nothing", descriptor.name));
                }
                match style {
                    _ if is_whole => Ok(reply),
                    Style::Transfer => Ok(reply.streamed(!resend_safe)),
                    // Boxed, so that the many calls without a redirect do not carry its state.
                    _ => Box::pin(reply.whole(!resend_safe)).await,
                }
            }
            Err(error) if is_own_reply && error.status() == Some(StatusCode::FORBIDDEN) => {
                Err(with_needed_grants(error, &descriptor))
            }
            Err(error) => Err(error),
        }
    }
}

/// An operation that answers with a string may leave out the quotes.
fn answers_in_json(descriptor: &Descriptor) -> bool {
    descriptor.produces.iter().any(|media_type| media_type.contains("json"))
        && descriptor.output.as_ref().is_some_and(|shape| !matches!(shape.kind, ShapeKind::Text | ShapeKind::Any))
}

fn with_needed_grants(error: Error, descriptor: &Descriptor) -> Error {
    let name = &descriptor.name;
    match (descriptor.permissions.names.len(), descriptor.scopes.as_slice()) {
        (0, []) => error,
        (0, scopes) => error.and(format!("{name} needs the OAuth scope {}", scopes.join(" or "))),
        (1, _) => error.and(format!("{name} needs the permission {}", descriptor.permissions)),
        _ => error.and(format!("{name} needs these permissions: {}", descriptor.permissions)),
    }
}

/// The request, and the service that it is for unless that is the platform.
pub(super) fn request(
    services: &Services,
    CheckedCall { call, descriptor }: &CheckedCall,
) -> Result<(Request, Option<Arc<Link>>), Error> {
    let link = descriptor.service().map(|name| services.link(name)).transpose()?;
    let hosts = link.as_ref().map_or(&services.platform, |link| &link.hosts);
    let (mut parts, body) = descriptor.bind(&call.params)?.into_parts();
    let mut url = [hosts.api.as_str(), parts.uri.path_and_query().map_or("", |target| target.as_str())].concat();
    for (key, value) in &call.query {
        let separator = if url.contains('?') { '&' } else { '?' };
        url += &format!("{separator}{}={}", percent_encode(key), percent_encode(value));
    }
    parts.uri = Uri::try_from(url)
        .map_err(|error| Error::refused(format!("the URL cannot be sent: {error}")).with_source(error))?;
    let body = encode::body(descriptor, body, call.upload.as_deref(), &mut parts.headers)?;
    parts.headers.extend(extra_headers(&call.headers)?);
    Ok((Request::from_parts(parts, body), link))
}

fn extra_headers(given: &[(String, String)]) -> Result<HeaderMap, Error> {
    let mut headers = HeaderMap::new();
    for (name, value) in given {
        let refuse = |problem: &str| Error::refused(format!("the header `{}` {problem}", name.escape_debug()));
        let name =
            HeaderName::try_from(name).map_err(|_| refuse("has an invalid name; use letters, digits and dashes"))?;
        if [AUTHORIZATION, CONTENT_LENGTH, HOST, TRANSFER_ENCODING].contains(&name) {
            return Err(refuse("is set by Cordboard itself; leave it out"));
        }
        let mut value = HeaderValue::from_bytes(value.as_bytes())
            .map_err(|_| refuse("has a line break or control character; remove it"))?;
        value.set_sensitive(true);
        headers.append(name, value);
    }
    Ok(headers)
}
