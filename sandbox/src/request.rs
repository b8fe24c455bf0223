//! A request, decoded.

use bytes::Bytes;
use http::request::Parts;
use http::{HeaderMap, Method};
use percent_encoding::percent_decode_str;

use crate::routes::without_format;
use crate::store;

/// A request with its body read.
#[derive(Default)]
pub struct Incoming {
    pub method: Method,
    /// The path's segments, decoded.
    pub segments: Vec<String>,
    pub query: Vec<(String, String)>,
    pub headers: HeaderMap,
    pub body: Bytes,
    /// The scheme and authority that the client used, for links.
    pub origin: String,
    pub correlation_id: String,
}

impl Incoming {
    pub fn new(parts: &Parts) -> Self {
        let host = parts.headers.get("host").and_then(|host| host.to_str().ok()?.parse().ok());
        let authority = parts.uri.authority().cloned().or(host).map_or("localhost".into(), |host| host.to_string());
        let segments = parts.uri.path().trim_matches('/').split('/');
        let is_of_service = parts.uri.path().starts_with("/@");
        let segments = segments.map(|segment| if is_of_service { without_format(segment) } else { segment });
        Self {
            method: parts.method.clone(),
            segments: segments.map(|segment| percent_decode_str(segment).decode_utf8_lossy().into_owned()).collect(),
            query: form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes()).into_owned().collect(),
            headers: parts.headers.clone(),
            body: Bytes::new(),
            origin: format!("{}://{authority}", parts.uri.scheme_str().unwrap_or("http")),
            correlation_id: store::uuid(&mut fastrand::Rng::new()),
        }
    }

    /// An empty value counts as none, since the official SDKs have sent unset parameters that way.
    pub fn query(&self, key: &str) -> Option<&str> {
        self.query.iter().find(|(name, value)| name == key && !value.is_empty()).map(|(_, value)| value.as_str())
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }
}
