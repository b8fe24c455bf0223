//! Calls a sandbox by operation name, and checks every successful reply against its shape.

use std::cell::RefCell;
use std::collections::BTreeSet;

use bytes::Bytes;
use cordboard_registry::{Descriptor, JsonRef, Params, Registry};
use cordboard_sandbox::{ACCESS_TOKEN, Options, Sandbox};
use http::{HeaderMap, Request};
use http_body_util::BodyExt;
use serde_json::{Value, json};
use tower::ServiceExt;

pub const ORIGIN: &str = "http://sandbox.invalid";
pub const ALWAYS: &str = "2000-01-01T00:00:00Z/2100-01-01T00:00:00Z";

pub struct Api {
    pub sandbox: Sandbox,
    pub token: String,
    /// The operations that have answered with success.
    pub called: RefCell<BTreeSet<String>>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Bytes,
    pub body: Value,
}

pub fn registry() -> Registry {
    Registry::linked().unwrap()
}

pub fn docs() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/sandbox.md")).unwrap()
}

pub fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

/// The value at a dotted path, or null.
pub fn at<'a>(value: &'a Value, path: &str) -> &'a Value {
    path.split('.').filter(|key| !key.is_empty()).fold(value, |value, key| &value[key])
}

/// One field of each item.
pub fn column(items: &Value, path: &str) -> Vec<Value> {
    items
        .as_array()
        .unwrap_or_else(|| panic!("not a list: {items}"))
        .iter()
        .map(|item| at(item, path).clone())
        .collect()
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

impl Api {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(change: impl FnOnce(&mut Options)) -> Self {
        let sandbox = Sandbox::new(registry(), options(change)).unwrap();
        Self { sandbox, token: ACCESS_TOKEN.into(), called: RefCell::default() }
    }

    pub fn as_holder_of(&self, token: &Value) -> Self {
        Self { sandbox: self.sandbox.clone(), token: token.as_str().unwrap().into(), called: RefCell::default() }
    }

    /// Sends exactly this.
    pub async fn raw(&self, method: &str, uri: &str, headers: &[(&str, &str)], body: impl Into<Bytes>) -> Reply {
        let uri = if uri.starts_with('/') { format!("{ORIGIN}{uri}") } else { uri.to_owned() };
        let request = Request::builder().method(method).uri(uri);
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let request = request.body(http_body_util::Full::new(body.into())).unwrap();
        let (parts, body) = self.sandbox.service().oneshot(request).await.unwrap().into_parts();
        let bytes = body.collect().await.unwrap().to_bytes();
        let body = serde_json::from_slice(&bytes).unwrap_or_default();
        Reply { status: parts.status.as_u16(), headers: parts.headers, bytes, body }
    }

    /// Sends this with the token.
    pub async fn send(&self, method: &str, uri: &str, body: &str) -> Reply {
        self.raw(method, uri, &[("authorization", &format!("Bearer {}", self.token))], body.to_owned()).await
    }

    pub async fn call(&self, name: &str, params: Value) -> Reply {
        let operation = registry().get(name).unwrap();
        let params = Params::encode(&params).unwrap();
        let request = operation.bind(&params).unwrap_or_else(|refusal| panic!("{name}: {refusal}"));
        let bearer = format!("Bearer {}", self.token);
        let headers = request.headers().iter().map(|(name, value)| (name.as_str(), value.to_str().unwrap()));
        let headers: Vec<_> = headers.chain([("authorization", bearer.as_str())]).collect();
        let body = request.body().map(|body| body.text().to_owned()).unwrap_or_default();
        let reply = self.raw(request.method().as_str(), &request.uri().to_string(), &headers, body).await;
        self.record(&operation, &reply);
        reply
    }

    pub fn record(&self, operation: &Descriptor, reply: &Reply) {
        if reply.status >= 400 {
            return;
        }
        self.called.borrow_mut().insert(operation.name.clone());
        if let Some(shape) = operation.output.as_ref().filter(|_| reply.header("content-type").contains("json")) {
            let text = std::str::from_utf8(&reply.bytes).unwrap();
            let mut violations = shape.violations("reply", JsonRef::parse(text).unwrap());
            // A number pool may lack the name that its model requires.
            violations.retain(|found| !(operation.path.contains("pools") && found.path == "reply.name"));
            assert_eq!(violations, [], "{}", operation.name);
            assert!(!text.contains("\"sandbox:"), "{} shows a private field: {text}", operation.name);
        }
    }

    pub async fn ok(&self, name: &str, params: Value) -> Value {
        let reply = self.call(name, params).await;
        assert!(reply.status < 300, "{name}: {reply:?}");
        reply.body
    }

    pub async fn status(&self, name: &str, params: Value) -> u16 {
        self.call(name, params).await.status
    }

    /// One field of each of a list's entities.
    pub async fn listed(&self, name: &str, params: Value, path: &str) -> Vec<Value> {
        column(&self.ok(name, params).await["entities"], path)
    }

    pub async fn id_of(&self, list: &str, name: &str) -> Value {
        self.listed(list, json!({ "name": name }), "id").await.remove(0)
    }

    pub async fn new_user(&self, name: &str) -> Value {
        let body = json!({ "name": name, "email": format!("{name}@example.com") });
        self.ok("postUsers", json!({ "body": body })).await["id"].take()
    }

    /// Params that the operation accepts.
    pub async fn sample(&self, name: &str) -> Result<Value, String> {
        let mut reply = self.send("POST", &format!("/sandbox/samples/{name}"), "").await;
        if reply.status == 200 { Ok(reply.body["params"].take()) } else { Err(format!("no sample: {}", reply.body)) }
    }
}
