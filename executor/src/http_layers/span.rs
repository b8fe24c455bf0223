//! The span of one attempt, by OpenTelemetry's conventions for HTTP clients.

use std::sync::atomic::Ordering;

use cordboard_registry::{Descriptor, Param, Place, is_secret_name, percent_encode, placeholders};
use tracing::Span;
use tracing::field::Empty;

use crate::exchange::{Attempts, Origin, Redirected, Request, Response, SecretPath};
use crate::platform_error::correlation_id;
use crate::services::{Carrier, Link};
use crate::{Error, ErrorKind};

/// The conventions' own word.
const REDACTED: &str = "REDACTED";

pub(super) fn open(request: &Request) -> Span {
    let resends = request.extensions().get().map_or(0, |Attempts(count)| count.fetch_add(1, Ordering::Relaxed));
    let (method, uri) = (request.method().as_str(), request.uri());
    let template = route(request).map(|descriptor| descriptor.wire_path());
    // Numbers are signed, since exporters turn unsigned ones into text.
    tracing::info_span!(
        "http",
        otel.name = template.map_or_else(|| method.to_owned(), |template| format!("{method} {template}")),
        otel.kind = "client",
        otel.status_code = Empty,
        http.request.method = method,
        http.request.resend_count = (resends > 0).then_some(i64::from(resends)),
        http.response.status_code = Empty,
        url.full = full_url(request),
        url.template = template,
        server.address = uri.host().map(|host| host.trim_matches(['[', ']'])),
        server.port = i64::from(uri.port_u16().unwrap_or(if uri.scheme_str() == Some("http") { 80 } else { 443 })),
        "error.type" = Empty,
        cordboard.operation = request.extensions().get().map(|Origin(descriptor)| descriptor.name.as_str()),
        cordboard.correlation_id = Empty,
    )
}

pub(super) fn close(span: Span, outcome: &Result<Response, Error>) {
    if span.is_disabled() {
        return;
    }
    let failure = match outcome {
        Ok(response) => {
            let status = response.status();
            span.record("http.response.status_code", i64::from(status.as_u16()));
            span.record("cordboard.correlation_id", correlation_id(response.headers()));
            (status.as_u16() >= 400).then(|| status.as_str().to_owned())
        }
        Err(error) => (error.kind() != ErrorKind::Cancelled).then(|| error.kind().as_str().to_owned()),
    };
    if let Some(failure) = failure {
        span.record("otel.status_code", "ERROR").record("error.type", failure);
    }
}

/// The operation, unless the request has been redirected from its route.
fn route(request: &Request) -> Option<&Descriptor> {
    let Origin(descriptor) = request.extensions().get()?;
    request.extensions().get::<Redirected>().is_none().then_some(&**descriptor)
}

fn is_secret(param: &Param) -> bool {
    param.secret || is_secret_name(&param.key)
}

/// The path, without the value of any secret parameter.
pub(super) fn path(request: &Request) -> String {
    if request.extensions().get::<SecretPath>().is_some() {
        return format!("/{REDACTED}");
    }
    let mut segments: Vec<&str> = request.uri().path().split('/').collect();
    if let Some(descriptor) = route(request) {
        // From the end, since a gateway may add a prefix.
        for (segment, pattern) in segments.iter_mut().rev().zip(descriptor.wire_path().rsplit('/')) {
            if placeholders(pattern).filter_map(|name| descriptor.param(name)).any(is_secret) {
                *segment = REDACTED;
            }
        }
    }
    segments.join("/")
}

/// Only the values of an operation's own plain parameters are kept: any other may be a link's signature.
fn full_url(request: &Request) -> String {
    let (uri, params) = (request.uri(), route(request).map_or(&[][..], |descriptor| &descriptor.params));
    let link = Link::of(request);
    let is_api_key = |key: &str| {
        link.as_ref()
            .is_some_and(|link| matches!(&link.carrier, Carrier::Query(own) if percent_encode(own).to_string() == key))
    };
    let is_plain = |key: &str| {
        !is_api_key(key)
            && params.iter().any(|param| {
                param.place == Place::Query && !is_secret(param) && percent_encode(&param.name).to_string() == key
            })
    };
    let host = uri.authority().and_then(|authority| authority.as_str().rsplit('@').next()).unwrap_or_default();
    let mut url = format!("{}://{host}{}", uri.scheme_str().unwrap_or("https"), path(request));
    for (index, pair) in uri.query().into_iter().flat_map(|query| query.split('&')).enumerate() {
        url.push(if index == 0 { '?' } else { '&' });
        match pair.split_once('=') {
            Some((key, _)) if is_plain(key) => url += pair,
            Some((key, _)) => url += &format!("{key}={REDACTED}"),
            None => url += REDACTED,
        }
    }
    url
}
